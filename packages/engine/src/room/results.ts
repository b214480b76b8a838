// A player's results in a match are kept as text, such as `1,2,1,140,50 75;` for one round. Only an export reads them, and as objects
// the 40,000 of a full room would take most of the time that it needs to load.

export type Results = string;

export interface Result {
  ofMatch: number;
  tries: number;
  /** 0 for a miss. */
  place: number;
  points: number;
  /** With a space between each two. */
  guesses: string;
}

export function withResult(results: Results, { ofMatch, tries, place, points, guesses }: Result): Results {
  return results + [ofMatch, tries, place, points, `${guesses};`].join();
}

export function readResults(results: Results): Result[] {
  return results
    .split(';')
    .slice(0, -1)
    .map((result) => {
      const [ofMatch, tries, place, points, guesses = ''] = result.split(',');
      return {
        ofMatch: Number(ofMatch),
        tries: Number(tries),
        place: Number(place),
        points: Number(points),
        guesses,
      };
    });
}
