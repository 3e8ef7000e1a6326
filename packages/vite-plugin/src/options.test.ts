import { expect, test } from 'vitest';
import { type PluginOptions, definesFor } from './options.js';

test('nothing is left out by default', () => {
  expect(definesFor({})).toEqual({});
  expect(definesFor({ snapshots: true, lighting: undefined })).toEqual({});
});

test.each([
  ['snapshots', 'TILEPRISM_SNAPSHOTS'],
  ['lighting', 'TILEPRISM_LIGHTING'],
  ['irregularTiles', 'TILEPRISM_IRREGULAR_TILES'],
  ['gridWalking', 'TILEPRISM_GRID_WALKING'],
  ['shadows', 'TILEPRISM_SHADOWS'],
  ['height', 'TILEPRISM_HEIGHT'],
  ['changingMaps', 'TILEPRISM_CHANGING_MAPS'],
])('%s: false defines %s', (option, global) => {
  expect(definesFor({ [option]: false })).toEqual({ [global]: 'false' });
});

test('a misspelt option is refused', () => {
  expect(() => definesFor({ snapshot: false } as PluginOptions)).toThrow('Write "snapshots"');
});

test.each(['no', 0, null])('an option of %j is refused', (value) => {
  expect(() => definesFor({ lighting: value } as never)).toThrow('lighting must be true or false');
});
