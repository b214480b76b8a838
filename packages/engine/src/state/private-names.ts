// A name given in private is sent only to the person who asked for it, and to whoever holds the room's key.

import { hasPrivateNames, isStream, type Controls } from './controls.ts';
import type { Person, PrivateName, Room } from './room.ts';

/** The reader of what is filed in the room's library. No token gives this id. */
export const KEY_HOLDER = 'key holder';

/** The one place that decides who sees a private name. */
export const maySee = (readerId: string, { askedBy }: PrivateName): boolean =>
  askedBy === readerId || readerId === KEY_HOLDER;

/** The name behind someone's game name, as far as this reader may know it. */
export const typedNameFor = (readerId: string, { name, privateName }: Person): string | undefined =>
  privateName && maySee(readerId, privateName) ? privateName.text : name;

/** `private` is a client's word that it promised privacy, which holds even if the room has just stopped asking. */
export const isGivenInPrivate = (room: Room, request: { private?: boolean }): boolean =>
  request.private === true || hasPrivateNames(room.controls);

export const askerOf = (room: Room): string => room.namesAskedBy ?? room.hostId;

/** Those whose private names the room holds, or is asking for. Whoever asked first comes first. */
export function teachersOf(room: Room): string[] {
  const askers = room.people.flatMap(({ privateName }) => privateName?.askedBy ?? []);
  const teachers = new Set(hasPrivateNames(room.controls) ? [...askers, askerOf(room)] : askers);
  return [...teachers].sort((a, b) => Number(b === room.firstAskedBy) - Number(a === room.firstAskedBy));
}

export function withControls(room: Room, controls: Controls): Room {
  const beginsToAsk = hasPrivateNames(controls) && !hasPrivateNames(room.controls);
  const streamer = isStream(room.controls) ? room.streamerId : room.hostId;
  const streamerId = isStream(controls) ? streamer : undefined;
  const asking = { namesAskedBy: room.hostId, firstAskedBy: teachersOf(room)[0] ?? room.hostId };
  return { ...room, controls, streamerId, ...(beginsToAsk && asking) };
}
