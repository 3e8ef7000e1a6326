import {
  type Effect,
  type Projection,
  diorama,
  flat,
  isometric,
  leaves,
  mode7,
  morph,
  rain,
  raycast,
  snow,
  sparks,
  voxel,
  wind,
} from '@tileprism/render';
import { expect, onTestFinished, test, vi } from 'vitest';
import { drawnMap } from '../support/art/drawn-map.js';
import { INDOORS, ROOM } from '../support/art/room.js';
import { countGlCalls } from '../support/gl-counts.js';
import { expectBaseline } from './baseline.js';
import { CELL, type Painting, idOf, paintedMap } from './fixtures/painted-map.js';
import type { Shot } from './fixtures/shot.js';
import { sheetOf } from './fixtures/sprites.js';
import { renderer, show, withContextLost } from './fixtures/stage.js';
import { layerWith, patch, run } from './fixtures/storeys.js';
import { NORTH, pixelsWhere, showLarge, town } from './fixtures/town.js';

const SIDE = 24;
const FLOOR = patch(SIDE, 'b', 0, 0, SIDE, SIDE);
const MIDDLE = { x: 12 * CELL, y: 12 * CELL };
/** Nothing but particles has any red in these views of blue maps. */
const DARK = { sky: 0, haze: 0, beyond: 0, fogStart: 1, popUp: false } as const;
const RED = { colour: 0xff0000, strength: 4, size: 2 };
const VIEWS = {
  flat: flat(),
  isometric: isometric({ popUp: false }),
  mode7: mode7(DARK),
  raycast: raycast(DARK),
  voxel: voxel({ sky: 0, haze: 0, beyond: 0, popUp: false, ramp: [{ z: 0, colour: 0xff }] }),
  diorama: diorama({ ...DARK, visualEffects: [] }),
};

async function stage(projection: Projection, effects: Effect[], layers: Painting['layers'] = [], options = {}) {
  const shown = await show(
    paintedMap({ layers: [FLOOR, ...layers] }),
    projection,
    { ...MIDDLE, heading: NORTH },
    options,
  );
  shown.view.visualEffects = effects;
  /** The red pixels of the next few frames, a sixth of a second apart. */
  const watch = (frames = 6) =>
    Array.from({ length: frames }, () => (run(shown.world, 10), redsOf(shown.shoot()))).flat();
  return { ...shown, watch };
}

const redsOf = (shot: Shot) => pixelsWhere(shot, ({ x, y }) => shot.data[4 * ((y - 0.5) * shot.width + x - 0.5)] > 24);
const meanOf = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

test.each(Object.entries(VIEWS))(
  '%s shows each kind of particle in one draw call, and none at a strength of 0',
  async (_, projection) => {
    const { view, shoot } = await stage(projection, []);
    const counter = countGlCalls(renderer.gl);
    onTestFinished(() => counter.stop());
    const measure = (effects: Effect[]) => {
      view.visualEffects = effects;
      shoot();
      counter.take();
      return { shows: redsOf(shoot()).length > 10, draws: counter.take().draws };
    };
    const { draws } = measure([]);
    const ahead = (options: object) => sparks({ at: { x: MIDDLE.x, y: MIDDLE.y - 2 * CELL }, ...options });
    for (const kind of [rain, snow, leaves, ahead]) {
      expect(measure([kind(RED)])).toEqual({ shows: true, draws: draws + 1 });
      expect(measure([kind({ ...RED, strength: 0 })])).toEqual({ shows: false, draws });
    }
  },
);

test('snow stays where it is in the world when the camera moves, however far from the origin', async () => {
  const { view, shoot } = await stage(flat(), [snow(RED), wind()]);
  view.camera.bounds = { x: 0, y: -1e3, width: 1e7, height: 2e3 };
  for (const x of [MIDDLE.x, 4e6]) {
    view.camera.x = x;
    const before = shoot();
    view.camera.x += 70;
    const after = shoot();
    expect(redsOf(after).length).toBeGreaterThan(500);
    const moved = pixelsWhere(
      after,
      (at) => at.x < 90 && Math.abs(after.rgbAt(at.x, at.y)[0] - before.rgbAt(at.x + 70, at.y)[0]) > 24,
    );
    expect(moved).toEqual([]);
  }
});

test.each([
  [0, 1],
  [Math.PI, -1],
])('snow falls down the screen, and a wind with a heading of %d carries it along', async (heading, way) => {
  const { world, shoot } = await stage(flat(), [snow({ ...RED, strength: 1 }), wind({ strength: 3, heading })]);
  const flakes = redsOf(shoot());
  run(world, 6);
  const after = shoot();
  const shifts = Array.from({ length: 169 }, (_, at) => ({ x: (at % 13) - 6, y: Math.floor(at / 13) - 6 }));
  const fit = (shift: { x: number; y: number }) =>
    flakes.filter(({ x, y }) => after.rgbAt(x + shift.x, y + shift.y)[0] > 24).length;
  const best = shifts.toSorted((a, b) => fit(b) - fit(a))[0];
  // In a tenth of a second a flake falls up to 0.15 cells, and this wind takes it 0.24.
  expect(best.y).toBe(2);
  expect(Math.abs(best.x - 3.3 * way)).toBeLessThan(1.5);
});

test.each(['raycast', 'mode7', 'diorama', 'isometric'] as const)(
  'in %s a wall hides the sparks behind it',
  async (name) => {
    const wall = layerWith({ height: 6 * CELL }, patch(SIDE, 'B', 2, 9, 20, 1));
    const { view, watch } = await stage(
      VIEWS[name],
      [sparks({ at: { x: MIDDLE.x, y: 8 * CELL }, ...RED, speed: 0.4 })],
      [wall],
    );
    expect(watch()).toEqual([]);
    view.visualEffects = [sparks({ at: { x: MIDDLE.x, y: 10.5 * CELL }, ...RED, speed: 0.4 })];
    expect(watch().length).toBeGreaterThan(100);
  },
);

test.each([
  ['a ceiling', () => layerWith({ form: 'ceiling', height: 2 * CELL }, patch(SIDE, 'b', 0, 0, SIDE, SIDE))],
  ['a bridge', () => layerWith({ solid: true, base: 2 * CELL, height: 4 }, patch(SIDE, 'b', 0, 0, SIDE, SIDE))],
])('nothing falls under %s, even in a gale, until a hole is made in it', async (_, roof) => {
  const wall = layerWith({ height: 2 * CELL }, [
    'B'.repeat(SIDE),
    ...Array<string>(SIDE - 1).fill(`B${'.'.repeat(SIDE - 2)}B`),
  ]);
  const { world, view, watch } = await stage(
    VIEWS.raycast,
    [rain(RED), snow(RED), wind({ strength: 4 })],
    [wall, roof()],
  );
  expect(watch()).toEqual([]);
  for (let cell = 0; cell < 9; cell++) world.map.tileLayers[2].set(11 + (cell % 3), 6 + Math.floor(cell / 3), 0);
  const drops = watch();
  const [left, right] = [10, 15].map((column) => view.toScreen({ x: column * CELL, y: 9 * CELL })!.x);
  expect(drops.length).toBeGreaterThan(100);
  expect(drops.filter(({ x }) => x < left || x > right)).toEqual([]);
});

test.each(['mode7', 'diorama', 'isometric'] as const)('in %s an actor hides the sparks behind it', async (name) => {
  const sparksAt = (y: number) => [sparks({ at: { x: MIDDLE.x, y }, ...RED, speed: 0.4 })];
  const { view, watch, spawnAt } = await stage(VIEWS[name], sparksAt(10 * CELL));
  const sprite = await sheetOf(Array<string>(12).fill('b'.repeat(16)));
  await view.load(sprite);
  spawnAt(MIDDLE.x, MIDDLE.y, { sprite });
  expect(watch()).toEqual([]);
  view.visualEffects = sparksAt(13.5 * CELL);
  expect(watch().length).toBeGreaterThan(100);
});

test('a flat view draws no snow over a room', async () => {
  const room = layerWith({ form: 'ceiling' }, patch(SIDE, 'b', 12, 0, 12, SIDE));
  const { watch } = await stage(flat(), [snow(RED), wind({ strength: 4 })], [room]);
  const columns = watch().map(({ x }) => x);
  // The room begins at the middle of the screen, and a flake is up to 3 pixels in radius.
  expect(Math.max(...columns)).toBeGreaterThan(76);
  expect(Math.max(...columns)).toBeLessThan(84);
});

test('no weather falls in what pop-up takes for a room', async () => {
  const { view, shoot } = await showLarge(drawnMap(INDOORS, ROOM), diorama({ visualEffects: [] }), { x: 128, y: 108 });
  const dry = shoot();
  view.visualEffects = [rain(RED), wind()];
  expect(String(shoot().data) === String(dry.data)).toBe(true);
});

test('seen from the side, rain stops at the first platform', async () => {
  const { watch } = await stage(flat(), [rain(RED)], [patch(SIDE, 'B', 12, 12, 12, 1)], { gravity: 900 });
  const low = watch().filter(({ y }) => y > 62);
  expect(low.filter(({ x }) => x < 78).length).toBeGreaterThan(500);
  expect(low.filter(({ x }) => x > 82)).toEqual([]);
});

test('snow lands on top of a block, and on one that is built later', async () => {
  // Flakes this slow are all but still, and the view is level, so those that land on a block are simply higher.
  const { world, view, shoot } = await stage(
    VIEWS.isometric,
    [snow({ ...RED, strength: 1 })],
    [patch(SIDE, '.', 0, 0)],
  );
  const before = shoot();
  const layer = world.map.tileLayers[1];
  for (let cell = 0; cell < SIDE * SIDE; cell++) layer.set(cell % SIDE, Math.floor(cell / SIDE), idOf('B'));
  const after = shoot();
  const rise = Math.round(view.toScreen({ ...MIDDLE, z: 0 })!.y - view.toScreen({ ...MIDDLE, z: CELL })!.y);
  const flakes = redsOf(before).filter(({ x, y }) => y > rise && y < 60 && before.rgbAt(x, y)[0] > 200);
  expect(flakes.length).toBeGreaterThan(100);
  expect(flakes.filter(({ x, y }) => after.rgbAt(x, y - rise)[0] > 24).length).toBeGreaterThan(0.9 * flakes.length);
});

test.each(['flat', 'diorama'] as const)('at night in %s snow shows only by a lamp, and sparks glow', async (name) => {
  const { view, watch, spawnAt } = await stage(VIEWS[name], [snow(RED)]);
  view.ambient = 0;
  expect(watch(2)).toEqual([]);
  const lamp = spawnAt(MIDDLE.x, MIDDLE.y, { colour: 0xff, light: { radius: 3 * CELL } });
  expect(watch(2).length).toBeGreaterThan(50);
  lamp.light = undefined;
  view.visualEffects = [sparks({ at: MIDDLE, ...RED })];
  expect(watch(2).length).toBeGreaterThan(50);
});

test('fog hides sparks that are far away', async () => {
  const at = { x: MIDDLE.x, y: MIDDLE.y - 7 * CELL };
  const { view, watch } = await stage(raycast({ ...DARK, range: 8 }), [sparks({ at, ...RED, speed: 0.2 })]);
  expect(watch(2).length).toBeGreaterThan(50);
  view.projection = raycast({ ...DARK, range: 7.2, fogStart: 0 });
  expect(watch(2)).toEqual([]);
});

test('a burst shows for one second from its time, and stays above the ground', async () => {
  const at = { x: MIDDLE.x, y: MIDDLE.y - 8 * CELL };
  const { view, watch } = await stage(VIEWS.raycast, [sparks({ at, burstAt: 0.55, ...RED, size: 1 })]);
  expect(watch(3)).toEqual([]);
  const flying = watch(6);
  expect(flying.length).toBeGreaterThan(200);
  // The air stops a spark within 4.1 cells.
  const nearestGround = view.toScreen({ x: at.x, y: at.y + 4.1 * CELL, z: 0 })!.y;
  expect(Math.max(...flying.map(({ y }) => y))).toBeLessThan(nearestGround + 2);
  expect(watch(9)).toEqual([]);
});

test('sparks are left behind by an actor that moves, and end when it is removed', async () => {
  const { world, view, watch, spawnAt } = await stage(flat(), []);
  const torch = spawnAt(MIDDLE.x - 60, MIDDLE.y, { colour: 0xff });
  view.visualEffects = [sparks({ at: torch, ...RED, size: 1, speed: 0.3 })];
  expect(Math.abs(meanOf(watch(2).map(({ x }) => x)) - 20)).toBeLessThan(3);
  torch.vx = 60;
  watch(10);
  const columns = watch(1).map(({ x }) => x);
  const head = view.toScreen({ x: torch.x + 4, y: torch.y })!.x;
  expect(Math.abs(Math.max(...columns) - head)).toBeLessThan(8);
  expect(head - Math.min(...columns)).toBeGreaterThan(50);
  world.remove(torch);
  expect(watch(1)).toEqual([]);
});

test('a change of weather and a new burst compile nothing', async () => {
  const { world, view, watch } = await stage(diorama(DARK), [wind(), rain(), sparks({ at: MIDDLE, burstAt: -1 })]);
  watch(1);
  const counter = countGlCalls(renderer.gl);
  onTestFinished(() => counter.stop());
  view.visualEffects = [wind({ strength: 2 }), snow(RED), leaves(), sparks({ at: MIDDLE, burstAt: world.time })];
  expect(watch(2).length).toBeGreaterThan(100);
  expect(counter.take().shadersCompiled).toBe(0);
});

test('snow falls all through a morph, which compiles nothing once it has begun', async () => {
  const { view, shoot } = await stage(flat(), [snow(RED), wind()]);
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  const before = shoot();
  morph(view, VIEWS.raycast, { duration: 1 });
  expect(redsOf(shoot())).toEqual(redsOf(before));
  const counter = countGlCalls(renderer.gl);
  onTestFinished(() => counter.stop());
  for (let step = 1; step <= 21; step++) {
    now.mockReturnValue(50 * step);
    expect(redsOf(shoot()).length).toBeGreaterThan(300);
  }
  expect(view.lens.perspective).toBe(true);
  expect(counter.take().shadersCompiled).toBe(0);
});

test('weather comes back as it was after a lost context', async () => {
  const effects = [wind(), rain(RED), sparks({ at: MIDDLE })];
  const { shoot } = await stage(VIEWS.diorama, effects, [patch(SIDE, 'B', 8, 8, 4, 4)]);
  const before = redsOf(shoot());
  await withContextLost();
  expect(redsOf(shoot())).toEqual(before);
});

test('a view that is destroyed leaves nothing of its weather on the GPU', async () => {
  const round = async () => {
    const { view, shoot } = await stage(flat(), [wind(), rain(), sparks({ at: MIDDLE })]);
    shoot();
    view.projection = VIEWS.diorama;
    shoot();
    view.destroy();
  };
  await round();
  onTestFinished(() => void vi.restoreAllMocks());
  const spies = ['Texture', 'Buffer', 'VertexArray'].map((kind) =>
    ['create', 'delete'].map((verb) => vi.spyOn(renderer.gl, `${verb}${kind}` as 'deleteBuffer')),
  );
  await round();
  for (const [made, deleted] of spies) {
    const gone = new Set<unknown>(deleted.mock.calls.flat());
    expect(made.mock.results.filter(({ value }) => !gone.has(value))).toEqual([]);
  }
});

test.each<[() => unknown, RegExp]>([
  [() => wind({ heading: NaN }), /heading must be a finite number/],
  [() => rain({ strength: 5 }), /strength must be a number from 0 to 4/],
  [() => snow({ color: 0 } as never), /colour/],
  [() => snow({ speed: 0 }), /speed must be a number from 0.1 to 8/],
  [() => leaves({ colour: 'red' } as never), /colour must be a number such as/],
  [() => leaves({ colour: [0, -1] }), /colour must be a number such as/],
  [() => sparks({} as never), /at must be an object/],
  [() => sparks({ at: { x: 0 } } as never), /at.y must be a finite number/],
  [() => sparks({ at: MIDDLE, burstAt: Infinity }), /burstAt must be a finite number/],
])('bad options are refused: %s', (create, message) => {
  expect(create).toThrow(message);
});

test.each([
  ['weather-rain', 0x7080b0, () => [wind({ strength: 2 }), rain(), sparks({ at: { x: 215, y: 300 }, burstAt: 2.7 })]],
  ['weather-leaves', 0xffffff, () => [wind({ strength: 3 }), leaves(), snow({ strength: 0.3 })]],
])('%s looks as its baseline does', async (name, ambient, effects) => {
  const projection = diorama({ cells: 12, visualEffects: [] });
  const { world, view, shoot } = await showLarge(town(), projection, { x: 250, y: 270 });
  Object.assign(view, { ambient, visualEffects: effects() });
  run(world, 180);
  await expectBaseline(name, shoot());
});
