import { describe, expect, it } from 'vitest';
import { Dice } from '../../../../tests/support/random-scene.js';
import { type Stagger, TileMap } from '../map/index.js';
import { type Edges, World } from '../world/index.js';

const size = { width: 5.3, height: 4.7 };
const LAYOUTS = (['x', 'y'] as const).flatMap((axis) =>
  (['odd', 'even'] as const).flatMap((index) => [0, 12].map((sideLength): Stagger => ({ axis, index, sideLength }))),
);

function worldOf(rows: string[], stagger: Stagger, edges: Edges = 'solid'): World {
  const { tilesets, layers, columns } = TileMap.fromRows(rows, { tileSize: 16 });
  const orientation = stagger.sideLength > 0 ? 'hexagonal' : 'staggered';
  const options = { columns, rows: rows.length, tileWidth: 32, tileHeight: 24, orientation, stagger } as const;
  return new World(new TileMap({ ...options, tilesets, layers }), { edges });
}

describe.each(LAYOUTS)('on a map of $index cells staggered along $axis, with sides of $sideLength', (stagger) => {
  // prettier-ignore
  const rows = [
    '########',
    '########',
    '##....##',
    '##..#.##',
    '##....##',
    '##....##',
    '########',
    '########',
  ];
  const isWall = (world: World, x: number, y: number) => {
    const { column, row } = world.map.grid.worldToCell(x, y);
    return rows[row]?.[column] !== '.';
  };

  it('a point is in the solid cell that the grid puts it in', () => {
    const world = worldOf(rows, stagger);
    const { grid } = world.map;
    for (let x = 33.123; x < 110; x += 3.7) {
      for (let y = 25.3; y < 85; y += 2.9) {
        expect(world.queryPoint({ x, y })).toEqual(isWall(world, x, y) ? [{ cell: grid.worldToCell(x, y) }] : []);
      }
    }
  });

  it('a box stays out of solid cells at any speed', () => {
    const world = worldOf(rows, stagger, 'open');
    const dice = new Dice(3);
    const actor = world.spawn({ ...world.map.grid.cellToWorld(3, 4), ...size, cornerCorrection: 2 });
    let stops = 0;
    for (let turn = 0; turn < 400; turn++) {
      const most = dice.pick([4, 40, 4000]);
      world.move(actor, dice.length(-most, most), dice.pick([0, dice.length(-most, most)]));
      const [xs, ys] = [
        [1e-6, size.width - 1e-6],
        [1e-6, size.height - 1e-6],
      ];
      expect(xs.some((x) => ys.some((y) => isWall(world, actor.x + x, actor.y + y)))).toBe(false);
      if (actor.contacts.length > 0) stops++;
    }
    expect(stops).toBeGreaterThan(100);
  });

  it('a ray from each neighbour meets a solid cell half way between their middles', () => {
    const world = worldOf(['......', '......', '......', '...#..', '......', '......'], stagger);
    const { grid } = world.map;
    const to = grid.cellToWorld(3, 3);
    for (const { column, row } of grid.neighbours(3, 3)) {
      const from = grid.cellToWorld(column, row);
      const [x, y] = [expect.closeTo((from.x + to.x) / 2, 6), expect.closeTo((from.y + to.y) / 2, 6)];
      expect(world.raycast(from, to)).toMatchObject({ cell: { column: 3, row: 3 }, x, y });
    }
  });

  it('a wrapping map of solid cells has no gap at its seams', () => {
    const world = worldOf(['####', '####', '####', '####'], stagger, 'wrap');
    expect(() => world.findFreePlace({ width: 0.1, height: 0.1 })).toThrow(/Make room/);
  });
});
