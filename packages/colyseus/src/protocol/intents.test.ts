import { expect, test } from 'vitest';
import { IntentCodec } from './intents.js';

const classOf = (fields) => new IntentCodec(fields).Input;

test('rooms with the same intents share a class of inputs, as Colyseus forgets none', () => {
  expect(classOf({ fire: 'button' })).toBe(classOf({ fire: 'button' }));
  expect(classOf({ fire: 'button' })).not.toBe(classOf({ fire: [0, 1] }));
});
