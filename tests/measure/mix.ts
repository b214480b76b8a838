// Times the Party mix on the engine's own clock, with six scripted guests. It is seeded.
import {
  chooseGuess,
  createRoom,
  drawBetween,
  drawFrom,
  execute,
  hintsOf,
  LANDING_MS,
  myView,
  presetOf,
  roomView,
  seededRandom,
  settle,
  type Command,
  type MyView,
  type Random,
  type Room,
  type RoomView,
} from '@hunch/engine';
import { BUILT_IN } from '@hunch/packs/built-in';

const MIXES = 10;
const GUESTS = ['Ada', 'Bob', 'Cy', 'Di', 'Ed', 'Flo'];
const TICK_MS = 100;
const MOVE_MS = [5000, 12_000] as const;
const CLUE_MS = 20_000;
const BARS = { minutes: [13, 16], longestPlay: 90, waiting: 0.25 } as const;

/** The move that a guest has to make now, if any. */
function moveOf(room: Room, view: RoomView, by: string, now: number, random: Random): Command | undefined {
  const { phase, round: shown, settings } = view;
  if (!shown || phase === 'reveal' || now < shown.startsAt) return undefined;
  const { number: round, turn = 1, setterId, awaiting, turns } = shown;
  const me: MyView<'ballpark'> = myView(room, by);
  const anyNumber = String(
    drawBetween(random, Math.ceil(settings.min) || 1, Math.min(1e6, Math.floor(settings.max))),
  );

  if (by === setterId) {
    if (awaiting === 'hint') return { type: 'tell', by, round, turn, lie: turn === settings.tries - 1 };
    if (phase !== 'choosing') return undefined;
    return shown.ends
      ? { type: 'giveClue', by, round, text: 'Soup' }
      : { type: 'choose', by, round, text: anyNumber };
  }
  if (me.mayBack) return { type: 'back', by, round, value: drawFrom(random, me.mayBack) };
  const hasGuessed = shown.turn !== undefined && me.guesses.length >= turn;
  // Without a clue to wait for, the page takes a guess while the setter chooses.
  if (
    (phase === 'choosing' && shown.ends) ||
    awaiting === 'hint' ||
    hasGuessed ||
    me.place ||
    me.triesLeft === 0
  )
    return undefined;
  if (shown.kind === 'ballpark') return { type: 'guess', by, round, text: anyNumber };
  const hunt = turns ? hintsOf(shown) : me.guesses;
  const rules = turns ? { ...settings, lies: 1 } : settings;
  return { type: 'guess', by, round, text: String(chooseGuess('medium', rules, hunt, random)) };
}

function playMix(seed: number) {
  const random = seededRandom(seed);
  const context = { now: 0, random, builtIns: BUILT_IN, presence: { awaySince: () => undefined } };
  const created = createRoom('CFGHJ', { by: 'Ada', name: 'Ada' }, context);
  if (!created.ok) throw new Error(created.error);
  let { room } = created;
  const send = (command: Command) => (room = execute(room, command, context).room);
  for (const name of GUESTS) send({ type: 'join', by: name, name });
  send({ type: 'playlist', by: 'Ada', mix: true });
  send({ type: 'start', by: 'Ada' });

  const rounds: { mode: string; play: number; whole: number; waiting: number }[] = [];
  const thinking = new Map<string, { about: string; until: number }>();
  let landing = { key: '', until: 0 };
  for (let view = roomView(room, context, 0); !view.record?.matchOver; view = roomView(room, context, 0)) {
    const { now } = context;
    const { ofMatch = 1, turn = 1, turns = [] } = view.round ?? {};
    const key = `${ofMatch}:${turns.length}`;
    if (key !== landing.key) landing = { key, until: turns.length > 0 ? now + LANDING_MS : 0 };
    const round = (rounds[ofMatch - 1] ??= { mode: presetOf(view.settings), play: 0, whole: 0, waiting: 0 });
    round.whole += TICK_MS;
    if (view.phase !== 'reveal' && now >= (view.round?.startsAt ?? 0)) round.play += TICK_MS;

    for (const guest of GUESTS) {
      const move = moveOf(room, view, guest, now, random);
      const about = `${move?.type} ${ofMatch} ${turn}`;
      const thought = thinking.get(guest);
      const isDecided = thought?.about === about && now >= thought.until;
      const isHeld = isDecided && move?.type === 'guess' && view.phase === 'choosing';
      if ((!move || isHeld) && view.phase !== 'reveal' && now >= landing.until)
        round.waiting += TICK_MS / GUESTS.length;
      if (!move || isHeld) continue;
      const takes = move.type === 'giveClue' ? CLUE_MS : drawBetween(random, ...MOVE_MS);
      if (thought?.about !== about) thinking.set(guest, { about, until: now + takes });
      else if (isDecided) {
        thinking.delete(guest);
        send(move);
      }
    }
    context.now += TICK_MS;
    room = settle(room, context).room;
  }
  return rounds;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const mixes = Array.from({ length: MIXES }, (_, seed) => playMix(seed));
const all = mixes.flat();
console.log(mixes[0]?.map(({ mode }) => mode).join(', '));
console.table(
  [...new Set(all.map(({ mode }) => mode))].map((mode) => {
    const rounds = all.filter((round) => round.mode === mode);
    const mean = (key: 'whole' | 'waiting') =>
      Math.round(sum(rounds.map((round) => round[key])) / rounds.length / 1000);
    const longest = Math.max(...rounds.map(({ play }) => play)) / 1000;
    return {
      mode,
      'seconds a round': mean('whole'),
      'of them waiting': mean('waiting'),
      'longest play': longest,
    };
  }),
);

const minutes = mixes.map((rounds) => sum(rounds.map(({ whole }) => whole)) / 60_000);
const waiting = mixes.map(
  (rounds) => sum(rounds.map((round) => round.waiting)) / sum(rounds.map(({ whole }) => whole)),
);
const span = (values: number[], scale = 1) =>
  `${(Math.min(...values) * scale).toFixed(1)} to ${(Math.max(...values) * scale).toFixed(1)}`;
console.log(
  `${MIXES} mixes took ${span(minutes)} minutes up to the last reveal, and a guest waited for ${span(waiting, 100)}% of them.`,
);

const isMet =
  minutes.every((length) => length >= BARS.minutes[0] && length <= BARS.minutes[1]) &&
  all.every(({ play }) => play <= BARS.longestPlay * 1000) &&
  waiting.every((share) => share <= BARS.waiting);
if (!isMet) process.exitCode = 1;
console.log(isMet ? 'All bars are met.' : 'A bar is missed.');
