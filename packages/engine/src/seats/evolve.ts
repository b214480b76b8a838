import { withMissedTurns } from '../race/hunt.ts';
import type { SeatEvent } from '../room/events.ts';
import { isSeated, newPerson, personIn } from '../room/people.ts';
import type { Person, Room } from '../room/state.ts';
import { foldName } from '../typed/name.ts';

const FORMER_KEPT = 1000;

export function evolveSeats(room: Room, event: SeatEvent): Room {
  const person = personIn(room, event.playerId) ?? newPerson(event.playerId);
  switch (event.type) {
    case 'seated': {
      const { name, bot, at } = event;
      const badge = person.badge ?? room.badgesGiven;
      const named = { ...person, name, foldedName: foldName(name), badge, bot };
      return putLast({ ...room, badgesGiven: Math.max(room.badgesGiven, badge + 1) }, seat(room, named, at));
    }
    case 'unseated':
      return putLast(room, { ...person, standing: event.standing });
    case 'removed':
      return putLast(room, {
        ...person,
        name: event.name,
        standing: 'removed',
        beforeRemoval: person.standing,
      });
    case 'restored': {
      const { beforeRemoval, ...rest } = person;
      return putLast(
        room,
        beforeRemoval === 'seated' ? seat(room, rest, event.at) : { ...rest, standing: 'watching' },
      );
    }
    case 'botRemoved':
      return { ...room, people: room.people.filter((other) => other !== person) };
  }
}

function seat(room: Room, person: Person, at: number): Person {
  const seated: Person = { ...person, standing: 'seated', seatedAt: at, idle: false };
  if (room.phase !== 'racing') return seated;
  const hunt = withMissedTurns(person.hunt, (room.round?.turn ?? 1) - 1);
  // The turn under way is not a whole one, so silence in it brings the count to 0.
  return { ...seated, hunt: { ...hunt, late: true, silentTurns: -1 } };
}

function putLast(room: Room, person: Person): Room {
  const people = [...room.people.filter(({ id }) => id !== person.id), person];
  const former = people.filter((other) => !isSeated(other) && other.id !== room.hostId);
  const forgotten = new Set(former.slice(0, -FORMER_KEPT));
  return { ...room, people: forgotten.size > 0 ? people.filter((other) => !forgotten.has(other)) : people };
}
