import { forAParty, type PresetKey } from '../rounds/presets.ts';
import { DEFAULT_SETTINGS } from '../rounds/settings.ts';
import { suitsPictures } from '../seats/pictures.ts';
import type { Room } from '../state/room.ts';
import type { Rules } from '../state/rules.ts';

/** The modes of the mix, and about how many seconds a round of each takes, from one countdown to the next. */
const SECONDS = {
  classic: 80,
  lie: 90,
  ballpark: 43,
  eyeball: 43,
  knowMe: 52,
  onAScale: 52,
  beTheBall: 95,
} satisfies Partial<Record<PresetKey, number>>;

type MixMode = keyof typeof SECONDS;

/** What any playlist plays in place of a round that can have no setter. */
export const WITHOUT_A_SETTER = { kind: 'ballpark', source: 'pack' } as const;

/** Everyone's turn as the setter. Writing a clue keeps the others waiting longer, so it comes less often. */
const SETTERS_TURNS: MixMode[] = [
  'knowMe',
  'onAScale',
  'knowMe',
  'knowMe',
  'onAScale',
  'knowMe',
  'knowMe',
  'onAScale',
];
/** In a room too large for everyone to have a turn. */
const SETTERS_IN_A_CROWD = 5;
/** Many setters leave less time for pictures. */
const PICTURES = { fewest: 2, most: 3 };
const MATCH_SECONDS = 14.5 * 60;

const RACE_SECONDS = 85;
const REVEAL_SECONDS = 20;
/** A mode's first round has time for its example, and the finale for the ball's prediction. */
const COUNTDOWN_SECONDS = { introduced: 6, familiar: 1 };

/** About a quarter of an hour that opens with Classic, goes to a friend, and ends with Ballpark for double points. */
export function partyMix(setters: number, room: Room): Partial<Rules>[] {
  const { settings, controls } = room;
  const turns = SETTERS_TURNS.slice(0, setters > SETTERS_TURNS.length ? SETTERS_IN_A_CROWD : setters);
  const aboutFriends = controls.approval ? turns.map((): MixMode => 'knowMe') : turns;
  const games: MixMode[] = setters > 0 ? ['beTheBall', 'lie'] : ['lie'];
  const pictures = repeated(
    'eyeball',
    suitsPictures(room) ? PICTURES[turns.length > SETTERS_IN_A_CROWD ? 'fewest' : 'most'] : 0,
  );
  const others = interleave(pictures, games);
  const spare = [...aboutFriends, ...others].reduce(
    (left, mode) => left - SECONDS[mode],
    MATCH_SECONDS - SECONDS.classic - SECONDS.ballpark,
  );
  const estimates = repeated('ballpark', Math.round(spare / SECONDS.ballpark));
  const modes = withoutRepeats([
    ...aboutFriends.slice(0, 1),
    ...interleave(estimates, interleave(aboutFriends.slice(1), others)),
  ]);

  return modes.map((mode, index) => {
    const isFinale = index === modes.length - 1;
    // While a setter chooses, there is time for the example already.
    const isIntroduced = isFinale || (modes.indexOf(mode) === index && !aboutFriends.includes(mode));
    const countdown = COUNTDOWN_SECONDS[isIntroduced ? 'introduced' : 'familiar'];
    return {
      ...forAParty(mode),
      multiplier: isFinale ? 2 : 1,
      ...unlessSet(settings, {
        roundSeconds: RACE_SECONDS,
        autoSeconds: REVEAL_SECONDS,
        countdownSeconds: countdown,
      }),
    };
  });
}

/** A host who has set one of these clocks keeps it. */
const unlessSet = (settings: Rules, clocks: Partial<Rules>): Partial<Rules> =>
  Object.fromEntries(
    Object.entries(clocks).filter(
      ([name]) => settings[name as keyof Rules] === DEFAULT_SETTINGS[name as keyof Rules],
    ),
  );

const repeated = (mode: MixMode, length: number): MixMode[] => Array.from({ length }, () => mode);

/** Both lists in their order, each spread evenly over the whole. */
const interleave = (...lists: MixMode[][]): MixMode[] =>
  lists
    .flatMap((list) => list.map((mode, index) => ({ mode, at: (index + 0.5) / list.length })))
    .sort((a, b) => a.at - b.at)
    .map(({ mode }) => mode);

/** From Classic to Ballpark, with no mode twice in a row. A repeat gets Ballpark in between, and a repeated Ballpark is dropped. */
function withoutRepeats(middle: MixMode[]): MixMode[] {
  const modes: MixMode[] = ['classic'];
  for (const mode of [...middle, 'ballpark'] as const) {
    if (mode !== modes.at(-1)) modes.push(mode);
    else if (mode !== 'ballpark') modes.push('ballpark', mode);
  }
  return modes;
}
