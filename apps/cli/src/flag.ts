import { readNumber } from '@hunch/engine';
import { Option } from 'commander';
import { Complaint } from './complaint.ts';

/** One kind of value. `read` gives nothing for text that is not what it `needs`. */
export interface Kind<Value> {
  needs: string;
  read(text: string, earlier?: Value): Value | undefined;
}

/** A flag that is also a HUNCH_ variable. Its complaint does not quote the value, which may be a secret. */
export function flag<Value>(usage: string, description: string, kind: Kind<Value>): Option {
  const option = new Option(usage, description);
  const variable = `HUNCH_${option.name().toUpperCase().replaceAll('-', '_')}`;
  return option.env(variable).argParser<Value>((text, earlier) => {
    const value = kind.read(text.trim(), earlier);
    if (value === undefined) throw new Complaint(`${option.long} (or ${variable}) needs ${kind.needs}.`);
    return value;
  });
}

export const wholeNumber = (min: number, max: number): Kind<number> => ({
  needs: `a whole number from ${min} to ${max}`,
  read(text) {
    const reading = readNumber(text);
    return reading.ok && reading.value >= min && reading.value <= max ? reading.value : undefined;
  },
});

export const oneOf = <Choice extends string>(choices: readonly Choice[]): Kind<Choice> => ({
  needs: `one of ${choices.join(', ')}`,
  read: (text) => choices.find((choice) => choice === text.toLowerCase()),
});

export const folder: Kind<string> = { needs: 'the path of a folder', read: (text) => text || undefined };
