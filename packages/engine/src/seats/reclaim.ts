import { accept, type Decision, type Moment } from '../state/decision.ts';
import type { CommonEvent } from '../state/events.ts';
import { newPerson, personIn, withEveryone } from '../state/people.ts';
import type { Person, Room } from '../state/room.ts';
import { decideJoin, type Join } from './decide.ts';

/** `holdsKey` is the server's word that they have shown the key of the room's library. */
export function decideEntry(room: Room, command: Join & { holdsKey?: boolean }, moment: Moment): Decision {
  if (!command.holdsKey) return decideJoin(room, command, moment);
  const { by, name, role = name ? 'player' : 'spectator' } = command;
  const joined = decideJoin(reclaimedBy(room, by), { ...command, role }, moment);
  const reclaimed: CommonEvent = { type: 'reclaimed', playerId: by };
  return joined.ok ? accept([reclaimed, ...joined.events]) : joined;
}

/** They are the host, even if they had been removed, and the streamer, and every private name was given to them. */
export function reclaimedBy(room: Room, hostId: string): Room {
  const people = personIn(room, hostId) ? room.people : [...room.people, newPerson(hostId)];
  const streamerId = room.streamerId && hostId;
  const reclaimed = { ...room, people, hostId, hostLeft: false, namesAskedBy: hostId, streamerId };
  return withEveryone(reclaimed, (person): Person => {
    const { id, privateName, standing } = person;
    return {
      ...person,
      ...(privateName && { privateName: { ...privateName, askedBy: hostId } }),
      ...(id === hostId && standing !== 'seated' && { standing: 'watching', beforeRemoval: undefined }),
    };
  });
}
