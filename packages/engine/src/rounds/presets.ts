import type { Merged } from '../basics/merge.ts';
import type { Phrase } from '../basics/phrase.ts';
import type { Rules } from '../state/rules.ts';
import { MODE_SETTINGS, type ModeSetting } from './definition.ts';
import { definitionOf, DEFINITIONS, KIND_NAMES, type KindName } from './definitions.ts';
import { asSettings, DEFAULT_SETTINGS, type Settings } from './settings.ts';

export type Mode = Pick<Settings, ModeSetting>;

type Defined = (typeof DEFINITIONS)[KindName];

export type PresetKey = keyof Merged<Defined, 'presets'>;

export type PresetKeyOf<Name extends KindName> = keyof (typeof DEFINITIONS)[Name]['presets'];

export function modeOf(rules: Rules): Mode {
  const { kind, source, min, max, tries, pace, lies } = asSettings(rules);
  return { kind, source, min, max, tries, pace, lies };
}

export const PRESETS = Object.fromEntries(
  KIND_NAMES.flatMap((kind) => {
    const { presets, sources } = definitionOf({ kind });
    return Object.entries(presets).map(([key, changes]) => [
      key,
      { settings: modeOf({ ...DEFAULT_SETTINGS, kind, source: sources[0], ...changes }) },
    ]);
  }),
) as Record<PresetKey, { settings: Mode }>;

const [DEFAULT_PRESET] = Object.keys(PRESETS);

export const isVariant = (key: PresetKey) =>
  key !== DEFAULT_PRESET && PRESETS[key].settings.kind === DEFAULT_SETTINGS.kind;

/** The variants of Classic come last. */
export const PRESET_KEYS = (Object.keys(PRESETS) as PresetKey[]).sort(
  (a, b) => Number(isVariant(a)) - Number(isVariant(b)),
);

/** A mode as a party plays it: quick, where it can be. */
export function forAParty(key: PresetKey): Mode & Pick<Settings, 'quick'> {
  const { settings } = PRESETS[key];
  return { ...settings, quick: !definitionOf(settings).isRace };
}

/** Kind and source name a mode, unless several modes share them. */
export function presetOf(rules: Pick<Rules, ModeSetting>): PresetKey | 'custom' {
  const sharing = (names: readonly ModeSetting[]) =>
    PRESET_KEYS.filter((key) => names.every((name) => PRESETS[key].settings[name] === rules[name]));
  const alike = sharing(['kind', 'source']);
  return (alike.length > 1 ? sharing(MODE_SETTINGS) : alike)[0] ?? 'custom';
}

export const describeRules = (settings: Settings): Phrase<ReturnType<Defined['describe']>['key']> =>
  DEFINITIONS[settings.kind].describe(settings);
