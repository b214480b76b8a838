export const PROTOCOL = 1;

/** The longest text that any field of a request may hold, in UTF-16 units. */
export const TEXT_LIMIT = 1000;

export const TOKEN_PATTERN = /^[\w-]{22,128}$/;

/** How a socket is dismissed after `leave`. */
export const LEFT = { reason: 'left', message: 'You left the room.' } as const;
