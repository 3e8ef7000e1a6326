import type { TileMap } from '@tileprism/core';
import { type Ray, flat, voxel } from '@tileprism/render';
import { AlphaFilter, Container, RenderTexture, Sprite } from 'pixi.js';
import { describe, expect, test } from 'vitest';
import { bareMap, changedPixels, eyeAt, flying, noise, raised } from './fixtures/landscape.js';
import { CELL, idOf, paintedMap, patchwork } from './fixtures/painted-map.js';
import { HUES } from './fixtures/shot.js';
import { HEIGHT, WIDTH, renderer, shoot as shootStage, show } from './fixtures/stage.js';

const MAGENTA = { ramp: [{ z: 0, colour: HUES.m }], cliff: HUES.m };
const near = (values: number[]) => values.map((value) => expect.closeTo(value, -0.7));
const steps = (column: number, row: number) => 12 * Math.floor(5 * noise(column, row)) - 20;

/** The nearest column that a ray enters, found by trying every one as a box. */
function firstColumn(map: TileMap, { origin, direction }: Ray) {
  const { bounds, grid } = map;
  let first;
  for (let row = bounds.row; row < bounds.row + bounds.rows; row++) {
    for (let column = bounds.column; column < bounds.column + bounds.columns; column++) {
      const top = map.elevationAt(column, row);
      const slabs = [
        { axis: 'x', from: column * grid.cellWidth, to: (column + 1) * grid.cellWidth, faces: ['west', 'east'] },
        { axis: 'y', from: row * grid.cellHeight, to: (row + 1) * grid.cellHeight, faces: ['north', 'south'] },
        { axis: 'z', from: map.elevation.lowest - 1e-6, to: top, faces: ['bottom', 'top'] },
      ];
      let [entry, exit, face] = [0, Infinity, ''];
      for (const { axis, from, to, faces } of slabs) {
        const ends = [(from - origin[axis]) / direction[axis], (to - origin[axis]) / direction[axis]];
        if (Math.min(...ends) > entry) [entry, face] = [Math.min(...ends), faces[ends[0] < ends[1] ? 0 : 1]];
        exit = Math.min(exit, Math.max(...ends));
      }
      if (entry < exit && entry < (first?.t ?? Infinity)) first = { t: entry, column, row, face, top };
    }
  }
  const along = (axis: string) => origin[axis] + direction[axis] * first.t;
  return first && { ...first, x: along('x'), y: along('y'), z: along('z') };
}

function asPicked({ x, y, z, column, row, face }) {
  return { x: expect.closeTo(x, 6), y: expect.closeTo(y, 6), z: expect.closeTo(z, 6), column, row, face };
}

const ROWS = patchwork(7, 6).with(2, 'r..gb.c');
const MAPS = {
  square: () => paintedMap({ layers: [ROWS] }),
  oblong: () => paintedMap({ layers: [ROWS], tileWidth: 26 }),
  isometric: () => paintedMap({ layers: [ROWS], orientation: 'isometric' }),
};
const POSES = [
  { heading: 0.2, tilt: 0.5, roll: 0 },
  { heading: 2, tilt: 0.2, roll: 0.6 },
  { heading: -2.4, tilt: 0.9, roll: -2 },
  { heading: -1, tilt: Math.PI / 2, roll: 0 },
];

describe.each(Object.keys(MAPS))('on %s cells', (kind) => {
  test.each(POSES)('picture and pick show the first column on each ray: %o', async ({ heading, tilt, roll }) => {
    const projection = flying({ ...MAGENTA, eye: 'chase', bounded: false, distance: 6, tilt });
    const camera = { x: 57, y: 43, z: 30, heading, roll };
    const { view, world, shoot } = await show(raised(MAPS[kind](), steps), projection, camera);
    const shot = shoot();
    const { lens } = view;
    const hueOf = (x: number, y: number): string => {
      const ray = lens.ray(x, y);
      const hit = firstColumn(world.map, ray);
      if (!hit) return ray.direction.z > 0 ? 'o' : ' ';
      const tile = ROWS[hit.row][hit.column].replace('.', 'm');
      // The fringe is ragged.
      return hit.top - hit.z < CELL / 4 ? tile : hit.top - hit.z > CELL / 2 ? 'm' : '?';
    };
    let [judged, picked] = [0, 0];
    for (let y = 1.5; y < HEIGHT; y += 5) {
      for (let x = 1.5; x < WIDTH; x += 5) {
        const hit = firstColumn(world.map, lens.ray(x, y));
        expect(view.pick(x, y)).toEqual(hit ? asPicked(hit) : null);
        if (hit) picked++;
        const hue = hueOf(x, y);
        if (hue === '?' || [-1, 1].some((away) => hueOf(x + away, y) !== hue || hueOf(x, y + away) !== hue)) continue;
        expect(shot.hueAt(x, y), `at ${x}, ${y}`).toBe(hue);
        if (hit) judged++;
      }
    }
    expect(judged).toBeGreaterThan(Math.max(picked / 3, 40));
  });
});

test('a level map looks from straight above as it does in the flat view', async () => {
  const map = paintedMap({ layers: [patchwork(12, 12), Array(12).fill('.h'.repeat(6))] });
  // From 60 pixels up, a right angle spans the view's 120.
  const camera = { x: 96, y: 96, z: 60, heading: -Math.PI / 2, pitch: -Math.PI / 2 };
  const { view, shoot } = await show(map, flying({ fieldOfView: Math.PI / 2 }), camera);
  const fromAbove = shoot();
  view.projection = flat();
  view.camera.z = 0;
  expect(changedPixels(fromAbove, shoot())).toBe(0);
});

describe('the tops', () => {
  const above = eyeAt(1.5, 1.5, 6, 0, -Math.PI / 2);
  const middle = (shot) => shot.rgbAt(WIDTH / 2, HEIGHT / 2);
  const ramp = [
    { z: -10, colour: 0x000080 },
    { z: 10, colour: 0xff0000 },
    { z: 50, colour: 0xffff00 },
  ];

  test.each([
    [-30, [0, 0, 128]],
    [0, [128, 0, 64]],
    [20, [255, 64, 0]],
    [70, [255, 255, 0]],
  ])('of a map without art have the colour of the ramp at %s', async (z, rgb) => {
    const { shoot } = await show(bareMap(3, 3, z), flying({ ramp }), above);
    expect(middle(shoot())).toEqual(near(rgb));
  });

  test('wear the ramp instead of their tiles on request', async () => {
    const { view, shoot } = await show(
      raised(paintedMap({ layers: [patchwork(3, 3).with(1, 'ccc')] }), 10),
      flying({ ramp }),
      above,
    );
    expect(middle(shoot())).toEqual([0, 255, 255]);
    view.projection = flying({ ramp, cover: 'ramp' });
    expect(middle(shoot())).toEqual([255, 0, 0]);
  });

  test('follow edits and animation on the next frame', async () => {
    const { world, shoot } = await show(raised(paintedMap({ layers: [['www', 'www', 'www']] }), 10), flying(), above);
    const hues = [shoot().hueAt(80, 60)];
    for (const change of [
      () => world.map.tileLayers[0].set(1, 1, idOf('a')),
      () => Array.from({ length: 40 }, () => world.step()),
      () => world.map.tileLayers[0].set(1, 1, 0),
    ]) {
      change();
      hues.push(shoot().hueAt(80, 60));
    }
    expect(hues).toEqual(['w', 'r', 'b', 'g']);
  });
});

test('the side towards the sun is the brighter, and a sun of no strength shades nothing', async () => {
  const tower = (column: number, row: number) => (column === 4 && row === 2 ? 64 : 0);
  const { view, shoot } = await show(bareMap(9, 5, tower), flying(), eyeAt(1, 2.5, 3.9));
  const westSide = (sun) => {
    view.projection = flying({ sun });
    return shoot().rgbAt(80, 60)[1];
  };
  expect(westSide({ heading: Math.PI })).toBeGreaterThan(westSide({ heading: Math.PI / 2 }) + 30);
  expect(westSide({ heading: Math.PI / 2 })).toBeGreaterThan(westSide({ heading: 0 }) + 30);
  expect(westSide({ strength: 0 })).toBe(255);
});

test('an infinite map shows what it grows by, west and north of its origin', async () => {
  const map = await paintedMap({ layers: [['rr', 'rr']], infinite: true });
  const { view, shoot } = await show(
    map,
    flying({ eye: 'chase', bounded: false, tilt: Math.PI / 2 }),
    eyeAt(-40.5, -3.5, 0),
  );
  const before = shoot().hueAt(80, 60);
  map.tileLayers[0].set(-41, -4, idOf('b'));
  map.setElevation(-41, -4, 9);
  expect([before, shoot().hueAt(80, 60)]).toEqual([' ', 'b']);
  expect(view.pick(80, 60)).toMatchObject({ column: -41, row: -4, z: 9, face: 'top' });
});

test('the picture is the same in a texture and in a mirror, where triangles wind the other way', async () => {
  const { view, stage, shoot } = await show(bareMap(12, 12, steps), flying(), eyeAt(1, 1, 5, 0.8, -0.7));
  const direct = shoot();
  const texture = RenderTexture.create({ width: WIDTH, height: HEIGHT });
  view.scale.x = -1;
  view.x = WIDTH;
  renderer.render({ container: stage, target: texture });
  const copy = new Container({ children: [new Sprite({ texture, x: WIDTH, scale: { x: -1, y: 1 } })] });
  expect(direct.find('g').count).toBeGreaterThan((WIDTH * HEIGHT) / 2);
  expect(changedPixels(direct, shootStage(copy))).toBeLessThan(20);
  copy.destroy({ children: true, texture: true, textureSource: true });
});

test('a small view keeps to its rectangle, and looks the same under a filter', async () => {
  const { view, shoot } = await show(bareMap(24, 24, steps), flying(), eyeAt(12, 12, 5, 0.8, -1.5));
  view.resize(70, 50);
  view.position.set(30, 20);
  const direct = shoot();
  expect(direct.find('g')).toEqual({ count: 3500, left: 30, top: 20, right: 100, bottom: 70 });
  view.filters = [new AlphaFilter()];
  expect(changedPixels(direct, shoot())).toBeLessThan(30);
});

test('the distance fades into the haze, and hills at the end of the range into the sky', async () => {
  const wall = (column: number) => (column === 30 ? 400 : 0);
  const { view, shoot } = await show(bareMap(32, 64, wall), flying(), eyeAt(0.5, 32, 1));
  const seenWithin = (range: number) => {
    view.projection = flying({ range, fogStart: 0.25, haze: 0xffffff, sky: HUES.b, sun: { strength: 0 } });
    return shoot().rgbAt(80, 10);
  };
  const [clear, hazy, faint, gone] = [200, 36, 29.6, 29].map(seenWithin);
  expect([clear[0], clear[2]]).toEqual([0, 0]);
  expect(hazy[0]).toBeGreaterThan(180);
  expect(faint).toEqual(gone.map((value) => expect.closeTo(value, -1.3)));
  expect(gone[0]).toBeLessThan(40);
});

test('a lamp lights the top that it stands on, and the night darkens the rest', async () => {
  const projection = flying({ ramp: [{ z: 0, colour: HUES.w }] });
  const { view, spawnAt, shoot } = await show(bareMap(340, 20, 40), projection, eyeAt(330, 10, 12, 0, -Math.PI / 2));
  view.ambient = 0x000040;
  spawnAt(328 * CELL, 8 * CELL, { light: { colour: HUES.r, radius: 48 } });
  const colourAt = (column: number, row: number) => {
    const { x, y } = view.toScreen({ x: column * CELL, y: row * CELL, z: 40 });
    return shoot().rgbAt(x, y);
  };
  expect(colourAt(328.7, 8)[0]).toBeGreaterThan(200);
  expect(colourAt(332, 12)).toEqual(near([0, 0, 0x40]));
});

describe('water', () => {
  // A shore that drops by half a cell in each column, and is level with the water in column 2.
  const shore = (column: number) => 16 - 8 * column;
  const water = { z: 0, shallow: HUES.c, deep: HUES.b, clarity: 2 };
  const white = { water, ramp: [{ z: 0, colour: HUES.w }], cliff: HUES.w, sun: { strength: 0 } };
  const showShore = () => show(bareMap(14, 9, shore), flying(white), eyeAt(7, 4.5, 9, -Math.PI / 2, -Math.PI / 2));

  test('leaves ground at its level dry, and goes from the shallow colour to the deep one', async () => {
    const { view, shoot } = await showShore();
    const shot = shoot();
    const [dry, ...wet] = [2.5, 3.5, 4.5, 6.5, 12.5, 14.8].map((column) => {
      const { x, y } = view.toScreen({ x: column * CELL, y: 4.5 * CELL, z: 0 });
      return shot.rgbAt(x, y);
    });
    const greens = wet.map(([, green]) => green);
    expect(dry).toEqual([255, 255, 255]);
    expect(wet[0][0]).toBeLessThan(60);
    expect(greens[0]).toBeGreaterThan(greens[1] + 30);
    expect(greens[1]).toBeGreaterThan(greens[2] + 15);
    for (const [red, green, blue] of wet.slice(3))
      expect([red < 5, green < 50, blue > 250]).toEqual([true, true, true]);
  });

  test('is picked at its surface, over the map only', async () => {
    const { view } = await showShore();
    const pickAt = (column: number) => {
      const { x, y } = view.toScreen({ x: column * CELL, y: 4.5 * CELL, z: 0 });
      return view.pick(x, y);
    };
    const point = (column: number) => ({
      x: expect.closeTo(column * CELL),
      y: expect.closeTo(72),
      z: 0,
      row: 4,
      face: 'top',
    });
    expect(pickAt(2.5)).toEqual({ ...point(2.5), column: 2 });
    expect(pickAt(11.5)).toEqual({ ...point(11.5), column: 11, water: true });
    expect(pickAt(14.8)).toBeNull();
  });

  test('hides what stands in it up to its surface', async () => {
    const { view, spawnAt, shoot } = await show(bareMap(9, 9, -8), flying(white), eyeAt(1, 4.5, 0.6));
    const wader = spawnAt(72, 72, { width: 16, height: 16 });
    const [above, below] = [3, -3].map((z) => view.toScreen({ x: wader.x, y: 76, z }));
    const shot = shoot();
    expect([shot.hueAt(above.x, above.y), view.pick(above.x, above.y).actor]).toEqual(['m', wader]);
    expect(shot.hueAt(below.x, below.y)).not.toBe('m');
    expect(view.pick(below.x, below.y).water).toBe(true);
  });

  test('surrounds an eye that dives, which picks the bed', async () => {
    const { view, shoot } = await show(bareMap(40, 9, -64), flying(white), eyeAt(1, 4.5, -2));
    const shot = shoot();
    expect([shot.hueAt(80, 10), shot.hueAt(80, 66)]).toEqual(['b', 'b']);
    expect(shot.rgbAt(80, 115)[0]).toBeGreaterThan(60);
    expect(view.pick(80, 115)).toEqual(expect.not.objectContaining({ water: true }));
    expect(view.pick(80, 115).z).toBe(-64);
  });
});

test('a staggered map is refused by name', async () => {
  const { view } = await show(paintedMap({ layers: [['w']], orientation: 'staggered' as never }), flat());
  expect(() => (view.projection = voxel())).toThrow('voxel() cannot show a staggered map');
});

test.each([
  ['ramp', { ramp: [] }],
  ['ramp', { ramp: 'green' }],
  ['ramp[0].z', { ramp: [0xff0000] }],
  ['ramp[0].colour', { ramp: [{ z: 0, colour: '#fff' }] }],
  [
    'ramp[1].z',
    {
      ramp: [
        { z: 5, colour: 0 },
        { z: 5, colour: 0 },
      ],
    },
  ],
  ['sun', { sun: 1 }],
  ['sun.heading', { sun: { heading: Number.NaN } }],
  ['sun.altitude', { sun: { altitude: 45 } }],
  ['sun.strength', { sun: { strength: -1 } }],
  ['water', { water: true }],
  ['water.z', { water: {} }],
  ['water.deep', { water: { z: 0, deep: 'blue' } }],
  ['water.clarity', { water: { z: 0, clarity: 0 } }],
  ['cover', { cover: 'grass' }],
  ['detail', { detail: 8 }],
  ['cliff', { cliff: -1 }],
  ['range', { range: 5000 }],
  ['beyond', { beyond: 'repeat' }],
])('a bad %s is refused by name', (name, options) => {
  expect(() => voxel(options as never)).toThrow(`${name} must be`);
});
