import { describe, expect, it } from 'vitest';
import { LEGEND, placeOf, run } from '../../../../../tests/support/worlds.js';
import {
  LayerGroup,
  type Point,
  TileLayer,
  TileMap,
  type TileMapOptions,
  World,
  doorAhead,
  findPath,
  platformer,
  walker,
} from '../../index.js';
import { solidEdges } from '../../world/outlines.js';
import { WALL } from './piece.js';
import { Solids } from './solids.js';

const legend = { ...LEGEND, D: { form: 'door' }, C: { form: 'door', solid: false } } as const;
const BOX = { width: 12, height: 12 };

/** A world of one layer with the first offset, inside groups with the others. */
function shiftedWorld(rows: string[], [offset, ...outer]: Point[], options: Partial<TileMapOptions> = {}): World {
  const { tilesets, columns } = TileMap.fromRows(rows, { tileSize: 16, legend });
  const cells = Uint32Array.from(rows.join(''), (character) => Object.keys(legend).indexOf(character) + 1);
  const size = { columns, rows: rows.length };
  let layer: TileLayer | LayerGroup = new TileLayer({ offset, patches: [{ column: 0, row: 0, ...size, cells }] });
  for (const groupOffset of outer) layer = new LayerGroup({ offset: groupOffset, layers: [layer] });
  const map = new TileMap({ ...size, tileWidth: 16, tileHeight: 16, tilesets, layers: [layer], ...options });
  return new World(map, { edges: 'open' });
}

describe('a tile layer with an offset', () => {
  it.each([
    [34, 34, 1, 0],
    [34, 34, 0, 1],
    [34, 34, 1, 1],
    [66, 34, -1, 0],
    [74, 34, 1, 0],
    [74, 34, 0, -1],
  ])('lets an actor inside its walls at %d, %d walk by %d, %d as it would without', (x, y, across, down) => {
    const rows = Array.from({ length: 7 }, (_, row) => (row < 5 ? '#####..#..' : '..........'));
    const [plain, shifted] = [0, 1].map((offset) => {
      const world = shiftedWorld(rows, [{ x: offset, y: offset }]);
      const actor = world.spawn({ x: x + offset, y: y + offset, ...BOX, behaviour: walker({ speed: 90 }) });
      actor.intent = { x: across, y: down };
      run(world, 60);
      return [actor.x - offset, actor.y - offset].map((value) => value.toFixed(6));
    });
    expect(shifted).toEqual(plain);
  });

  it.each([
    [[{ x: 8, y: 0 }], 40],
    [[{ x: -16, y: 0 }], 16],
    [[{ x: 2.5, y: 0 }], 34.5],
    [[{ x: 5000, y: 0 }], 5032],
    [[3, 4, -20].map((x) => ({ x, y: 0 })), 19],
  ])('of %j blocks at %d, and names the cell that holds the tile', (offsets, left) => {
    const world = shiftedWorld(['..#..'], offsets);
    const actor = world.spawn({ x: 0, y: 2, ...BOX });
    world.move(actor, 9000, 0);
    expect([actor.x + 12, actor.contacts[0]!.cell]).toEqual([left, { column: 2, row: 0 }]);
    expect(world.raycast({ x: 9000, y: 8 }, { x: 0, y: 8 }, { mask: 0 })!.x).toBeCloseTo(left + 16, 9);
  });

  it('that is only a slip of the hand keeps its walls on the grid', () => {
    expect(Solids.of(shiftedWorld(['#'], [{ x: 0.2, y: -0.1 }]).map).flagsAt(0, 0)).toBe(WALL);
  });

  it.each([
    ['#', 'solid'],
    ['/', 'solid'],
    ['-', 'oneWay'],
    ['H', 'ladder'],
    ['?', 'sensor'],
  ] as const)('has %s where it is drawn, in queries and outlines and after an edit', (character, trait) => {
    const world = shiftedWorld([`${character}..`], [{ x: 5, y: 20 }]);
    const isAt = (x: number, y: number) => world.queryPoint({ x, y }, { traits: [trait] }).length > 0;
    expect([isAt(15, 15), isAt(20, 35), isAt(52, 35)]).toEqual([false, true, false]);
    const corners = solidEdges(world, { x: 0, y: 0, width: 64, height: 64 }).map(({ from }) => from);
    expect(corners).toContainEqual({ x: 21, y: 36 });
    const layer = world.map.tileLayers[0]!;
    layer.set(2, 0, layer.get(0, 0));
    layer.set(0, 0, 0);
    expect([isAt(20, 35), isAt(52, 35)]).toEqual([false, true]);
  });

  it('has a ladder that a platformer climbs, to stand on its top', () => {
    const world = shiftedWorld(['.', 'H', 'H', '#'], [{ x: 24, y: 5 }]);
    const hero = world.spawn({ x: 26, y: 41, ...BOX, behaviour: platformer() });
    hero.intent = { x: 0, y: -1 };
    run(world, 60);
    expect([placeOf(hero), hero.blocked.down]).toEqual([[26, 9], true]);
  });

  it('is what a path goes round', () => {
    const world = shiftedWorld(['#..', '...'], [{ x: 16, y: 0 }]);
    const path = findPath(world, { x: 8, y: 8 }, { x: 40, y: 8 }, BOX)!;
    expect(path.map(({ x, y }) => [x, Math.abs(y - 8)]).join(' ')).toBe('8,16 24,16 40,16 40,0');
  });

  it('has corridors that paths and cell walkers go down the middle of', () => {
    const world = shiftedWorld(['#####', '#...#', '###.#', '#####'], [{ x: -4, y: 7 }]);
    const hero = world.spawn({ x: 14, y: 25, ...BOX, behaviour: walker({ speed: 60, cellByCell: true }) });
    expect(findPath(world, hero, { x: 52, y: 47 })?.map(placeOf).join(' ')).toBe('36,31 52,31 52,47');
    hero.intent = { x: 1, y: 0 };
    run(world, 60);
    expect(placeOf(hero)).toEqual([46, 25]);
  });

  it.each(['D', 'C'])('has a door (%s) that is found, opened and held open where it is drawn', (door) => {
    const world = shiftedWorld([`${door}....`], [{ x: 40, y: 0 }]);
    const hero = world.spawn({ x: 26, y: 2, ...BOX });
    const found = doorAhead(world, hero)!;
    expect(found).toBe(world.doorAt(0, 0));
    found.open();
    run(world, 60);
    expect(doorAhead(world, hero)).toBe(found);
    world.move(hero, 16, 0);
    found.close();
    run(world, 60);
    expect([hero.x, found.isOpen]).toEqual([42, true]);
  });
});

describe.each(['isometric', 'staggered', 'hexagonal'] as const)('on a map that is %s', (orientation) => {
  /** How far the offsets move the outline of a solid cell, in the editor's picture. */
  function shiftBy(...offsets: Point[]): [number, number] {
    const [from, to] = [[{ x: 0, y: 0 }], offsets].map((all) => {
      const world = shiftedWorld(['#'], all, { orientation, tileWidth: 32, stagger: { sideLength: 8 } });
      const { grid } = world.map;
      const corners = solidEdges(world, { x: -99, y: -99, width: 200, height: 200 }).flatMap((edge) => [
        edge.from,
        edge.to,
      ]);
      return {
        x: Math.min(...corners.map(({ x, y }) => grid.worldToEditorX(x, y))),
        y: Math.min(...corners.map(({ x, y }) => grid.worldToEditorY(x, y))),
      };
    });
    return placeOf({ x: to!.x - from!.x, y: to!.y - from!.y });
  }

  it('an offset straight up is a storey, which leaves the footprint', () => {
    expect(shiftBy({ x: 0, y: -24 })).toEqual([0, 0]);
  });

  it('any other moves the footprint, also that of a storey in its group', () => {
    expect(shiftBy({ x: 8, y: 4 })).toEqual([8, 4]);
    expect(shiftBy({ x: 0, y: -24 }, { x: 8, y: 4 })).toEqual([8, 4]);
  });
});
