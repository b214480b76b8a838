import type { Settings } from './settings.ts';

/** The settings that make a mode. A preset sets all of them, and leaves the match's length and clocks alone. */
export type Mode = Pick<Settings, 'min' | 'max' | 'tries' | 'pace' | 'lies'>;

export interface Preset {
  name: string;
  blurb: string;
  settings: Mode;
}

const classic: Mode = { min: 0, max: 100, tries: 10, pace: 'free', lies: 0 };

export const PRESETS = {
  classic: { name: 'Classic', blurb: 'First to the number wins.', settings: classic },
  turns: { name: 'Turns', blurb: 'One guess each, hints together.', settings: { ...classic, pace: 'turns' } },
  oneShot: {
    name: 'One shot',
    blurb: 'One pick from 1 to 10.',
    settings: { min: 1, max: 10, tries: 1, pace: 'turns', lies: 0 },
  },
  lie: { name: 'The ball lies once', blurb: 'One early hint is false.', settings: { ...classic, lies: 1 } },
  bigHunt: {
    name: 'Big hunt',
    blurb: '1 to 1,000 in ten tries.',
    settings: { ...classic, min: 1, max: 1000 },
  },
} satisfies Record<string, Preset>;

export function presetOf(settings: Mode): Preset | undefined {
  const keys = Object.keys(classic) as (keyof Mode)[];
  return Object.values(PRESETS).find((preset) => keys.every((key) => preset.settings[key] === settings[key]));
}

/** The rules in force, in one sentence. */
export function describeRules(settings: Settings): string {
  const { min, max, tries, pace, lies, typosCost } = settings;
  const range = `from ${min.toLocaleString('en')} to ${max.toLocaleString('en')}`;
  const budget = tries === 1 ? 'one try' : `${tries} tries`;
  const clock =
    pace === 'free'
      ? ` and ${settings.roundSeconds} seconds`
      : `, ${tries === 1 ? 'within' : 'in turns of'} ${settings.turnSeconds} seconds`;
  const catches = [lies > 0 && 'one early hint is a lie', typosCost && 'a typo costs a try'].filter(Boolean);
  return `Find the number ${range} in ${budget}${clock}${catches.length > 0 ? `, but ${catches.join(' and ')}` : ''}.`;
}
