import { keyOfName, namesakeFinder } from '@hunch/engine';
import type { Attendance, SchoolClass } from '@hunch/protocol';

/** Gives the pupil that a typed name stands for: one of the class, or else the name itself. `typedNames` played in one match. */
export function pupilFinder({ pupils }: SchoolClass, typedNames: string[]): (typed: string) => string {
  // A pupil's own name comes last, and so wins over another's alias.
  const known = new Map([
    ...pupils.flatMap(({ name, aliases = [] }) => aliases.map((alias) => [keyOfName(alias), name] as const)),
    ...pupils.map(({ name }) => [keyOfName(name), name] as const),
  ]);
  const namesakeOf = namesakeFinder(typedNames);
  return (typed) => {
    const first = namesakeOf(typed);
    return known.get(keyOfName(typed)) ?? known.get(keyOfName(first ?? typed)) ?? first ?? typed;
  };
}

export function attendanceOf(schoolClass: SchoolClass, typedNames: string[]): Attendance {
  const pupilOf = pupilFinder(schoolClass, typedNames);
  const keyOfTyped = (typed: string) => keyOfName(pupilOf(typed));
  const names = schoolClass.pupils.map(({ name }) => name);
  const [listed, present] = [new Set(names.map(keyOfName)), new Set(typedNames.map(keyOfTyped))];
  return {
    missing: names.filter((name) => !present.has(keyOfName(name))),
    unlisted: names.length > 0 ? typedNames.filter((typed) => !listed.has(keyOfTyped(typed))) : [],
  };
}
