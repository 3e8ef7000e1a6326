import { diorama, flat, isometric, raycast } from '@tileprism/render';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { countGlCalls } from '../support/gl-counts.js';
import { paintedMap } from './fixtures/painted-map.js';
import { CLEAR_DAY, CLOSE_UP, renderer, show } from './fixtures/stage.js';
import { WITH_HEIGHT, layerWith, objectsWith, patch } from './fixtures/storeys.js';

const SIZE = 9;
const GROUND = patch(SIZE, 'w', 0, 0, SIZE, SIZE);
const BRIDGE = layerWith({ solid: true, base: 28, height: 4 }, patch(SIZE, 'w', 0, 4, SIZE));
const RADIUS = 96;
const LAMP = { colour: 0xffffff, radius: RADIUS };

const lit = (distance: number) => expect.closeTo((1 - (distance / RADIUS) ** 2) ** 2, 1);

async function inTheDark(layers, projection, camera = {}) {
  const map = paintedMap({ layers: [GROUND, ...layers] });
  const shown = await show(map, projection, { x: 72, y: 72, heading: -Math.PI / 2, ...camera }, WITH_HEIGHT);
  shown.view.ambient = 0;
  const lightAt = (x: number, y: number, z: number) => {
    const point = shown.view.toScreen({ x, y, z });
    return shown.shoot().rgbAt(point.x, point.y)[0] / 255;
  };
  return { ...shown, lightAt };
}

describe.each([
  ['flat', () => flat()],
  ['isometric', () => isometric()],
  ['diorama', () => diorama({ ...CLOSE_UP, cells: 10 })],
])('in %s', (name, create) => {
  test('a lamp lights its own side of a bridge, and the open ground from either', async () => {
    const { spawnAt, lightAt } = await inTheDark([BRIDGE], create());
    const carrier = spawnAt(56, 72, { light: LAMP });
    expect([lightAt(88, 72, 32), lightAt(56, 112, 0)]).toEqual([0, lit(40)]);
    carrier.z = 32;
    expect([lightAt(88, 72, 32), lightAt(56, 112, 0)]).toEqual([lit(32), lit(40)]);
  });

  test('an actor far from any storey has its light beside one that is on a storey', async () => {
    const wide = paintedMap({ layers: [patch(24, 'w', 0, 0, 24, 24), layerWith({ base: 32 }, patch(24, 'w', 1, 1))] });
    const projection = name === 'diorama' ? diorama({ ...CLOSE_UP, cells: 24 }) : create();
    const camera = { x: 110, y: 60, zoom: 0.5, heading: -Math.PI / 2 };
    const { view, spawnAt, shoot } = await show(wide, projection, camera, WITH_HEIGHT);
    view.ambient = 0;
    spawnAt(24, 24, { z: 32, light: LAMP });
    const far = spawnAt(200, 100, { width: 16, height: 16, sizeZ: 8, light: LAMP });
    const { x, y } = view.toScreen({ ...far.middle, z: name === 'flat' ? 0 : 8 });
    expect(shoot().hueAt(x, y)).toBe('m');
  });

  test('only the walls of its own storey cast shadows, for a lamp of the map too', async () => {
    const floor = layerWith({ base: 32 }, GROUND);
    const below = layerWith({ solid: true, height: 32 }, patch(SIZE, 'w', 3, 0, 1, SIZE));
    const above = layerWith({ solid: true, base: 32, height: 10 }, patch(SIZE, 'w', 5, 0, 1, SIZE));
    const lamp = objectsWith([
      { x: 72, y: 72, width: 0, height: 0 },
      { base: 32, light: '#ffffff', lightRadius: RADIUS },
    ]);
    const { lightAt } = await inTheDark([below, floor, above, lamp], create());
    expect([lightAt(32, 72, 32), lightAt(116, 72, 32)]).toEqual([lit(40), 0]);
  });

  test('actors on and under a bridge each have the light of their own level', async () => {
    const { view, spawnAt, shoot } = await inTheDark([BRIDGE], create());
    spawnAt(72, 72, { light: LAMP, z: 32, colour: 0 });
    const actors = [
      spawnAt(56, 72, { z: 32, sizeZ: 4 }),
      spawnAt(88, 78, { sizeZ: 4 }),
      spawnAt(88, 100, { sizeZ: 4 }),
    ];
    const hues = actors.map(({ x, y, z }) => {
      const point = view.toScreen({ x: x + 4, y: y + 7, z: z + (name === 'flat' ? 0 : 4) });
      return shoot().hueAt(point.x, point.y);
    });
    expect(hues).toEqual(['m', ' ', 'm']);
  });
});

test('in raycast, the ground under a bridge and its underside are lit from below and not from above', async () => {
  const { spawnAt, lightAt } = await inTheDark([BRIDGE], raycast(CLEAR_DAY), { x: 8, heading: 0 });
  const carrier = spawnAt(88, 72, { light: LAMP });
  // Undersides have three quarters of the light.
  expect([lightAt(56, 72, 0), lightAt(56, 72, 28) / 0.75]).toEqual([lit(32), lit(32)]);
  carrier.z = 32;
  expect([lightAt(56, 72, 0), lightAt(56, 72, 28)]).toEqual([0, 0]);
});

test("a storey's floor is outdoors over a room that is indoors", async () => {
  const ceiling = layerWith({ form: 'ceiling', height: 32 }, patch(SIZE, 'w', 2, 2, 5, 5));
  const { view, spawnAt, lightAt } = await inTheDark(
    [ceiling, layerWith({ base: 32 }, patch(SIZE, 'w', 2, 2, 5, 5))],
    flat(),
  );
  Object.assign(view, { ambient: 0xffffff, indoors: 0x404040 });
  expect(lightAt(72, 72, 32)).toBe(1);
  view.camera.hero = spawnAt(56, 56);
  expect(lightAt(72, 72, 0)).toBeCloseTo(0.25, 1);
});

describe('six levels', () => {
  /** Each floor is a strip one cell wide, east of the one below it. */
  const BASES = [16, 32, 48, 64, 80];
  const floors = BASES.map((base, index) => layerWith({ base }, patch(SIZE, 'w', index + 2, 0, 1, SIZE)));

  test('have their light drawn in one pass', async () => {
    const { view, spawnAt, world } = await inTheDark(floors, isometric());
    const carrier = spawnAt(24, 72, { light: LAMP });
    renderer.render(view);
    const counter = countGlCalls(renderer.gl);
    onTestFinished(() => counter.stop());
    carrier.y += 8;
    world.step();
    renderer.render(view);
    // To the light's texture, and back.
    expect(counter.take().targetChanges).toBe(2);
  });

  test.each([2048, 8192])(
    'keep their own light while the camera roams, in textures of up to %i texels',
    async (size) => {
      const { gl } = renderer;
      const getParameter = gl.getParameter.bind(gl);
      const spy = vi.spyOn(gl, 'getParameter');
      spy.mockImplementation((name) => (name === gl.MAX_TEXTURE_SIZE ? size : getParameter(name)));
      onTestFinished(() => spy.mockRestore());
      const { view, spawnAt, lightAt } = await inTheDark(floors, flat());
      // It is over the two lowest floors, and under the other three.
      spawnAt(24, 72, { light: LAMP, z: 32 });
      const onFloors = () => BASES.map((base, index) => lightAt(40 + 16 * index, 72, base));
      expect(onFloors()).toEqual([lit(16), lit(32), 0, 0, 0]);
      // At these places the ground's light takes the texels in which the floors had theirs.
      for (const [x, y] of [0, 1024].flatMap((east) => [1, 2, 3, 4, 5].map((step) => [72 + east, 72 + 1024 * step]))) {
        spawnAt(x, y, { light: LAMP });
        Object.assign(view.camera, { x, y });
        renderer.render(view);
      }
      Object.assign(view.camera, { x: 72, y: 72 });
      expect(onFloors()).toEqual([lit(16), lit(32), 0, 0, 0]);
    },
  );
});
