/** A failure that the person can mend. It ends the command with its one sentence. */
export class Complaint extends Error {}

/** An error may quote an argument, and an argument may be a URL with a password. */
export const withoutPasswords = (text: string): string => text.replace(/:\/\/.*@/g, '://***@');
