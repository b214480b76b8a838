import type { Refusal, RuleError } from '@hunch/engine';

/** The refusals that come from the server and not from the rules. */
const MESSAGES = {
  bad_request: 'The server did not understand that request.',
  not_in_room: 'Join a room first.',
  no_such_room: 'There is no room with that code. Check it with the host.',
  too_many_rooms: 'This server has all the rooms that it can hold. Try again later.',
  rate_limited: 'That was too fast. Wait a moment and try again.',
  unavailable: 'The server cannot store anything right now. Try again in a moment.',
};

export type ErrorCode = RuleError | keyof typeof MESSAGES;
export type Failure = Refusal<ErrorCode>;

export function fail(error: keyof typeof MESSAGES, message = MESSAGES[error]): Failure {
  return { ok: false, error, message };
}

/** The `data.error` of a `connect_error`. */
export type HandshakeError = 'bad_token' | 'unsupported_protocol' | 'busy';
