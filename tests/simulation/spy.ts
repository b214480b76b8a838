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

const landsInPublic = (kind?: string) => kind === 'ballpark' || kind === 'bluff';

const guessesIn = ({ people }: Room, turns = Infinity) =>
  people.flatMap(({ hunt }) => hunt.clues.slice(0, turns).map(({ value }) => value));

/** The latest round's secrets, and the answers and facts of the host's own pack. */
const secretsIn = (room: Room) => [
  room.round?.secret,
  room.round?.salt,
  room.round?.question?.fact,
  ...guessesIn(room),
  ...(room.pack?.questions ?? []).flatMap(({ answer, fact }) => [answer, fact]),
];

const isTelltale = (secret: unknown) => typeof secret === 'string' || Number(secret) >= TELLTALE;

/** Reads every frame as a cheat would, knowing from the store what there is to find. */
export class Spy {
  /** It begins with what hundreds of digits are read as. */
  readonly #public = new Set<unknown>([Number.MAX_SAFE_INTEGER]);
  readonly #recordsSeen = new Set<string>();

  constructor(
    private readonly fate: Fate,
    private readonly ledger: Ledger,
  ) {}

  /** Ranges, finished rounds and guesses that have landed are no secret. Nor is the secret to its setter. */
  stored(room: Room): void {
    const { settings, round, match, lastMatch } = room;
    leavesOf([settings, round?.rules], this.#public);
    if (landsInPublic(round?.kind)) leavesOf(guessesIn(room, round?.turnsClosed), this.#public);
    if (round?.setterId) this.#public.add(`${round.setterId} ${round.secret}`);
    for (const record of [...match.records, ...(lastMatch?.records ?? [])]) {
      if (this.#recordsSeen.has(`${room.code} ${record.number}`)) continue;
      this.#recordsSeen.add(`${room.code} ${record.number}`);
      leavesOf([record, JSON.parse(record.results)], this.#public);
    }
  }

  /** What a guest typed is no secret to them. */
  typed(playerId: string, { text }: { text?: string }): void {
    this.#public.add(`${playerId} ${text}`);
  }

  read(playerId: string, frame: unknown): void {
    const leaves = leavesOf(frame);
    for (const secret of this.ledger.rooms.flatMap(secretsIn)) {
      if (!leaves.has(secret) || !isTelltale(secret)) continue;
      const known = this.#public.has(secret) || this.#public.has(`${playerId} ${secret}`);
      this.fate.hold(known, `${secret} leaked to ${playerId}`, frame);
    }
  }

  readView(playerId: string, message: Message): void {
    const { event, payload } = message;
    this.read(playerId, payload);
    if (event !== 'patch' && event !== 'myPatch')
      this.fate.hold(!leavesOf(payload).has(null), 'A view holds null', message);
    if (event === 'room' && (payload.phase === 'racing' || payload.phase === 'choosing')) {
      const hidden = [
        'secret',
        'salt',
        'lieOnTry',
        'liedOnTurn',
        'fact',
        'proof',
        'verdict',
        'plays',
        'backed',
        'backers',
        'parts',
        'nearest',
      ];
      if (!landsInPublic(payload.round?.kind)) hidden.push('guesses');
      const text = JSON.stringify(payload);
      this.fate.hold(!hidden.some((key) => text.includes(`"${key}":`)), 'A round shows too much', payload);
    }
    if (event !== 'me') return;
    this.fate.hold(payload.playerId === playerId, "Someone got another's view", payload);
    for (const room of this.ledger.rooms) {
      const { phase, round } = room;
      if (phase !== 'racing' || !round || round.number !== payload.round) continue;
      const hint = round.turn && personIn(room, playerId) ? payload.guesses[round.turnsClosed] : undefined;
      this.fate.hold(!hint || hint.verdict === 'pending', 'A hint came before its turn closed', payload);
      const knowsMore = payload.secret !== undefined || 'liedOnTurn' in payload;
      this.fate.hold(
        !knowsMore || playerId === round.setterId,
        'Someone knows what the setter does',
        payload,
      );
    }
  }
}
