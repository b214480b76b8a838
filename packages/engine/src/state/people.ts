import { gameNameOf, NAMELESS } from '../basics/badges.ts';
import { foldName } from '../basics/input/name.ts';
import { NO_STATS } from '../basics/stats.ts';
import { mayNameViewer } from './chat.ts';
import type { Moment } from './decision.ts';
import { NO_HUNT } from './hunt.ts';
import type { Bot, Naming, Person, Question, Room } from './room.ts';

export const newPerson = (id: string): Person => ({
  id,
  standing: 'watching',
  seatedAt: 0,
  idle: false,
  hunt: NO_HUNT,
  score: 0,
  stats: NO_STATS,
  replies: [],
});

/** The most players that a view lists. */
export const ROWS_SHOWN = 40;

export const isBot = (person: Person): person is Bot => person.bot !== undefined;

export const isSeated = (person: Person): boolean => person.standing === 'seated';

export const isRemoved = (person: Person): boolean => person.standing === 'removed';

export const personIn = (room: Room, id: string): Person | undefined =>
  room.people.find((person) => person.id === id);

export function playerIn(room: Room, id: string): Person | undefined {
  const person = personIn(room, id);
  return person && isSeated(person) ? person : undefined;
}

export function withPerson<R extends Room>(
  room: R,
  id: string,
  change: (person: Person) => Partial<Person>,
): R {
  const people = [...room.people];
  const index = people.findIndex((person) => person.id === id);
  const person = people[index];
  if (person) people[index] = { ...person, ...change(person) };
  return { ...room, people };
}

export function withEveryone<R extends Room>(room: R, change: (person: Person) => Person): R {
  return { ...room, people: room.people.map(change) };
}

/** Nobody counts as away from before they sat down, even if this node has yet to hear of their socket. */
export function awaySince(person: Person, { presence }: Moment): number | undefined {
  const since = person.bot ? undefined : presence.awaySince(person.id);
  return since === undefined ? undefined : Math.max(since, person.seatedAt);
}

export const isPresent = (person: Person, moment: Moment): boolean => awaySince(person, moment) === undefined;

/** The name that others see. */
export function shownName(room: Room, who: Pick<Person, 'id' | 'name' | 'badge' | 'bot'>): string {
  const isStreamer = who.id === room.streamerId;
  if (who.name !== undefined && (!room.controls.gameNames || who.bot || isStreamer)) return who.name;
  return who.badge === undefined ? NAMELESS : gameNameOf(who.badge);
}

export function askerName(room: Room, { playerId: id, name, badge, fromChat }: Question): string {
  if (!fromChat) return shownName(room, { id, name, badge });
  return name && mayNameViewer(room, id) ? name : NAMELESS;
}

/** A private name takes the place of a public one, which may be the very thing that a teacher is correcting. */
export function withName(person: Person, naming: Naming): Person {
  const { privateName = person.privateName, nameCorrected = person.nameCorrected } = naming;
  const name = naming.privateName ? undefined : (naming.name ?? person.name);
  const foldedName = person.badge === undefined ? undefined : foldName(name ?? gameNameOf(person.badge));
  return { ...person, name, privateName, nameCorrected, foldedName };
}

export const lastInSetterQueue = ({ people }: Room): number =>
  people.reduce(
    (last, { setterOrder = 0, setterOrderIn = {} }) =>
      Math.max(last, setterOrder, ...Object.values(setterOrderIn)),
    0,
  ) + 1;
