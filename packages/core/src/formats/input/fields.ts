import * as v from 'valibot';
import { type Place, quote } from './place.js';
import { toBoolean, toColour, toNumber } from './scalars.js';

/* Schemas for the fields of a file. The message of each completes the sentence "It must be …". */

type Field<Value> = v.GenericSchema<unknown, Value>;

/** A field that `convert` either understands or answers with `undefined`. */
function field<Value>(expected: string, convert: (input: unknown) => Value | undefined): Field<Value> {
  return v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue, NEVER }): Value => {
      const value = convert(dataset.value);
      if (value !== undefined) return value;
      addIssue({ message: expected });
      return NEVER;
    }),
  );
}

export const text = v.string('text');
export const number = field('a number', toNumber);
export const flag = field('true or false', toBoolean);

/** A list whose items are left for a later check, which can name each as a place. */
export const uncheckedList = v.custom<readonly unknown[]>(Array.isArray, 'a list');

/** Empty text is no colour, and gives `null`. */
export const colour = field('a colour such as #ff8800', (input) => (input === '' ? null : toColour(input)));

export function whole(least: number, most: number): Field<number> {
  return field(`a whole number from ${least} to ${most}`, (input) => {
    const value = toNumber(input);
    return value !== undefined && Number.isInteger(value) && value >= least && value <= most ? value : undefined;
  });
}

export function oneOf<const Option extends string>(options: readonly Option[]): Field<Option> {
  return field(`one of ${options.join(', ')}`, (input) => options.find((option) => option === input));
}

/** Returns what `schema` makes of `input`, or refuses its first wrong field by name. Unknown fields are dropped. */
export function check<Output>(schema: Field<Output>, input: unknown, place: Place): Output {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const subject = path === null ? 'it' : `"${path}"`;
  const expected = issue.type === 'object' ? 'an object' : issue.message;
  const problem = issue.input === undefined ? 'is missing' : `must be ${expected}, not ${quote(issue.input)}`;
  throw place.error('invalid-file', `${subject} ${problem}. Correct it, or save the file again in its editor.`);
}
