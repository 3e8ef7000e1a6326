import { diorama, flat, isometric, mode7, raycast, voxel } from '@tileprism/render';
import { loadPopUp } from '@tileprism/render/pop-up';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PopUp } from '../../packages/render/src/pop-up/model/pop-up.js';
import { drawnMap, filesOf, loadFiles, tileKeyOf } from '../support/art/drawn-map.js';
import { EARTH, FROM_THE_SIDE, HILL, LEVEL, REEDS, SKY } from '../support/art/platformer.js';
import { INDOORS, ROOM } from '../support/art/room.js';
import { linesOf } from '../support/art/survey.js';
import { BAKED, FLAGS, LAYERED, TOWN, WATER, townOf } from '../support/art/town.js';
import { countGlCalls } from '../support/gl-counts.js';
import type { Shot } from './fixtures/shot.js';
import { BARE, renderer } from './fixtures/stage.js';
import { NORTH, WIDE, pixelsWhere, showLarge, shows, town } from './fixtures/town.js';

/** Gives the chunks that have popped up since it was last called, as `x,y`. */
function watchChunks(): () => string[] {
  const spy = vi.spyOn(PopUp.prototype, 'chunk');
  onTestFinished(() => spy.mockRestore());
  return () => {
    const chunks = spy.mock.calls.map(String);
    spy.mockClear();
    return chunks;
  };
}

const differences = (a: Shot, b: Shot) => a.data.filter((level, at) => level !== b.data[at]).length;

test.each([
  ['on layers', LAYERED],
  ['on one layer', BAKED],
])('an edit to a town %s shows in the next frame, and redoes only the chunks near it', async (_, style) => {
  const rows = townOf(64);
  // The western house goes, and a tree grows where its door was.
  const edited = rows.map((row, at) =>
    at >= 14 && at <= 16 ? `...${at > 14 ? '..TT.' : '.....'}${row.slice(8)}` : row,
  );
  const camera = { x: 150, y: 260 };
  const wanted = await showLarge(town(style, edited), diorama(), camera);
  const { world, shoot } = await showLarge(town(style, rows), diorama(), camera);
  const fresh = wanted.shoot();
  expect(differences(shoot(), fresh)).toBeGreaterThan(1000);

  const popped = watchChunks();
  world.map.tileLayers.forEach((layer, index) => {
    for (let at = 0; at < 20; at++) {
      const cell = [3 + (at % 5), 13 + Math.floor(at / 5)] as const;
      layer.set(...cell, wanted.world.map.tileLayers[index].get(...cell));
    }
  });
  expect(differences(shoot(), fresh)).toBe(0);
  expect(popped().toSorted()).toEqual(['0,0', '0,1']);
});

test('of a vast map that is mostly empty, only the painted corner is read', async () => {
  const vast = Array.from({ length: 512 }, (_, row) => (TOWN[row] ?? '').padEnd(512, '.'));
  const { Ground: _ground, ...layers } = LAYERED.layers;
  const map = await drawnMap({ ...LAYERED, layers }, vast);
  const popped = watchChunks();
  await showLarge(map, isometric(), { x: 256, y: 256, zoom: 1 / 64 });
  const chunks = popped();
  expect(chunks).toContain('1,1');
  expect(chunks.length).toBeLessThanOrEqual(16);
});

test('a flag that stands and water that lies both animate, and no chunk is redone', async () => {
  const { world, shoot } = await showLarge(town(), diorama({ ...BARE, cells: 11 }), { x: 350, y: 220 });
  const popped = watchChunks();
  const framesShown = () => {
    const shot = shoot();
    const hasExactly =
      (rgb: number) =>
      ({ x, y }) =>
        shot.rgbAt(x, y).join() === [rgb >> 16, (rgb >> 8) & 255, rgb & 255].join();
    return [FLAGS, WATER].map((colours) => colours.map((rgb) => pixelsWhere(shot, hasExactly(rgb)).length > 60));
  };
  expect(framesShown()).toEqual([
    [true, false],
    [true, false],
  ]);
  for (let tick = 0; tick < 31; tick++) world.step();
  expect(framesShown()).toEqual([
    [false, true],
    [false, true],
  ]);
  expect(popped()).toEqual([]);
});

test('the flat picture is the same after a raised view has stood it up', async () => {
  const { view, shoot } = await showLarge(town(BAKED), flat(), { x: 250, y: 230 });
  const before = shoot();
  view.projection = diorama();
  expect(differences(shoot(), before)).toBeGreaterThan(1000);
  view.projection = flat();
  expect(differences(shoot(), before)).toBe(0);
});

test("a tree's painted shadow stays on the ground, and its trunk does not", async () => {
  const { view, shoot } = await showLarge(town(), diorama({ ...BARE, cells: 5, heading: -NORTH, tilt: 1.2 }), {
    x: 192,
    y: 120,
  });
  const shot = shoot();
  const greenAt = (x: number, y: number) => {
    const point = view.toScreen({ x, y })!;
    const [red, green] = shot.rgbAt(point.x, point.y);
    return green > red ? green : 0;
  };
  // The shadow takes a quarter off grass whose green is from 164 to 202.
  expect(greenAt(184, 123)).toBeGreaterThan(120);
  expect(greenAt(184, 123)).toBeLessThan(155);
  expect(greenAt(192, 117)).toBeGreaterThan(160);
});

test('a tile whose author has given it a height is a block of that height among the things', async () => {
  const tiles = { [tileKeyOf(BAKED, 'S')]: { height: 40 } };
  const { view } = await showLarge(drawnMap(BAKED, TOWN, { guess: { tiles } }), diorama(), { x: 136, y: 280 });
  const [top, door] = [
    { x: 136, y: 280, z: 40 },
    { x: 88, y: 272, z: 10 },
  ].map((point) => {
    const { x, y } = view.toScreen(point)!;
    return view.pick(x, y);
  });
  expect(top).toMatchObject({ column: 8, row: 17, face: 'top', z: expect.closeTo(40) });
  expect(door?.thing?.kind).toBe('building');
});

test.each([diorama(), mode7(), raycast()])('in $name, a room has black above it and no sky', async (projection) => {
  const { shoot } = await showLarge(drawnMap(INDOORS, ROOM), projection, { x: 150, y: 180, heading: NORTH });
  const shot = shoot();
  expect([0, WIDE / 2, WIDE - 1].map((x) => shot.hueAt(x, 0))).toEqual([' ', ' ', ' ']);
  expect(shot.hueAt(WIDE / 2, 140)).not.toBe(' ');
});

test.each([diorama({ heading: 'camera' }), isometric(), mode7(), raycast(), voxel({ range: 64 })])(
  'a walk through a town takes at most 50 draws a frame in $name',
  async (projection) => {
    const { view, stage, world, spawnAt } = await showLarge(town(LAYERED, townOf(64)), projection, { x: 60, y: 218 });
    const hero = spawnAt(60, 218, { heading: NORTH });
    view.camera.follow(hero);
    const counter = countGlCalls(renderer.gl);
    onTestFinished(() => counter.stop());
    for (let frame = 0; frame < 6; frame++) {
      renderer.render(stage);
      expect(counter.take().draws).toSatisfy((draws: number) => draws > 0 && draws <= 50);
      for (let tick = 0; tick < 16; tick++) world.step();
      Object.assign(hero, { x: hero.x + 102, heading: hero.heading + 1.1 });
    }
  },
);

test.each([
  ['town', BAKED, TOWN],
  ['room', INDOORS, ROOM],
])('a worker gives the %s the same geometry as the page does', async (_, style, plan) => {
  const files = filesOf(style, plan);
  const worker = new Worker(new URL('./fixtures/pop-up-worker.ts', import.meta.url), { type: 'module' });
  onTestFinished(() => worker.terminate());
  const answer = new Promise((resolve, reject) => {
    worker.addEventListener('message', ({ data }) => resolve(data));
    worker.addEventListener('error', ({ message }) => reject(new Error(message)));
  });
  worker.postMessage(files, []);
  const own = linesOf((await loadPopUp(await loadFiles(files))).geometry());
  expect(own.length).toBeGreaterThan(50);
  expect(await answer).toEqual(own);
});

test.each([diorama(BARE), mode7(), raycast(), voxel(), isometric()])(
  'a platformer stands upright in $name',
  async (projection) => {
    const { view, shoot } = await showLarge(
      drawnMap(FROM_THE_SIDE, LEVEL),
      projection,
      { x: 200, y: 140 },
      { gravity: 600 },
    );
    const [corner, right, below] = [
      [180, 140],
      [220, 140],
      [180, 180],
    ].map(([x, y]) => view.toScreen({ x, y })!);
    const side = right.x - corner.x;
    expect(side).toBeGreaterThan(20);
    expect([right.y, below.x, below.y]).toEqual([corner.y, corner.x, corner.y + side].map((at) => expect.closeTo(at)));
    const shot = shoot();
    expect(shows(shot, corner, SKY)).toBe(true);
    expect(pixelsWhere(shot, (point) => point.y > below.y && shows(shot, point, EARTH)).length).toBeGreaterThan(1000);
    expect(view.pick(below.x, below.y)).toMatchObject({ column: 11, row: 11 });
  },
);

test("a platformer's background slides by slower than its ground, and its foreground faster", async () => {
  const { view, shoot } = await showLarge(drawnMap(FROM_THE_SIDE, LEVEL), diorama({ ...BARE, cells: 8 }), {
    x: 300,
    y: 140,
  });
  const places = () => {
    const shot = shoot();
    const rightOf = (colour: number) =>
      pixelsWhere(shot, (point) => shows(shot, point, colour)).reduce((most, { x }) => Math.max(most, x), 0);
    return [rightOf(HILL), view.toScreen({ x: 300, y: 160 })!.x, rightOf(REEDS)];
  };
  const before = places();
  view.camera.x -= 48;
  const [hill, ground, reeds] = places().map((x, at) => x - before[at]);
  expect(hill).toBeLessThan(ground - 1);
  expect(hill).toBeGreaterThan(ground / 2);
  expect(reeds).toBeGreaterThan(ground + 1);
});
