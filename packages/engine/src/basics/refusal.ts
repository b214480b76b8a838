/** The errors of the wire that any kind of round may give. A kind adds its own with `refuser`. */
export type RuleError =
  | 'bad_name'
  | 'bad_settings'
  | 'room_full'
  | 'room_locked'
  | 'removed'
  | 'not_host'
  | 'no_such_player'
  | 'too_many_bots'
  | 'round_in_progress'
  | 'not_a_player'
  | 'round_over'
  | 'no_such_round'
  | 'not_started'
  | 'already_found'
  | 'turn_over'
  | 'wait_for_turn'
  | 'no_tries_left'
  | 'not_a_number'
  | 'out_of_range'
  | 'question_empty'
  | 'question_too_long'
  | 'already_asking'
  | 'queue_full'
  | 'not_allowed'
  | 'no_such_question'
  | 'prediction_closed'
  | 'too_few_players'
  | 'paused'
  | 'bad_pack';

/** Where an error has several causes, a reason says which, so that each can have its own sentence. */
const RULE_REASONS = {
  name_too_long: 'bad_name',
  unknown_setting: 'bad_settings',
  setting_out_of_range: 'bad_settings',
  setting_not_a_choice: 'bad_settings',
  empty_range: 'bad_settings',
  lie_needs_tries: 'bad_settings',
  wrong_source: 'bad_settings',
  teams_would_know: 'bad_settings',
  playlist_too_long: 'bad_settings',
  not_a_channel: 'bad_settings',
  no_channel: 'not_allowed',
  too_many_hidden: 'not_allowed',
  name_is_private: 'not_allowed',
  only_teacher: 'not_allowed',
  wrong_key: 'not_allowed',
  challenge_closed: 'not_allowed',
  attempt_over: 'not_allowed',
  no_such_emblem: 'not_allowed',
  no_such_team: 'not_allowed',
  teams_are_set: 'not_allowed',
  bad_question: 'bad_pack',
  pack_too_large: 'bad_pack',
  no_whole_answers: 'bad_pack',
  no_seat_free: 'room_full',
  too_many_spectators: 'room_full',
  cannot_remove_self: 'no_such_player',
  not_removed: 'no_such_player',
  no_such_bot: 'no_such_player',
  bot_cannot_host: 'no_such_player',
  no_seat: 'not_a_player',
  ambiguous_number: 'not_a_number',
  not_whole: 'not_a_number',
  too_precise: 'not_a_number',
  not_above_zero: 'out_of_range',
  only_host_asks: 'not_allowed',
  only_players_ask: 'not_allowed',
  only_spectators_predict: 'not_allowed',
  setter_does_not_guess: 'not_allowed',
} as const satisfies Record<string, RuleError>;

export type RuleReason = keyof typeof RULE_REASONS;
export type Params = Readonly<Record<string, string | number>>;

/** It has no words. Its sentence is the catalogue's for `reason ?? error`, filled in with `params`. */
export interface Refusal<Error extends string = RuleError, Reason extends string = RuleReason> {
  ok: false;
  error: Error;
  reason?: Reason;
  params?: Params;
  /** Further faults of the same request. */
  more?: Refusal[];
}

/** A value, or the reason why there is none. */
export type Outcome<Value> = ({ ok: true } & Value) | Refusal;

/** Makes a `refuse` that takes any of these errors, or a reason in place of its error. */
export function refuser<Error extends string, Reason extends string>(errors: Record<Reason, Error>) {
  const isReason = (cause: string): cause is Reason => cause in errors;
  return (cause: Error | Reason, params?: Params): Refusal<Error, Reason> => {
    const why = isReason(cause) ? { error: errors[cause], reason: cause } : { error: cause };
    return { ok: false, ...why, ...(params && { params }) };
  };
}

export const refuse = refuser<RuleError, RuleReason>(RULE_REASONS);
