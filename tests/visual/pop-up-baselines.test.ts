import { diorama, mode7, raycast } from '@tileprism/render';
import { expect, test } from 'vitest';
import { drawnMap } from '../support/art/drawn-map.js';
import { FROM_THE_SIDE, LEVEL } from '../support/art/platformer.js';
import { INDOORS, ROOM } from '../support/art/room.js';
import { BAKED, LAYERED, TOWN } from '../support/art/town.js';
import { FROM_ABOVE, YARD } from '../support/art/yard.js';
import { shareReturned } from '../support/reprojection.js';
import { expectBaseline } from './baseline.js';
import { BARE, renderer } from './fixtures/stage.js';
import { NORTH, showLarge } from './fixtures/town.js';

const MAPS = {
  town: () => drawnMap(LAYERED, TOWN),
  'baked town': () => drawnMap(BAKED, TOWN),
  room: () => drawnMap(INDOORS, ROOM),
  yard: () => drawnMap(FROM_ABOVE, YARD),
  level: () => drawnMap(FROM_THE_SIDE, LEVEL),
};

test.each([
  ['pop-up-town', 'town', diorama({ ...BARE, heading: NORTH + 0.4 }), { x: 270, y: 190 }],
  ['pop-up-town-from-behind', 'baked town', diorama({ ...BARE, heading: 2.1, cells: 11 }), { x: 330, y: 240 }],
  ['pop-up-town-mode7', 'town', mode7(), { x: 190, y: 290, heading: NORTH - 0.25 }],
  ['pop-up-town-raycast', 'town', raycast(), { x: 215, y: 352, heading: NORTH + 0.25 }],
  ['pop-up-room', 'room', diorama({ ...BARE, heading: NORTH + 0.35, cells: 11 }), { x: 128, y: 108 }],
  ['pop-up-yard', 'yard', diorama({ ...BARE, heading: NORTH - 0.5, cells: 11 }), { x: 140, y: 96 }],
  ['pop-up-level', 'level', diorama({ ...BARE, cells: 11 }), { x: 290, y: 116 }],
] as const)('%s looks as its baseline does', async (name, map, projection, camera) => {
  const { shoot } = await showLarge(MAPS[map](), projection, camera);
  await expectBaseline(name, shoot());
});

test.each(['town', 'baked town', 'room', 'yard'] as const)(
  "from the art's own angle, the %s gives back nine tenths of its flat picture",
  async (name) => {
    expect(await shareReturned(renderer, await MAPS[name](), { x: 0, y: 0 })).toBeGreaterThanOrEqual(0.9);
  },
);
