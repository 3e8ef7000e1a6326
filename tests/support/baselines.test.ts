import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { Baselines } from './baselines.js';
import type { Picture } from './picture.js';

const GRASS = [60, 140, 70, 255];
const DARKER_GRASS = [50, 128, 62, 255];

let folder: string;
let baselines: Baselines;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'tileprism-baselines-'));
  baselines = new Baselines(folder);
  baselines.accept('meadow', meadow());
});

afterEach(() => rmSync(folder, { recursive: true }));

function meadow(width = 320, height = 200): Picture {
  return { width, height, data: Uint8Array.from({ length: width * height * 4 }, (_, index) => GRASS[index % 4]!) };
}

function patchedMeadow(width: number, height: number, colour = DARKER_GRASS) {
  const picture = meadow();
  for (let y = 32; y < 32 + height; y++) {
    for (let x = 48; x < 48 + width; x++) picture.data.set(colour, (y * picture.width + x) * 4);
  }
  return picture;
}

function pictures() {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.png'));
  return files.map((file) => file.replaceAll('\\', '/')).toSorted();
}

const readPng = (file: string) => PNG.sync.read(readFileSync(join(folder, file)));

test.each([
  ['one tile of a similar colour', patchedMeadow(16, 16), 256],
  ['a line one pixel wide', patchedMeadow(1, 12), 12],
  ['a transparent hole', patchedMeadow(4, 4, [60, 140, 70, 0]), 16],
])('%s fails', (_fault, picture, differentPixels) => {
  expect(baselines.check('meadow', picture)).toMatchObject({ matches: false, outcome: 'different', differentPixels });
});

test.each([
  ['the same picture', meadow()],
  ['a few stray pixels', patchedMeadow(2, 2)],
  ['a colour rounded the other way', patchedMeadow(100, 100, [61, 139, 71, 255])],
])('%s passes and leaves nothing behind', (_change, picture) => {
  expect(baselines.check('meadow', picture).matches).toBe(true);
  expect(pictures()).toEqual(['cases/meadow/expected.png']);
});

test('a missing baseline fails, and is not created', () => {
  const verdict = baselines.check('desert', meadow());
  expect(verdict).toMatchObject({ matches: false, outcome: 'missing' });
  expect(verdict.message).toContain('pnpm visual:accept');
  expect(pictures()).toEqual(['cases/meadow/expected.png', 'failures/desert/actual.png']);
});

test('a picture of another shape fails, though its bytes are the same', () => {
  const verdict = baselines.check('meadow', meadow(200, 320));
  expect(verdict).toMatchObject({ matches: false, outcome: 'wrong-size' });
  expect(verdict.message).toContain('is 200×320, but its baseline is 320×200');
});

test('a failure keeps the actual picture, and a diff that marks the place in red', () => {
  const actual = patchedMeadow(16, 16);
  baselines.check('meadow', actual);

  expect(readPng('failures/meadow/actual.png').data.equals(Buffer.from(actual.data))).toBe(true);
  const diff = readPng('failures/meadow/diff.png');
  const diffAt = (x: number, y: number) => [...diff.data.subarray((y * 320 + x) * 4).subarray(0, 3)];
  expect(diffAt(48, 32)).toEqual([255, 0, 0]);
  expect(diffAt(47, 32)).not.toEqual([255, 0, 0]);
});

test('a comparison writes nothing', () => {
  expect(baselines.compare('meadow', patchedMeadow(16, 16)).matches).toBe(false);
  expect(pictures()).toEqual(['cases/meadow/expected.png']);
});

test('accepting a change replaces the baseline and clears its failure', () => {
  baselines.check('meadow', patchedMeadow(16, 16));
  expect(baselines.accept('meadow', patchedMeadow(16, 16)).matches).toBe(true);
  expect(baselines.compare('meadow', meadow()).matches).toBe(false);
  expect(pictures()).toEqual(['cases/meadow/expected.png']);
});

test('accepting a picture that already matches leaves the baseline alone', () => {
  baselines.accept('meadow', patchedMeadow(2, 2));
  expect(baselines.compare('meadow', meadow()).differentPixels).toBe(0);
});

function stripedMeadow(): Picture {
  const picture = meadow();
  for (let pixel = 0; pixel < picture.width * picture.height; pixel += 80) picture.data.set(DARKER_GRASS, pixel * 4);
  return picture;
}

test.each([
  ['an edge that has moved by a pixel', patchedMeadow(1, 150), true],
  ['a wrong patch of 5 × 5 pixels', patchedMeadow(5, 5), false],
  ['thin lines over more than 1% of the picture', stripedMeadow(), false],
])('from another rasteriser, only moved edges match: %s', (_fault, picture, matches) => {
  expect(new Baselines(folder, 'other').compare('meadow', picture).matches).toBe(matches);
});
