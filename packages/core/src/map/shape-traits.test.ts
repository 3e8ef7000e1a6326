import { describe, expect, it } from 'vitest';
import { tiledMap } from '../../../../tests/support/tiled-shapes.js';
import { World } from '../world/index.js';

const STRAYS = [
  ['a rectangle of no size', { x: 8, y: 8 }],
  ['a rectangle of a fraction of a pixel', { x: 8, y: 8, width: 0.4, height: 0.9 }],
  ['a short line', { x: 8, y: 8, width: 0, height: 0.3 }],
  ['an ellipse', { x: 8, y: 8, width: 0.5, height: 0.5, ellipse: true }],
  ['a polygon of one point', { x: 8, y: 8, polygon: [{ x: 0, y: 0 }] }],
  ['a polyline', { x: 8, y: 8, polyline: [0, 0.3].map((x) => ({ x, y: x })) }],
] as const;

/** Where the right side of a box stops on its way east. The only tile is in the third cell of five. */
async function stopOf(layer: string, shapes: object[], objects: object[] = []): Promise<number> {
  const world = new World(await tiledMap({ rows: ['..a..'], tiles: { a: shapes }, layer: { name: layer }, objects }));
  const actor = world.spawn({ x: 0, y: 2, width: 12, height: 12 });
  world.move(actor, 100, 0);
  return actor.x + actor.width;
}

describe.each(STRAYS)('a stray click that leaves %s', (_name, stray) => {
  it('does not open a wall', async () => expect(await stopOf('walls', [stray])).toBe(32));

  it('does not make a floor solid', async () => {
    const map = await tiledMap({ rows: ['a'], tiles: { a: [stray] }, layer: { name: 'ground' } });
    expect([map.traitsAt(0, 0).solid, await stopOf('ground', [stray])]).toEqual([false, 80]);
  });

  it('does not snag beside a real shape, or as an object', async () => {
    expect(await stopOf('ground', [stray, { x: 12, width: 4, height: 16 }])).toBe(44);
    expect(await stopOf('ground', [], [{ ...stray, x: 20 }])).toBe(80);
  });

  it('does not make a sensor solid', async () => {
    const sensor = { width: 16, height: 16, properties: [{ name: 'sensor', type: 'bool', value: true }] };
    const map = await tiledMap({ rows: ['a'], tiles: { a: [sensor, stray] } });
    expect(map.traitsAt(0, 0)).toMatchObject({ solid: false, sensor: true });
  });
});

it.each([
  ['a post of one pixel', { x: 8, y: 8, width: 1, height: 1 }],
  ['a wall with no thickness', { x: 8, y: 0, width: 0, height: 16 }],
])('keeps %s', async (_name, shape) => expect(await stopOf('ground', [shape])).toBe(40));

it('keeps a shape that is a fraction of a tile of one unit', async () => {
  const map = await tiledMap({ rows: ['.a'], tileSize: 1, tiles: { a: [{ x: 0.3, width: 0.2, height: 0.4 }] } });
  expect(new World(map).raycast({ x: 0, y: 0.2 }, { x: 2, y: 0.2 })?.x).toBeCloseTo(1.3, 12);
});
