// What an earlier version stored, brought up to today's shape.

import { withResult, type Room } from '@hunch/engine';

export const FORMAT = 2;

type ResultTuple = [ofMatch: number, tries: number, place: number, points: number, guesses: string];

const asText = (tuples: unknown) =>
  (tuples as ResultTuple[]).reduce(
    (results, [ofMatch, tries, place, points, guesses]) =>
      withResult(results, { ofMatch, tries, place, points, guesses }),
    '',
  );

/** Nothing for a format that this version does not know. */
export function upgraded(format: number, room: Room): Room | undefined {
  if (format === FORMAT) return room;
  if (format !== 1) return undefined;
  const people = room.people.map((person) => ({
    ...person,
    results: asText(person.results),
    lastResults: asText(person.lastResults),
  }));
  return { ...room, people };
}
