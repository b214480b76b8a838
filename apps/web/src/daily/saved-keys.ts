/** Where a browser keeps the two daily games. */
export const SAVED_KEYS = { puzzle: 'daily', five: 'five' } as const;
