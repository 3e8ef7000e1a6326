import { World, fogOf } from '@tileprism/core';
import {
  type Projection,
  diorama,
  flat,
  isometric,
  mode7,
  morph,
  rain,
  raycast,
  setFogOfWar,
  sparks,
  voxel,
} from '@tileprism/render';
import { Container } from 'pixi.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { countGlCalls } from '../support/gl-counts.js';
import { expectBaseline } from './baseline.js';
import { stopClock } from './fixtures/clock.js';
import { type Painting, paintedMap } from './fixtures/painted-map.js';
import type { Shot } from './fixtures/shot.js';
import { BARE, CLOSE_UP, renderer, show, withContextLost } from './fixtures/stage.js';
import { NORTH, showLarge, town } from './fixtures/town.js';

/** The hero sees the green, remembers the yellow, and has never seen what the last rows hold. */
const hall = (unseen: string): string[] => [...Array<string>(3).fill('ggggggyyyyww'), 'wwwwwwwwwwww', unseen, unseen];
const middle = (column: number, row = 1) => ({ x: column * 16 + 8, y: row * 16 + 8 });
const ABOVE = { distance: 5, tilt: 0.9, fogStart: 1 };
const VIEWS = [flat(), isometric(), mode7(ABOVE), voxel({ fogStart: 1 }), diorama({ cells: 9, heading: 'camera' })];

async function showFog(projection: Projection, painting: Partial<Painting> = {}, duration = 0) {
  const map = paintedMap({ layers: [hall('rrrrrrrrrrrr')], ...painting });
  const shown = await show(map, projection, {
    ...middle(projection.name === 'raycast' ? 1 : 5),
    heading: 0,
    zoom: 0.8,
  });
  const fog = fogOf(shown.world);
  const hero = shown.spawnAt(56, 8, { colour: 0x00ff00 });
  fog.addViewer(hero, 40);
  fog.reveal({ column: 0, row: 0, columns: 10, rows: 3 });
  setFogOfWar(shown.view, fog, { colour: 0, duration });
  const rgbAt = (shot: Shot, column: number, row?: number): number[] => {
    const { x, y } = shown.view.toScreen(middle(column, row))!;
    return shot.rgbAt(x, y);
  };
  return { ...shown, fog, hero, rgbAt };
}

const differences = (a: Shot, b: Shot): number =>
  a.data.filter((value, index) => Math.abs(value - b.data[index]) > 1).length;

describe.each([...VIEWS, raycast({ fogStart: 1 })])('$name', (projection) => {
  test('shows nothing of unseen cells, nor of actors out of sight, with their lamps, shadows and sparks', async () => {
    const plain = await showFog(projection);
    const other = await showFog(projection, { layers: [hall('bbubbbbubbbb')] });
    const [lurker, stranger] = [other.spawnAt(104, 24, { light: true }), other.spawnAt(56, 72, { light: true })];
    other.view.visualEffects = [sparks({ at: lurker }), sparks({ at: stranger })];
    for (const { view } of [plain, other]) view.ambient = 0x909090;
    expect(differences(other.shoot(), plain.shoot())).toBe(0);
    for (const { view } of [plain, other]) setFogOfWar(view, null);
    expect(differences(other.shoot(), plain.shoot())).toBeGreaterThan(100);
  });
});

test.each([
  ...[flat(), isometric(), mode7(ABOVE), diorama({ ...CLOSE_UP, cells: 9 })].map(
    (view) => [view.name, view, {}] as const,
  ),
  ['an isometric map', flat(), { orientation: 'isometric' }] as const,
])('%s keeps what is seen, dims what is remembered and hides the rest', async (_, projection, painting) => {
  const { shoot, rgbAt, view } = await showFog(projection, painting);
  const fogged = shoot();
  setFogOfWar(view, null);
  expect(rgbAt(fogged, 4)).toEqual(rgbAt(shoot(), 4));
  // Yellow has a brightness of 0.89. It keeps 0.45 of its hues, is otherwise a cold grey, and is then halved.
  const remembered = [0.86, 0.98, 1.2].map((grey, channel) => 127.5 * (0.55 * 0.89 * grey + (channel < 2 ? 0.45 : 0)));
  expect(rgbAt(fogged, 8).map((value, channel) => Math.abs(value - remembered[channel]) < 2)).toEqual([
    true,
    true,
    true,
  ]);
  expect(rgbAt(fogged, 6, 3)).toEqual([0, 0, 0]);
});

test.each([flat(), isometric()])(
  '$name picks and pins no actor out of sight, and no unseen block',
  async (projection) => {
    const { view, fog, hero, spawnAt, shoot } = await showFog(projection, { layers: [hall('wwwwwTwwwwww')] });
    const [lurker, label] = [spawnAt(120, 24), new Container()];
    view.attach(label, lurker);
    const pickAt = (point: { x: number; y: number; z: number }) => {
      const { x, y } = view.toScreen(point)!;
      return view.pick(x, y);
    };
    shoot();
    expect([pickAt({ ...middle(7), z: 0 }), label.renderable]).toEqual([
      expect.not.objectContaining({ actor: lurker }),
      false,
    ]);
    const ground = pickAt({ ...middle(5, 4), z: 0 });
    expect(ground).toEqual({ x: expect.closeTo(88), y: expect.closeTo(72), z: 0, column: 5, row: 4 });
    fog.addViewer(hero, 80);
    shoot();
    expect([pickAt({ ...middle(7), z: 0 })?.actor, label.renderable]).toEqual([lurker, true]);
  },
);

test('flat leaves no black spot on one or two unseen cells, and still hides three', async () => {
  const rows = ['............', '.#..##..###.', '............'];
  const map = paintedMap({ layers: [rows.map((row) => 'y'.repeat(row.length))] });
  const { world, view, shoot } = await show(map, flat(), { x: 96, y: 24, zoom: 0.6 });
  const fog = fogOf(world);
  for (const [row, cells] of rows.entries()) {
    for (const { index: column } of cells.matchAll(/\./g)) fog.reveal({ column, row, columns: 1, rows: 1 });
  }
  setFogOfWar(view, fog, { colour: 0, duration: 0 });
  const shot = shoot();
  const [remembered, ...holes] = [2, 1, 4, 5, 9].map((column) => {
    const { x, y } = view.toScreen(middle(column))!;
    return shot.rgbAt(x, y);
  });
  expect(holes).toEqual([remembered, remembered, remembered, [0, 0, 0]]);
  expect(remembered[0]).toBeGreaterThan(100);
});

test('cells and actors fade over the duration', async () => {
  const pass = stopClock();
  const { fog, hero, spawnAt, shoot, rgbAt } = await showFog(flat(), {}, 1);
  spawnAt(120, 24, { colour: 0x0000ff });
  shoot();
  fog.addViewer(hero, 999);
  const steps = [0, 0.5, 0.5].map((seconds) => {
    pass(seconds);
    const shot = shoot();
    return { floor: rgbAt(shot, 5, 4)[0], actor: rgbAt(shot, 7)[2] };
  });
  expect(steps[0].floor).toBe(0);
  expect(steps[1].floor).toSatisfy((red) => red > 0 && red < 128);
  expect(steps[1].actor).toSatisfy((blue) => blue > 100 && blue < 200);
  expect(steps[2]).toEqual({ floor: 255, actor: 255 });
});

test('a morph shows nothing unseen on its way', async () => {
  const pass = stopClock();
  const { view, shoot } = await showFog(flat());
  shoot();
  morph(view, diorama(CLOSE_UP), { duration: 1 });
  for (let frame = 0; frame < 5; frame++, pass(0.24)) {
    const shot = shoot();
    expect([shot.find('r').count, shot.find('g').count > 100]).toEqual([0, true]);
  }
});

test('fog goes with its map, round a wrapping one, and far from the origin', async () => {
  const { world, view, fog, hero, shoot } = await showFog(flat());
  const [first, before] = [world.map, shoot()];
  world.map = await paintedMap({ layers: [hall('rrrrrrrrrrrr')], infinite: true });
  world.map.layer('layer 0').set(500_003, 0, world.map.layer('layer 0').get(0, 0));
  hero.x += 500_000 * 16;
  view.camera.x += 500_000 * 16;
  await vi.waitFor(() => expect(shoot().find('g').count).toBeGreaterThan(100));
  [world.map, hero.x, view.camera.x] = [first, 52, middle(5).x];
  await vi.waitFor(() => expect(differences(shoot(), before)).toBe(0));
  expect(fog.stateAt(8, 1)).toBe('remembered');

  const rows = Array<string>(8).fill('ggrrrrrrrrbb');
  const round = await show(
    paintedMap({ layers: [rows] }),
    mode7(ABOVE),
    { ...middle(0), heading: NORTH },
    { edges: 'wrap' },
  );
  fogOf(round.world).addViewer(round.spawnAt(8, 24), 20);
  setFogOfWar(round.view, fogOf(round.world));
  const shot = round.shoot();
  expect([shot.find('b').count > 10, shot.find('r').count]).toEqual([true, 0]);
});

test.each([flat(), diorama()])(
  '$name compiles nothing more, uploads what changed, and survives a lost context',
  async (projection) => {
    const { view, hero, shoot } = await showFog(projection);
    view.visualEffects = [rain()];
    shoot();
    const counter = countGlCalls(renderer.gl);
    const uploads = vi.spyOn(renderer.gl, 'texSubImage2D');
    onTestFinished(() => uploads.mockRestore());
    const texelsSent = (): number => {
      uploads.mockClear();
      shoot();
      return uploads.mock.calls.reduce((sum, call) => sum + call[4] * call[5], 0);
    };
    expect(texelsSent()).toBe(0);
    hero.x += 16;
    // Five rows change, of a window of 128 × 128 cells.
    expect(texelsSent()).toSatisfy((texels) => texels > 0 && texels < 5 * 128);
    expect(counter.take().shadersCompiled).toBe(0);
    counter.stop();

    const before = shoot();
    await withContextLost(() => (hero.x -= 16));
    shoot();
    hero.x += 16;
    expect(differences(shoot(), before)).toBe(0);
  },
);

test.each([
  ['fog-of-war-flat', flat()],
  ['fog-of-war-diorama', diorama({ ...BARE, heading: NORTH + 0.4 })],
] as const)('%s looks as its baseline does, with whole houses and trees', async (name, projection) => {
  const { world, view, spawnAt, shoot } = await showLarge(town(), projection, { x: 220, y: 240 });
  const [fog, hero] = [fogOf(world), spawnAt(104, 216)];
  fog.addViewer(hero, 80);
  world.step();
  [hero.x, hero.y] = [250, 290];
  world.step();
  setFogOfWar(view, fog);
  await expectBaseline(name, shoot());
});

test("another world's fog and a misspelt option are refused", async () => {
  const { world, view, fog } = await showFog(flat());
  expect(() => setFogOfWar(view, fogOf(new World(world.map)))).toThrow("only its own world's fog");
  expect(() => setFogOfWar(view, world as never)).toThrow('fog must be what fogOf(world) returns');
  expect(() => setFogOfWar(view, fog, { color: 0 } as never)).toThrow('colour');
});
