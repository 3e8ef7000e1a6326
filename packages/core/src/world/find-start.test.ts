import { describe, expect, it } from 'vitest';
import { box, having, objects, sketch, tiles } from '../../../../tests/support/sketched-map.js';
import { TileMap, World, findStart } from '../index.js';

const size = { width: 8, height: 8 };
const floor = tiles('Floor', ['aaaaa', 'aaaaa', 'aaaaa']);

function cellOf(map: TileMap, gravity = 0) {
  const { x, y } = findStart(new World(map, { gravity }), size);
  const { column, row } = map.grid.worldToCell(x + 4, y + 4);
  return [column, row];
}

describe('with a marker', () => {
  it.each([
    { name: 'Player' },
    { name: 'start point' },
    { name: 'Spawn Point' },
    { type: 'Hero' },
    { name: 'mainPlayer' },
    { name: 'spawn', ...having({ facing: 'left' }) },
    { name: 'info_player_start' },
    { type: 'PlayerCharacter' },
  ])('starts in the middle of %j', async (fields) => {
    const map = await sketch([floor, objects('Things', [box(4, 0, fields)])]);
    expect(findStart(new World(map), size)).toEqual({ x: 68, y: 4, ...size });
  });

  it.each([
    { name: 'Bat', type: 'spawn' },
    { type: 'spawn', ...having({ monster: 3 }) },
    { name: 'enemy spawn' },
    { name: "To Player's house" },
  ])('passes over %j', async (fields) => {
    expect(cellOf(await sketch([floor, objects('Things', [box(4, 0, fields)])]))).toEqual([2, 1]);
  });

  it('prefers the player to a bare spawn', async () => {
    const markers = [box(0, 0, { name: 'spawn' }), box(4, 2, { name: 'player' })];
    expect(cellOf(await sketch([floor, objects('Things', markers)]))).toEqual([4, 2]);
  });

  it("prefers the first player to the second, and a start to a goblin's spawn point", async () => {
    for (const [other, own] of [
      [{ name: 'Player2' }, { name: 'Player1' }],
      [{ name: 'goblin', type: 'SpawnPoint' }, { name: 'Start' }],
    ]) {
      expect(cellOf(await sketch([floor, objects('Things', [box(0, 0, other), box(4, 2, own)])]))).toEqual([4, 2]);
    }
  });

  it('takes a point for the feet under gravity, whichever way that pulls', async () => {
    const map = await sketch([floor, objects('Things', [{ name: 'Player', point: true, x: 20, y: 32 }])]);
    expect([900, -900].map((gravity) => findStart(new World(map, { gravity }), size).y)).toEqual([24, 32]);
  });

  it("stands on the feet of a tile object, whose position is its bottom-left, with its layer's offset", async () => {
    const hero = { name: 'hero', gid: 2, x: 16, y: 32, width: 16, height: 32 };
    const map = await sketch([floor, objects('Things', [hero], { offsetx: 16 })]);
    expect(findStart(new World(map), size)).toEqual({ x: 36, y: 24, ...size });
  });

  it('takes a tile on a layer named start', async () => {
    expect(cellOf(await sketch([floor, tiles('start', ['.....', '.....', '..1..'], { offsetx: 16 })]))).toEqual([3, 2]);
  });

  it('steps out of a wall', async () => {
    const walls = tiles('Walls', ['.....', '.....', 'bbbbb']);
    const map = await sketch([floor, walls, objects('Things', [{ name: 'Player', point: true, x: 20, y: 32 }])]);
    expect(findStart(new World(map), size)).toEqual({ x: 16, y: 24, ...size });
  });
});

describe('with no marker', () => {
  const rows = [
    '.........',
    '.........',
    '..#####..',
    '..#...#..',
    '..#...#..',
    '..#...#..',
    '..#####..',
    '.........',
    '.........',
  ];

  it('chooses the room, and not the larger sea around it', () => {
    expect(cellOf(TileMap.fromRows(rows, { tileSize: 16 }))).toEqual([4, 4]);
  });

  it('stands on its floor if there is gravity', () => {
    expect(cellOf(TileMap.fromRows(rows, { tileSize: 16 }), 900)).toEqual([4, 5]);
  });

  it('chooses the outdoors where the objects are, and not a hollow house', async () => {
    const ground = tiles(
      'Floor',
      rows.map((line) => line.replaceAll(/./g, 'a')),
    );
    const house = tiles(
      'Collision',
      rows.map((line) => line.replaceAll('#', 'b')),
    );
    const people = objects('Things', [box(0, 0), box(8, 1), box(1, 7), box(7, 8)]);
    const [column, row] = cellOf(await sketch([ground, house, people]));
    expect(Math.max(Math.abs(column! - 4), Math.abs(row! - 4))).toBeGreaterThan(2);
  });

  it('does not start behind a roof', async () => {
    expect(cellOf(await sketch([floor, tiles('Roofs', ['.bbb.', '.bbb.', '.b.b.'])]))).toEqual([2, 2]);
  });

  it('knows the walls that are objects', async () => {
    const wall = objects('Collisions', [{ x: 60, y: 0, width: 2, height: 48 }]);
    expect(cellOf(await sketch([floor, wall]))).toEqual([1, 1]);
  });

  it('says so if there is no room', () => {
    expect(() => findStart(new World(TileMap.fromRows(['#'], { tileSize: 16 })), size)).toThrow('no free place');
  });
});
