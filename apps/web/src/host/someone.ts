/** A row of the roster, or the asker of a question. */
export interface Someone {
  playerId: string;
  name: string;
}
