import { refuse, type Outcome } from './refusal.ts';

export const DEFAULT_SETTINGS = {
  min: 0,
  max: 100,
  tries: 10,
  rounds: 5,
  roundSeconds: 90,
  countdownSeconds: 3,
  closingSeconds: 20,
  pace: 'free' as 'free' | 'turns',
  turnSeconds: 15,
  lies: 0,
  shakeSeconds: 3,
  typosCost: false,
};

export type Settings = typeof DEFAULT_SETTINGS;

/** The lowest and highest value of each setting that is a whole number. */
export const SETTING_RANGES = {
  min: [0, 999_999],
  max: [1, 1_000_000],
  tries: [1, 30],
  rounds: [1, 20],
  roundSeconds: [5, 3600],
  countdownSeconds: [0, 30],
  closingSeconds: [0, 600],
  turnSeconds: [3, 120],
  lies: [0, 1],
  shakeSeconds: [1, 15],
} as const satisfies Partial<Record<keyof Settings, [number, number]>>;

export function changeSettings(
  current: Settings,
  changes: Readonly<Record<string, unknown>>,
): Outcome<{ settings: Settings }> {
  const faults = Object.entries(changes).flatMap(([name, value]) => faultIn(name, value) ?? []);
  if (faults.length > 0) return refuse('bad_settings', faults.slice(0, 3).join(' '));

  const settings = { ...current, ...changes };
  const { min, max, lies, tries } = settings;
  if (min >= max) return refuse('bad_settings', `min (${min}) must be less than max (${max}).`);
  if (lies > 0 && tries < 3)
    return refuse('bad_settings', `With lies at 1, tries (${tries}) must be 3 or more.`);
  return { ok: true, settings };
}

function faultIn(name: string, value: unknown): string | undefined {
  if (name === 'pace')
    return value === 'free' || value === 'turns' ? undefined : 'pace must be free or turns.';
  if (name === 'typosCost')
    return typeof value === 'boolean' ? undefined : 'typosCost must be true or false.';
  if (!Object.hasOwn(SETTING_RANGES, name))
    return `There is no setting ${JSON.stringify(name.slice(0, 40))}.`;

  const [low, high] = SETTING_RANGES[name as keyof typeof SETTING_RANGES];
  const fits = typeof value === 'number' && Number.isInteger(value) && value >= low && value <= high;
  return fits ? undefined : `${name} must be a whole number from ${low} to ${high}.`;
}
