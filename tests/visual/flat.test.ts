import { Flip } from '@tileprism/core';
import { flat } from '@tileprism/render';
import { describe, expect, test } from 'vitest';
import { hueUnder, idOf, paintedMap, patchwork } from './fixtures/painted-map.js';
import { renderer, show } from './fixtures/stage.js';

const FIELD = patchwork(30, 20);
const field = () => paintedMap({ layers: [FIELD] });

test.each([1, 2, 3, 0.5])('at zoom %s every pixel shows the cell that arithmetic puts there', async (zoom) => {
  const { shoot } = await show(field(), flat(), { x: 202, y: 150, zoom });
  expect(shoot().mistakes((x, y) => hueUnder(FIELD, 202 + (x - 80) / zoom, 150 + (y - 60) / zoom))).toEqual([]);
});

test('at twice the pixel ratio it shows the same part of the map', async () => {
  const { shoot } = await show(field(), flat(), { x: 202, y: 150 });
  renderer.resize(160, 120, 2);
  expect(shoot().mistakes((x, y) => hueUnder(FIELD, 122 + x / 2, 90 + y / 2))).toEqual([]);
});

test('cells join up across the borders of the pages of a large map', async () => {
  const rows = patchwork(140, 140);
  const { shoot } = await show(paintedMap({ layers: [rows] }), flat(), { x: 2050, y: 2045 });
  expect(shoot().mistakes((x, y) => hueUnder(rows, 1970 + x, 1985 + y))).toEqual([]);
});

test.each([
  { where: 'in the middle', hero: [200, 150], corner: [120, 90] },
  { where: 'at the top left', hero: [10, 12], corner: [0, 0] },
  { where: 'at the bottom right', hero: [470, 310], corner: [320, 200] },
  { where: 'at the left edge', hero: [10, 150], corner: [0, 90] },
])('it follows a hero $where without showing past the map', async ({ hero: [heroX, heroY], corner: [left, top] }) => {
  const { view, spawnAt, shoot } = await show(field(), flat());
  view.camera.follow(spawnAt(heroX, heroY));
  const isHero = (x, y) => Math.abs(left + x - heroX) < 4 && Math.abs(top + y - heroY) < 4;
  expect(shoot().mistakes((x, y) => (isHero(x, y) ? 'm' : hueUnder(FIELD, left + x, top + y)))).toEqual([]);
});

test('a map smaller than the view is centred, unless the view is unbounded', async () => {
  const { view, shoot } = await show(paintedMap({ layers: [['rr', 'rr']] }), flat(), { x: 0, y: 0 });
  expect(shoot().find('r')).toMatchObject({ left: 64, top: 44, right: 96, bottom: 76 });
  view.projection = flat({ bounded: false });
  expect(shoot().find('r')).toMatchObject({ left: 80, top: 60, right: 112, bottom: 92 });
});

test.each([
  ['no flip', 0, 'rgby'],
  ['a horizontal flip', Flip.horizontal, 'gryb'],
  ['a vertical flip', Flip.vertical, 'byrg'],
  ['a diagonal flip', Flip.diagonal, 'rbgy'],
  ['a half turn', Flip.horizontal | Flip.vertical, 'ybgr'],
  ['a quarter turn clockwise', Flip.diagonal | Flip.horizontal, 'bryg'],
  ['a quarter turn anticlockwise', Flip.diagonal | Flip.vertical, 'gyrb'],
  ['all three flips', Flip.diagonal | Flip.horizontal | Flip.vertical, 'ygbr'],
])('a tile with %s has its quarters where Tiled puts them', async (_, flips, quarters) => {
  const { world, shoot } = await show(paintedMap({ layers: [['.']] }), flat());
  world.map.layer('layer 0').set(0, 0, idOf('q'), flips);
  const shot = shoot();
  expect([56, 64].flatMap((y) => [76, 84].map((x) => shot.hueAt(x, y))).join('')).toBe(quarters);
});

test('layers cover each other in order, however many there are and whatever was drawn before', async () => {
  for (const count of [1, 2, 5, 6]) {
    const layers = Array.from('rgbymw'.slice(0, count), (hue, index) => ['.'.repeat(index).padEnd(6, hue)]);
    const { shoot } = await show(paintedMap({ layers }), flat());
    const shot = shoot();
    const seen = [0, 1, 2, 3, 4, 5].map((column) => shot.hueAt(40 + 16 * column, 60)).join('');
    expect(seen).toBe('rgbymw'.slice(0, count).padEnd(6, 'rgbymw'[count - 1]));
  }
});

test("a layer's holes, opacity, tint, offset and visibility show", async () => {
  const layers = [
    ['rrrrr'],
    ['h....'],
    { rows: ['.b...'], opacity: 0.25 },
    { rows: ['..w..'], tintcolor: '#00ff00' },
    { rows: ['...b.'], visible: false },
    { rows: ['y....'], offsetx: 64, offsety: -20 },
  ];
  const shot = (await show(paintedMap({ layers }), flat())).shoot();
  expect([shot.hueAt(44, 56), shot.hueAt(52, 56), shot.hueAt(80, 60), shot.hueAt(96, 60)]).toEqual([
    'c',
    'r',
    'g',
    'r',
  ]);
  expect(shot.rgbAt(64, 60)).toEqual([191, 0, 64]);
  expect(shot.find('y')).toMatchObject({ left: 104, top: 32, right: 120, bottom: 48 });
});

test('an actor passes behind and in front of an upright tile, and under a ceiling', async () => {
  const { spawnAt, shoot } = await show(
    paintedMap({
      layers: [
        ['www', 'www', 'www'],
        ['...', '.u.', '..^'],
      ],
    }),
    flat(),
  );
  const hero = spawnAt(24, 18);
  expect(shoot().find('m').count).toBe(8 * 2);
  hero.y = 28;
  expect(shoot().find('m').count).toBe(8 * 8);
  Object.assign(hero, { x: 36, y: 36 });
  expect(shoot().find('m').count).toBe(0);
});

test('a tile object stands on its bottom-left corner, at its own size', async () => {
  const objects = [{ id: 1, gid: idOf('c'), x: 10, y: 40, width: 20, height: 30 }];
  const layers = [['www', 'www', 'www'], { type: 'objectgroup', objects }];
  const { shoot } = await show(paintedMap({ layers }), flat());
  expect(shoot().find('c')).toEqual({ count: 600, left: 66, top: 46, right: 86, bottom: 76 });
});

describe.each([
  { orientation: 'orthogonal', lifted: { x: 8, y: -8 } },
  { orientation: 'isometric', lifted: { x: -8, y: -8 } },
])('a layer with an offset, on an $orientation map,', ({ orientation, lifted }) => {
  const showLifted = () =>
    show(paintedMap({ layers: [['ww', 'ww'], { rows: ['r.', '..'], offsety: -16 }], orientation }), flat());

  test("picks a tile's own cell, and the point of the world under the pointer", async () => {
    const { view } = await showLifted();
    const { x, y } = view.toScreen({ x: 8, y: 8 });
    const [east, south] = [lifted.x, lifted.y].map((pixels) => expect.closeTo(pixels, 6));
    expect(view.pick(x, y - 16)).toEqual({ x: east, y: south, z: 0, column: 0, row: 0 });
  });

  test('picks nothing where an empty cell juts out of the map', async () => {
    const { view } = await showLifted();
    const { x, y } = view.toScreen({ x: 24, y: 8 });
    expect(view.pick(x, y - 16)).toBeNull();
  });
});

test("shifts a layer with parallax by its share of the way from the map's parallax origin", async () => {
  const layers = [{ rows: FIELD, parallaxx: 0.5, parallaxy: 0.75 }];
  const { shoot } = await show(paintedMap({ layers, parallaxOrigin: { x: 100, y: 40 } }), flat(), { x: 240, y: 160 });
  const shift = { x: (240 - 100) * 0.5, y: (160 - 40) * 0.25 };
  expect(shoot().mistakes((x, y) => hueUnder(FIELD, x + 160 - shift.x, y + 100 - shift.y))).toEqual([]);
});
