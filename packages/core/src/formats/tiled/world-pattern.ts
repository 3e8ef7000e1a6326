import { type Place, quote, reasonOf } from '../input/place.js';

const MOST_CHARACTERS = 256;
const MOST_REPEATS = 5;
const MOST_CHOICES = 10;

/** Escapes and character classes, in which operators mean nothing, and the `?` that opens a special group. */
const LITERALS = /\\.|\[(?:\\.|[^\\\]])*\]|(?<=\()\?/gs;

/** Compiles the expression of a world's pattern, whose two captures are a map's place. */
export function compilePattern(source: string, place: Place): RegExp {
  if (mayRunAway(source)) {
    const problem = `the expression ${quote(source)} could take very long to match.`;
    const cure = `Repeat no group, and use at most ${MOST_REPEATS} repeats, as in "map_(\\d+)_(\\d+)\\.tmx".`;
    throw place.error('limit-exceeded', `${problem} ${cure}`);
  }
  let expression: RegExp;
  try {
    expression = new RegExp(source);
  } catch (cause) {
    throw place.error('invalid-file', `${reasonOf(cause)}. Write it as JavaScript reads it.`, cause);
  }
  // The empty alternative makes it match, and a match has a slot for each capture.
  const captures = new RegExp(`|${source}`).exec('')!.length - 1;
  if (captures === 2) return expression;
  throw place.error('invalid-file', `2 captures expected, ${captures} found. Put brackets around x and around y.`);
}

/** A match cannot be interrupted. A repeated group can take exponential time, and each further repeat adds a power. */
function mayRunAway(source: string): boolean {
  if (source.length > MOST_CHARACTERS) return true;
  const operators = source.replaceAll(LITERALS, '_');
  const repeats = operators.match(/[*+]|\{\d+,/g)?.length ?? 0;
  const options = operators.match(/[?|]/g)?.length ?? 0;
  return /\)[*+{]/.test(operators) || repeats > MOST_REPEATS || repeats + options > MOST_CHOICES;
}
