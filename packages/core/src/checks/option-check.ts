import { record } from './arguments.js';
import { TileprismError } from './error.js';
import { americanSpelling, nearestName } from './near-miss.js';

/** Every option's name. The compiler refuses a table that lacks one, or has one too many. */
export type OptionNames<Options> = Readonly<Record<keyof Options, true>>;

/** Returns `options`, or refuses them by `subject` unless they are an object with no misspelt option. */
export type OptionCheck = <Given extends object>(subject: string, options: Given) => Given;

/** Bounds the memory that a check takes if a program makes up keys without end. */
const MOST_REMEMBERED = 256;

/**
 * Makes the check for one type of options. Keys that resemble no option pass, since programs spread map objects, actors
 * and other functions' options into them. A key that has passed once costs one lookup at most, and allocates nothing.
 *
 * @param lookalikes Fields of such objects that resemble an option, and must pass all the same.
 */
export function optionCheck<Options>(names: OptionNames<Options>, lookalikes: readonly string[] = []): OptionCheck {
  const known = Object.keys(names);
  const passed = new Set([...known, ...lookalikes]);
  // Calls in a loop give the same keys in the same order, and comparing is quicker than looking up.
  const lastPassed: string[] = [];

  function checkKey(subject: string, options: object, key: string): void {
    const meant = nearestName(key, known);
    if (meant === undefined) {
      if (passed.size < MOST_REMEMBERED) passed.add(key);
      return;
    }
    // As in `{ ...object.properties, colour: parse(object.properties.color) }`.
    const isTranslated = key === americanSpelling(meant) && Reflect.get(options, meant) !== undefined;
    if (!isTranslated)
      throw new TileprismError('invalid-argument', `${subject} cannot have "${key}". Write "${meant}".`);
  }

  return (subject, options) => {
    let index = 0;
    for (const key in record(subject, options)) {
      if (key !== lastPassed[index]) {
        if (passed.has(key)) lastPassed[index] = key;
        else checkKey(subject, options, key);
      }
      index++;
    }
    return options;
  };
}
