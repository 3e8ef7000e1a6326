import { type Schema, schema, t } from '@colyseus/schema';
import type { Intent } from '@tileprism/core';
import { refuse } from '@tileprism/core/internal';

/**
 * The fields that a game adds to its players' intents: `'button'` for a boolean, or the least and the greatest value
 * of a number. A number out of range is clamped, and one that is missing counts as the value nearest to 0.
 */
export type IntentFields = Readonly<Record<string, 'button' | readonly [least: number, most: number]>>;

/** One tick's input, as Colyseus carries it. */
export type Input = Schema & Record<string, number | boolean | undefined>;

const BYTES = { int16: 2, boolean: 1, float32: 4 } as const;
/** What stands for 1 in a direction or a turn. */
const FULL = 32_767;
/** `look` is the angle by which the mouse has turned the hero, and `turns` whether the intent has a `turn`. */
const OWN_FIELDS = {
  x: 'int16',
  y: 'int16',
  turn: 'int16',
  turns: 'boolean',
  jump: 'boolean',
  look: 'float32',
} as const;
/** A schema has at most 64 fields. */
const MOST_ADDED = 32;

/** By their fields. Colyseus keeps every schema's class for ever, so one for each room would be a leak. */
const inputClasses = /* @__PURE__ */ new Map<string, new () => Input>();

/**
 * Turns intents into inputs and back. The server and the client's prediction both act on what `read` gives, so they
 * agree whatever was lost or out of range on the way.
 */
export class IntentCodec {
  readonly Input: new () => Input;
  /** How many bytes each field's value takes, by its index. */
  readonly sizes: readonly number[];
  /** The names of the booleans in an intent. */
  readonly buttons: readonly string[];
  readonly #ranges: readonly (readonly [name: string, least: number, most: number])[];

  constructor(added: IntentFields) {
    const entries = Object.entries(checkFields(added));
    this.buttons = ['jump', ...entries.flatMap(([name, kind]) => (kind === 'button' ? name : []))];
    this.#ranges = entries.flatMap(([name, kind]) => (kind === 'button' ? [] : [[name, ...kind] as const]));
    const types = [
      ...Object.entries(OWN_FIELDS),
      ...entries.map(([name, kind]) => [name, kind === 'button' ? 'boolean' : 'float32'] as const),
    ];
    this.sizes = types.map(([, type]) => BYTES[type]);
    const key = JSON.stringify(types);
    this.Input =
      inputClasses.get(key) ?? schema(Object.fromEntries(types.map(([name, type]) => [name, t[type]()])), 'Input');
    inputClasses.set(key, this.Input);
  }

  write(intent: Intent, look: number, input: Input): void {
    const scale = FULL / Math.max(Math.hypot(intent.x, intent.y), 1);
    input.x = Math.round(intent.x * scale);
    input.y = Math.round(intent.y * scale);
    input.turn = Math.round(within(intent.turn, -1, 1) * FULL);
    input.turns = intent.turn !== undefined;
    input.look = Math.fround(look);
    for (const name of this.buttons) input[name] = Reflect.get(intent, name) === true;
    for (const [name, least, most] of this.#ranges) {
      input[name] = Math.fround(within(Reflect.get(intent, name), least, most));
    }
  }

  /** An intent that is in range, whatever the input holds. Without an input, nothing is pressed. */
  read(input: Readonly<Partial<Input>> = {}): Intent {
    const [x, y] = [within(input.x, -FULL, FULL), within(input.y, -FULL, FULL)];
    const length = Math.max(Math.sqrt(x * x + y * y), FULL);
    const intent: Intent = { x: x / length, y: y / length };
    if (input.turns === true) intent.turn = within(input.turn, -FULL, FULL) / FULL;
    for (const name of this.buttons) Reflect.set(intent, name, input[name] === true);
    for (const [name, least, most] of this.#ranges) Reflect.set(intent, name, within(input[name], least, most));
    return intent;
  }
}

/** The angle by which an input's mouse look turns the hero. */
export function lookOf(input: Readonly<Partial<Input>>): number {
  return within(input.look, -Math.PI, Math.PI);
}

function within(value: unknown, least: number, most: number): number {
  return Math.min(Math.max(typeof value === 'number' && !Number.isNaN(value) ? value : 0, least), most) + 0;
}

function checkFields(fields: IntentFields): IntentFields {
  const names = Object.keys(fields);
  if (names.length > MOST_ADDED) refuse('The number of intents', `at most ${MOST_ADDED}`, names.length);
  for (const [name, kind] of Object.entries(fields)) {
    if (name in OWN_FIELDS)
      refuse('The name of an added intent', `none of ${Object.keys(OWN_FIELDS).join(', ')}`, name);
    const isRange = Array.isArray(kind) && kind.length === 2 && kind.every(Number.isFinite) && kind[0] <= kind[1];
    if (kind !== 'button' && !isRange) refuse(`intents.${name}`, `'button', or a range such as [-1, 1]`, kind);
  }
  return fields;
}
