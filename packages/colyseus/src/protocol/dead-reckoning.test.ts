import { Decoder, Encoder } from '@colyseus/schema';
import { expect, test } from 'vitest';
import { Reckoner, placeAt } from './dead-reckoning.js';
import { Replica } from './state.js';

/** Sends a path, and returns the largest error that the receiver has and how many patches held anything. */
function send(path) {
  const [sent, received] = [new Replica(), new Replica()];
  const [encoder, decoder, reckoner] = [new Encoder(sent), new Decoder(received), new Reckoner(sent)];
  let [error, patches] = [0, 0];
  for (let patch = 1; patch <= 200; patch++) {
    const [x, y] = path(patch);
    reckoner.follow({ x, y, z: 0 }, patch);
    patches += Number(encoder.hasChanges);
    decoder.decode(encoder.encode());
    encoder.discardChanges();
    const shown = placeAt(received, patch);
    error = Math.max(error, Math.abs(shown.x - x), Math.abs(shown.y - y));
  }
  return { error, patches };
}

test.each([
  ['stands', () => [7.3, -2], 1],
  ['goes straight', (patch) => [90_000 + patch * 1.1, -patch / 3], 3],
  ['stops', (patch) => [Math.min(patch, 50) * 4.5, 0], 4],
  ['goes round', (patch) => [50 * Math.cos(patch / 9), 50 * Math.sin(patch / 9)], 200],
])('an actor that %s is never more than an eighth of a pixel off', (_name, path, patches) => {
  const result = send(path);
  expect(result.error).toBeLessThanOrEqual(1 / 8);
  expect(result.patches).toBe(patches);
});
