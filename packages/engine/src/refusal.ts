import { ballWords } from './words.ts';

/** Every way in which the rules say no, with what a person is told unless there is more to say. */
const MESSAGES = {
  bad_name: 'A name needs 1 to 20 characters that others can see.',
  bad_settings: 'Those settings do not work.',
  room_full: 'This room is full.',
  room_locked: 'The host has locked this room. You can still watch.',
  removed: 'The host has removed you from this room.',
  not_host: 'Only the host can do that.',
  no_such_player: 'That person is not in this room.',
  too_many_bots: 'This room has all the bots that it can take.',
  round_in_progress: 'Wait until this round is over.',
  not_a_player: 'Take a seat to play.',
  round_over: 'That round is over.',
  not_started: 'Wait for the countdown.',
  already_found: 'You have already found the number.',
  turn_over: 'That turn is over.',
  wait_for_turn: 'Your guess is in. Wait for the next turn.',
  no_tries_left: 'You have no tries left.',
  not_a_number: 'That is not a number!',
  out_of_range: 'That number is out of range.',
  question_empty: 'Type a question first.',
  question_too_long: ballWords.tooLong,
  already_asking: 'The ball has yet to answer your last question.',
  queue_full: 'The ball has enough to think about. Ask again in a moment.',
  not_allowed: 'That is not open to you in this room.',
  no_such_question: 'That question is no longer there.',
  prediction_closed: 'It is too late to predict that.',
};

export type RuleError = keyof typeof MESSAGES;

export interface Refusal<Error extends string = RuleError> {
  ok: false;
  error: Error;
  message: string;
}

/** A value, or the reason why there is none. */
export type Outcome<Value> = ({ ok: true } & Value) | Refusal;

export function refuse(error: RuleError, message = MESSAGES[error]): Refusal {
  return { ok: false, error, message };
}
