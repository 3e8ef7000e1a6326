import type { Point, TileMap } from '@tileprism/core';
import { type Effect, diorama, livingWater, mode7, parallelProjection } from '@tileprism/render';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Bitmap, CELL } from '../support/art/bitmap.js';
import { drawnMap, filesOf, loadFiles } from '../support/art/drawn-map.js';
import { BANK, LAKE, WATERSIDE } from '../support/art/waterside.js';
import { countGlCalls } from '../support/gl-counts.js';
import { expectBaseline } from './baseline.js';
import { bareMap, changedPixels } from './fixtures/landscape.js';
import type { Shot } from './fixtures/shot.js';
import { renderer } from './fixtures/stage.js';
import { NORTH, TALL, WIDE, pixelsWhere, showLarge, town } from './fixtures/town.js';

const SHORE = [
  '........................',
  '.~~~~~~~~~~~~~~...%%%...',
  '.~~~~~~~~~~~~~~...%%%...',
  '.~~~~~~~~~~~~~~...%%%...',
  '.~~~~~~~~~~~~~~.........',
  '.~~~~~~~~~~~~~~...rrr...',
  '.~~~~~~~~~~~~~~...rrr...',
  '.~~~~~~~~~~~~~~...rrr...',
  '.~~~~~~~~~~~~~~.........',
  '.~~~~~~~~~~~~~~.........',
  '........................',
  '........................',
];
const JETTY = SHORE.map((_, row) => (row === 7 ? '  ====' : '').padEnd(24));
const [LEFT, TOP, RIGHT, BOTTOM] = [CELL + BANK, CELL + BANK, 15 * CELL - BANK, 10 * CELL - BANK];

const isJetty = ({ x, y }: Point) => x > 2 * CELL && x < 6 * CELL && y > 7 * CELL + 4 && y < 7 * CELL + 12;
/** How far a point is inside the pond's banks. */
const depthOf = ({ x, y }: Point) => Math.min(x - LEFT, RIGHT - x, y - TOP, BOTTOM - y);
const isWet = (point: Point) => depthOf(point) > 0 && !isJetty(point);
const isOpen = (point: Point) => depthOf(point) > CELL && point.x > 7 * CELL;

/** From straight above, with one pixel of art to each of the screen. */
const PLAN = parallelProjection({ name: 'plan', east: { x: 1, y: 0 }, south: { x: 0, y: 1 }, heightScale: 0.001 });
const CORNER = { x: WIDE / 2, y: TALL / 2 };
const WATER = [livingWater()];

async function showWater(map: TileMap | Promise<TileMap> = drawnMap(WATERSIDE, [SHORE, JETTY]), projection = PLAN) {
  const shown = await showLarge(map, projection, CORNER);
  const shootWith = (effects: Effect[]): Shot => {
    shown.view.visualEffects = effects;
    let shot = shown.shoot();
    while (shown.view.isPoppingUp) shot = shown.shoot();
    return shot;
  };
  const wait = (ticks: number): void => {
    for (let tick = 0; tick < ticks; tick++) shown.world.step();
  };
  return { ...shown, shootWith, wait };
}

const differsAt = (one: Shot, other: Shot, { x, y }: Point) => one.rgbAt(x, y).join() !== other.rgbAt(x, y).join();
const differences = (one: Shot, other: Shot) => pixelsWhere(one, (point) => differsAt(one, other, point));

/** The first few pixels that differ where they are dry, or are the same where they are wet. */
function mistakes(plain: Shot, living: Shot, shouldDiffer: (point: Point) => boolean): Point[] {
  return pixelsWhere(plain, (point) => differsAt(plain, living, point) !== shouldDiffer(point)).slice(0, 5);
}

function meanOf(shot: Shot, where: (point: Point) => boolean): number[] {
  const points = pixelsWhere(shot, where);
  return [0, 1, 2].map((part) => points.reduce((sum, { x, y }) => sum + shot.rgbAt(x, y)[part], 0) / points.length);
}

test('every pixel of painted water changes, and none of its banks, of a jetty, of lava or of a blue rug', async () => {
  const { shootWith } = await showWater();
  const [plain, living] = [shootWith([]), shootWith(WATER)];
  expect(mistakes(plain, living, isWet)).toEqual([]);
});

test('foam lines the banks and the jetty, the shallows are lighter, and open water keeps its colour', async () => {
  const shot = (await showWater()).shootWith(WATER);
  const greenAt = (from: number, to: number) =>
    meanOf(shot, (point) => depthOf(point) > from && depthOf(point) < to && point.x > 7 * CELL)[1];
  const byJetty = ({ x, y }: Point) => !isJetty({ x, y }) && isJetty({ x, y: y + 1 });
  expect(Math.min(...meanOf(shot, (point) => isWet(point) && depthOf(point) < 1))).toBeGreaterThan(190);
  expect(Math.min(...meanOf(shot, byJetty))).toBeGreaterThan(190);
  expect(greenAt(4, 7)).toBeGreaterThan(greenAt(10, 13) + 10);
  expect(greenAt(10, 13)).toBeGreaterThan(greenAt(CELL, Infinity) + 5);
  meanOf(shot, isOpen).forEach((level, part) =>
    expect(Math.abs(level - ((LAKE >> (16 - 8 * part)) & 255))).toBeLessThan(16),
  );
});

test("it moves with the world's time, and only with that", async () => {
  const { shootWith, wait } = await showWater();
  const first = shootWith(WATER);
  expect(differences(first, shootWith(WATER))).toEqual([]);
  wait(60);
  const moved = differences(first, shootWith(WATER));
  expect(moved.length).toBeGreaterThan(pixelsWhere(first, isWet).length / 2);
  expect(moved.every(isWet)).toBe(true);
});

test("its ripples keep to the art's pixels", async () => {
  const { view, shootWith } = await showWater();
  Object.assign(view.camera, { x: 10 * CELL, y: 5 * CELL, zoom: 4 });
  const shot = shootWith(WATER);
  const strays = pixelsWhere(shot, ({ x, y }) => {
    // The middle of the screen is a corner of a pixel of art.
    const first = { x: Math.floor(x / 4) * 4, y: Math.max(Math.floor((y - 2) / 4) * 4 + 2, 0) };
    return shot.rgbAt(x, y).join() !== shot.rgbAt(first.x, first.y).join();
  });
  expect(strays.slice(0, 5)).toEqual([]);
});

test('it reflects the sky from above, and more of the haze from low down', async () => {
  const { view, shootWith } = await showWater();
  const redGainedBy = (part: 'sky' | 'fog', where: (point: Point) => boolean): number => {
    const [dark, red] = [0, 0xff0000].map((colour) => {
      Object.assign(view, { sky: { colour: 0 }, fog: { colour: 0, start: 1 } });
      view[part] = { ...view[part], colour };
      return meanOf(shootWith(WATER), where)[0];
    });
    return red - dark;
  };
  const [skyFromAbove, hazeFromAbove] = [redGainedBy('sky', isOpen), redGainedBy('fog', isOpen)];
  view.projection = mode7({ tilt: 0.1, distance: 3 });
  Object.assign(view.camera, { x: 5 * CELL, y: 4 * CELL, heading: 0 });
  shootWith(WATER);
  const far = view.toScreen({ x: 11 * CELL, y: 4 * CELL, z: 0 })!;
  const hazeFromLow = redGainedBy('fog', ({ x, y }) => Math.abs(x - far.x) < 20 && Math.abs(y - far.y) < 2);
  expect(skyFromAbove).toBeGreaterThan(15);
  expect(hazeFromLow).toBeGreaterThan(3 * hazeFromAbove);
});

test('the sun glints on it, but not at night, and not in a shadow', async () => {
  const { view, world, shootWith } = await showWater();
  const glints = (): number => {
    const shot = shootWith(WATER);
    // A crest has less than three and a half times the red of the water around it.
    const [red] = meanOf(shot, isOpen);
    return pixelsWhere(shot, (point) => isOpen(point) && shot.rgbAt(point.x, point.y)[0] > 3.6 * red).length;
  };
  view.sun = null;
  expect(glints()).toBe(0);
  view.sun = { heading: 0, altitude: 0.3 };
  expect(glints()).toBeGreaterThan(3);
  view.ambient = 0x505050;
  expect(glints()).toBe(0);
  view.ambient = 0xffffff;
  world.map.elevation.fill((column) => (column === 16 ? 6 * CELL : 0));
  expect(glints()).toBe(0);
});

test('it follows edits: an island gets a shore, and a new pool comes alive', async () => {
  const { world, shootWith } = await showWater();
  const [ground] = world.map.tileLayers;
  const before = shootWith(WATER);
  const [meadow, lake] = [ground.get(0, 0), ground.get(10, 4)];
  ground.set(10, 4, meadow);
  ground.set(20, 10, lake);
  const [after, plain] = [shootWith(WATER), shootWith([])];
  const isIn = (column: number, row: number, { x, y }: Point) =>
    Math.floor(x / CELL) === column && Math.floor(y / CELL) === row;
  const isWetNow = (point: Point) => (isWet(point) && !isIn(10, 4, point)) || isIn(20, 10, point);
  const isBesideIsland = ({ x, y }: Point) => !isIn(10, 4, { x, y }) && isIn(10, 4, { x: x + 1, y });
  expect(mistakes(plain, after, isWetNow)).toEqual([]);
  expect(meanOf(after, isBesideIsland)[0]).toBeGreaterThan(meanOf(before, isBesideIsland)[0] + 100);
});

test('water that is not blue is found once its tile has the class "water"', async () => {
  const brushes = { '.': WATERSIDE.brushes['.'], o: { art: new Bitmap().fill(0x406040), layer: 'Ground' } };
  const files = filesOf({ ...WATERSIDE, brushes }, ['.....', '.ooo.', '.ooo.', '.....']);
  const isSwamp = ({ x, y }: Point) => x > CELL && x < 4 * CELL && y > CELL && y < 3 * CELL;
  for (const name of ['mud', 'water']) {
    const map = JSON.parse(new TextDecoder().decode(files['map.tmj']));
    map.tilesets[0].tiles[1].type = name;
    const edited = { ...files, 'map.tmj': new TextEncoder().encode(JSON.stringify(map)) };
    const { shootWith } = await showWater(loadFiles(edited));
    expect(mistakes(shootWith([]), shootWith(WATER), (point) => name === 'water' && isSwamp(point))).toEqual([]);
  }
});

test('water on raised ground is found as well', async () => {
  const { world, shootWith } = await showWater();
  world.map.elevation.fill((column) => (column < 17 ? CELL : 0));
  const [plain, living] = [shootWith([]), shootWith(WATER)];
  expect(mistakes(plain, living, isWet)).toEqual([]);
});

test('far across a large map, a pond is found when the camera comes to it', async () => {
  const { view, shootWith } = await showWater(
    drawnMap(
      WATERSIDE,
      [SHORE, JETTY].map((rows) => rows.map((row) => row.repeat(30))),
    ),
  );
  shootWith(WATER);
  view.camera.x += 27 * 24 * CELL;
  const [living, plain] = [shootWith(WATER), shootWith([])];
  expect(mistakes(plain, living, isWet)).toEqual([]);
});

test('a repeating map looks the same a whole map further on, and has a shore at its seam', async () => {
  const rows = Array.from({ length: 10 }, () => 'oooooo.....');
  const { view, shootWith } = await showWater(drawnMap(WATERSIDE, rows), mode7({ beyond: 'repeat', sun: null }));
  Object.assign(view.camera, { x: 0, y: 5 * CELL, heading: NORTH });
  const home = shootWith(WATER);
  const seam = view.toScreen({ x: 0.5, y: 5 * CELL, z: 0 })!;
  Object.assign(view.camera, { x: 33 * CELL, y: -15 * CELL });
  expect(Math.min(...home.rgbAt(seam.x, seam.y))).toBeGreaterThan(190);
  expect(changedPixels(home, shootWith(WATER))).toBeLessThan(0.002 * WIDE * TALL);
});

test("the view's own water gets foam along the land, wherever its level puts that", async () => {
  const steps = bareMap(25, 19, (column) => (column < 5 ? 3 * CELL : column < 12 ? 2 * CELL : 0));
  const { view, shootWith } = await showWater(steps);
  const foamAt = (shot: Shot, column: number) => Math.min(...meanOf(shot, ({ x }) => x === column * CELL + 0.5)) > 170;
  view.water = CELL;
  expect([5, 12].map((column) => foamAt(shootWith(WATER), column))).toEqual([false, true]);
  view.water = 2.5 * CELL;
  const [living, plain] = [shootWith(WATER), shootWith([])];
  expect([5, 12].map((column) => foamAt(living, column))).toEqual([true, false]);
  expect(foamAt(plain, 5)).toBe(false);
  expect(differences(plain, living).filter(({ x }) => x < 5 * CELL)).toEqual([]);
});

test('at a strength of 0 it changes nothing, and bad options are refused', async () => {
  const { shootWith } = await showWater();
  expect(differences(shootWith([]), shootWith([livingWater({ strength: 0 })]))).toEqual([]);
  expect(() => livingWater({ strength: -1 })).toThrow(/strength/);
  expect(() => livingWater({ strenght: 1 } as never)).toThrow(/strenght/);
});

test('a steady frame uploads no texture, and a dry map that gets wet compiles no shader', async () => {
  const frames = [LAKE, LAKE + 8].map((colour) => new Bitmap().fill(colour));
  const brushes = { '.': WATERSIDE.brushes['.'], o: { art: frames, layer: 'Ground' } };
  const dry = drawnMap({ ...WATERSIDE, brushes }, ['......', '......']);
  const { world, shootWith, wait } = await showWater(dry);
  const before = shootWith(WATER);
  const counter = countGlCalls(renderer.gl);
  onTestFinished(() => counter.stop());
  world.map.tileLayers[0].set(2, 0, 2);
  const wet = shootWith(WATER);
  expect(counter.take().shadersCompiled).toBe(0);
  expect(Math.min(...wet.rgbAt(2 * CELL, 8))).toBeGreaterThan(Math.min(...before.rgbAt(2 * CELL, 8)) + 100);

  const uploads = (['texImage2D', 'texSubImage2D'] as const).map((method) => vi.spyOn(renderer.gl, method));
  onTestFinished(() => void vi.restoreAllMocks());
  wait(5);
  shootWith(WATER);
  expect(uploads.flatMap(({ mock }) => mock.calls)).toEqual([]);
});

test('living-water looks as its baseline does', async () => {
  const projection = diorama({ cells: 7, visualEffects: WATER, sun: { heading: 2.65, altitude: 0.72 } });
  const { shoot } = await showLarge(town(), projection, { x: 23 * CELL, y: 8 * CELL });
  await expectBaseline('living-water', shoot());
});
