import { expect, it } from 'vitest';
import { nearestName } from './near-miss.js';

// prettier-ignore
const NAMES = [
  'x', 'vx', 'fps', 'mask', 'rows', 'layer', 'light', 'height', 'colour', 'centre', 'gravity', 'behaviour', 'oneWay',
  'flipX', 'flipY', 'colourKey', 'cornerCorrection',
];

it.each([
  ['X', 'x'],
  ['oneway', 'oneWay'],
  ['ONE_WAY', 'oneWay'],
  ['one-way', 'oneWay'],
  ['flipy', 'flipY'],
  ['color', 'colour'],
  ['colors', 'colour'],
  ['color_key', 'colourKey'],
  ['behavior', 'behaviour'],
  ['center', 'centre'],
  ['row', 'rows'],
  ['layers', 'layer'],
  ['fsp', 'fps'],
  ['maks', 'mask'],
  ['msk', 'mask'],
  ['alyer', 'layer'],
  ['heigth', 'height'],
  ['hight', 'height'],
  ['gravty', 'gravity'],
  ['gravitty', 'gravity'],
  ['gravety', 'gravity'],
  ['ravity', 'gravity'],
  ['conerCorection', 'cornerCorrection'],
])('takes %s for %s', (key, meant) => {
  expect(nearestName(key, NAMES)).toBe(meant);
});

it.each(['', 'z', 'vz', 'dx', 'fs', 'mark', 'player', 'weight', 'right', 'gravel', 'grvty', 'corner', 'constructor'])(
  'takes "%s" for another word',
  (key) => {
    expect(nearestName(key, NAMES)).toBeUndefined();
  },
);
