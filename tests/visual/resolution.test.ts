import { DebugOverlay, diorama, flat, isometric, mode7, raycast, voxel } from '@tileprism/render';
import { Graphics } from 'pixi.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { paintedMap, patchwork } from './fixtures/painted-map.js';
import { HUES, type Shot } from './fixtures/shot.js';
import { CLEAR_DAY, renderer, show, withContextLost } from './fixtures/stage.js';

const NO_BLACK = { ...CLEAR_DAY, beyond: HUES.o };
const PROJECTIONS = [
  flat(),
  isometric(),
  mode7(NO_BLACK),
  raycast(NO_BLACK),
  voxel({ ...NO_BLACK, range: 32 }),
  diorama({ ...NO_BLACK, visualEffects: [] }),
];
const FIELD = { layers: [patchwork(64, 64)] };

/** How many pixels differ from the top-left one of their square. */
function strays(shot: Shot, side: number): number {
  let count = 0;
  for (let y = 0; y < shot.height; y++) {
    for (let x = 0; x < shot.width; x++) {
      if (String(shot.rgbAt(x, y)) !== String(shot.rgbAt(x - (x % side), y - (y % side)))) count++;
    }
  }
  return count;
}

describe.each(PROJECTIONS)('$name', (projection) => {
  test.each([
    { ratio: 1, resolution: 0.25, side: 4 },
    { ratio: 1.25, resolution: 0.25, side: 5 },
    { ratio: 1.5, resolution: 1 / 3, side: 5 },
    { ratio: 2, resolution: 1, side: 2 },
  ])('fills an odd size with squares of $side device pixels at a ratio of $ratio', async (sizes) => {
    const { view, shoot } = await show(paintedMap(FIELD), projection, { x: 500.3, heading: 0.4, zoom: 1.3 });
    renderer.resize(101, 77, sizes.ratio);
    expect(strays(shoot(), sizes.side)).toBeGreaterThan(100);
    view.resolution = sizes.resolution;
    const shot = shoot();
    expect(view.screen.resolution).toBeCloseTo(sizes.ratio / sizes.side);
    expect(strays(shot, sizes.side)).toBe(0);
    expect(shot.find(' ').count).toBe(0);
  });

  test('picks, places and pins in CSS pixels', async () => {
    const { view, shoot, spawnAt } = await show(paintedMap(FIELD), projection, { x: 500, y: 500 });
    const actor = spawnAt(532, 504);
    const pin = new Graphics().rect(0, 0, 1, 1).fill(HUES.o);
    view.attach(pin, actor);
    const point = { x: 532, y: 504, z: 4 };
    const sharp = view.toScreen(point)!;
    const pinned = pin.position.clone();
    view.resolution = 0.5;
    const shot = shoot();
    const place = view.toScreen(point)!;
    expect(Math.hypot(place.x - sharp.x, place.y - sharp.y)).toBeLessThan(2);
    expect(Math.hypot(pin.x - pinned.x, pin.y - pinned.y)).toBeLessThan(3);
    expect(shot.hueAt(place.x, place.y + 1)).toBe('m');
    expect(view.pick(place.x, place.y + 1)?.actor).toBe(actor);
  });
});

test('scrolling moves the picture by whole low pixels and changes nothing else', async () => {
  const { view, shoot } = await show(paintedMap(FIELD), flat(), { x: 500, y: 500, zoom: 1.3 });
  view.resolution = 1 / 3;
  const rowOf = (shot: Shot, from: number) => Array.from({ length: 100 }, (_, x) => shot.rgbAt(from + x, 40)).flat();
  const first = shoot();
  const start = view.toScreen({ x: 0, y: 0 })!.x;
  const shifts = new Set<number>();
  for (let step = 0; step < 12; step++) {
    view.camera.x += 0.7;
    const shift = Math.round(start - view.toScreen({ x: 0, y: 0 })!.x);
    const before = rowOf(first, shift);
    expect(Math.max(...rowOf(shoot(), 0).map((value, at) => Math.abs(value - before[at])))).toBeLessThan(3);
    shifts.add(shift);
  }
  expect([...shifts].filter((shift) => shift % 3 !== 0)).toEqual([]);
  expect(shifts.size).toBeGreaterThan(2);
});

test('children and the debug overlay stay sharp', async () => {
  const { view, shoot, spawnAt } = await show(paintedMap({ layers: [Array(20).fill('w'.repeat(20))] }), flat());
  view.resolution = 0.25;
  spawnAt(160, 160, { colour: HUES.w });
  view.addChild(new Graphics().rect(5, 7, 1, 1).fill(HUES.o), new DebugOverlay(view, { solids: false, grid: false }));
  const shot = shoot();
  expect(shot.find('o')).toEqual({ count: 1, left: 5, top: 7, right: 6, bottom: 8 });
  const { count, left, right } = shot.find('g');
  expect(right - left).toBe(9);
  expect(count).toBeLessThanOrEqual(4 * 9);
});

test('the pixels that a view cuts off do not spill beside it', async () => {
  const { view, shoot } = await show(paintedMap({ layers: [Array(20).fill('r'.repeat(20))] }), flat());
  view.resolution = 1 / 8;
  view.resize(41, 27);
  view.position.set(10, 20);
  expect(shoot().find('r')).toEqual({ count: 41 * 27, left: 10, top: 20, right: 51, bottom: 47 });
});

test('only one quad is drawn at full size', async () => {
  const { view, shoot } = await show(paintedMap({ layers: [['wRw', 'wuw']] }), mode7());
  view.resolution = 0.25;
  shoot();
  const { gl } = renderer;
  const drawElements = gl.drawElements.bind(gl);
  const draws: [number, number][] = [];
  vi.spyOn(gl, 'drawElements').mockImplementation((mode, count, type, offset) => {
    draws.push([gl.getParameter(gl.VIEWPORT)[2], count]);
    drawElements(mode, count, type, offset);
  });
  onTestFinished(() => void vi.restoreAllMocks());
  shoot();
  expect(draws.pop()).toEqual([160, 6]);
  expect(new Set(draws.map(([width]) => width))).toEqual(new Set([40]));
});

test('no resolution, or one above the renderer’s, gives the ordinary picture', async () => {
  const { view, shoot } = await show(paintedMap(FIELD), mode7());
  const sharp = shoot();
  for (const resolution of [4, undefined]) {
    view.resolution = 0.25;
    shoot();
    view.resolution = resolution;
    expect(shoot().data).toEqual(sharp.data);
  }
});

test('a low resolution survives a lost context', async () => {
  const { view, shoot } = await show(paintedMap({ layers: [['wRw', 'wuw']] }), mode7());
  view.resolution = 0.25;
  const before = shoot();
  await withContextLost();
  expect(shoot().data).toEqual(before.data);
});

test.each([0, -1, Number.NaN, '0.5', null])('a resolution of %s is refused', async (resolution) => {
  const { view } = await show(paintedMap({ layers: [['w']] }), flat());
  view.resolution = 0.5;
  expect(() => (view.resolution = resolution as number)).toThrow(/resolution must be/);
  expect(view.resolution).toBe(0.5);
});
