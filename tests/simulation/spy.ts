import { personIn, type Room } from '@hunch/engine';
import type { Message } from '@hunch/server';
import type { Fate } from './fate.ts';
import type { Ledger } from './ledger.ts';

/** From here up to a million, a number that turns up in a message is no coincidence. */
export const TELLTALE = 100_000;

function leavesOf(value: unknown, leaves = new Set<unknown>()): Set<unknown> {
  if (typeof value !== 'object' || value === null) return leaves.add(value);
  for (const inner of Object.values(value)) leavesOf(inner, leaves);
  return leaves;
}

const numbersIn = (room: Room) => [
  room.round?.secret,
  ...room.people.flatMap(({ hunt }) => hunt.clues.map(({ value }) => value)),
];

/** Reads every frame as a cheat would, knowing from the store what there is to find. */
export class Spy {
  /** It begins with what hundreds of digits are read as. */
  readonly #public = new Set<unknown>([Number.MAX_SAFE_INTEGER]);

  constructor(
    private readonly fate: Fate,
    private readonly ledger: Ledger,
  ) {}

  /** The range, a finished round and anything that a guest typed for themselves are no secret to them. */
  stored(room: Room): void {
    this.#public.add(room.settings.min).add(room.settings.max);
    if (room.phase === 'reveal') for (const number of numbersIn(room)) this.#public.add(number);
  }

  typed(playerId: string, { text }: { text?: string }): void {
    this.#public.add(`${playerId} ${text}`);
  }

  read(playerId: string, frame: unknown): void {
    const leaves = leavesOf(frame);
    for (const room of this.ledger.rooms.filter(({ phase }) => phase === 'racing')) {
      this.fate.hold(!leaves.has(room.round?.salt), 'The salt leaked', frame);
      for (const number of numbersIn(room)) {
        if (number === undefined || number < TELLTALE || !leaves.has(number)) continue;
        const known = this.#public.has(number) || this.#public.has(`${playerId} ${number}`);
        this.fate.hold(known, `The number ${number} leaked to ${playerId}`, frame);
      }
    }
  }

  readView(playerId: string, message: Message): void {
    const { event, payload } = message;
    this.read(playerId, payload);
    if (event !== 'patch') this.fate.hold(!leavesOf(payload).has(null), 'A view holds null', message);
    if (event === 'room' && payload.phase === 'racing') {
      const text = JSON.stringify(payload);
      this.fate.hold(
        !/"(secret|salt|lieOnTry|guesses|verdict)":/.test(text),
        'A race shows too much',
        payload,
      );
    }
    if (event !== 'me') return;
    this.fate.hold(payload.playerId === playerId, "Someone got another's view", payload);
    for (const room of this.ledger.rooms) {
      const open = room.phase === 'racing' && room.round?.number === payload.round && room.round?.turn;
      const hint = open && personIn(room, playerId) ? payload.guesses[open - 1] : undefined;
      this.fate.hold(!hint || hint.verdict === 'pending', 'A hint came before its turn closed', payload);
    }
  }
}
