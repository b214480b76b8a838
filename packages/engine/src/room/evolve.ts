import { evolveBall } from '../ball/evolve.ts';
import { evolveRace } from '../race/evolve.ts';
import { evolveSeats } from '../seats/evolve.ts';
import { personWith, roomWith } from './copy.ts';
import type { RoomEvent } from './events.ts';
import { changePerson, NO_HUNT } from './people.ts';
import type { Room } from './state.ts';

const RECEIPTS_KEPT = 16;

function evolve(room: Room, event: RoomEvent): Room {
  switch (event.type) {
    case 'seated':
    case 'unseated':
    case 'removed':
    case 'restored':
    case 'botRemoved':
      return evolveSeats(room, event);
    case 'roundStarted':
    case 'guessed':
    case 'placed':
    case 'turnClosed':
    case 'turnOpened':
    case 'roundEnded':
      return evolveRace(room, event);
    case 'asked':
    case 'questionApproved':
    case 'questionDeleted':
    case 'shaken':
    case 'answered':
      return roomWith(room, { ball: evolveBall(room.ball, event) });
    case 'hostChanged':
      return roomWith(room, { hostId: event.playerId, hostLeft: false });
    case 'hostLeft':
      return roomWith(room, { hostLeft: true });
    case 'configured': {
      const people = room.people.map((person) => personWith(person, { hunt: NO_HUNT }));
      return roomWith(room, { phase: 'lobby', settings: event.settings, people });
    }
    case 'moderated':
      return roomWith(room, { controls: event.controls });
    case 'locked':
      return roomWith(room, { locked: event.locked });
    case 'replied':
      return changePerson(room, event.playerId, (person) => ({
        receipts: person.receipts.slice(1 - RECEIPTS_KEPT).concat([[event.id, event.reply]]),
      }));
    default:
      throw new Error('The log holds an event that this version does not know.');
  }
}

export const replay = (room: Room, events: readonly RoomEvent[]): Room => events.reduce(evolve, room);
