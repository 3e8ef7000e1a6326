import { describe, expect, it } from 'vitest';
import { intGrid } from '../../../../../../tests/support/ldtk-project.js';
import { CAVE, GROUND, ROOFS, WALLS, cave, saveOf, town } from '../../../../../../tests/support/saved-games.js';
import { type RestoreOptions, TileMap, World } from '../../../index.js';

const UPDATED = { layers: [GROUND, { ...WALLS, rows: WALLS.rows.with(5, '5.6......5') }, ROOFS] };
/** Another level of the same size, with the same tilesets, layers and outer wall. */
// prettier-ignore
const FARM = { objects: [], layers: [
  { ...GROUND, rows: ['1111111111', '1111112111', '1311111111', '1111111111', '1112111311', '1111111111', '1111111111'] },
  { ...WALLS, rows: ['5555555555', '5........5', '5.6......5', '5.....7775', '5..6.....5', '5........5', '5555555555'] },
  { ...ROOFS, rows: ROOFS.rows.toReversed() },
] };

/** "opens", or the message of the refusal, which must have changed nothing. */
function outcome(from: TileMap, onto: TileMap, options?: RestoreOptions): string {
  const [played, world] = [new World(from), new World(onto)];
  played.spawn({ x: 20, y: 20, width: 4, height: 4 });
  from.tileLayers[0]!.set(1, 1, 0);
  from.tileLayers[0]!.visible = false;
  const before = world.snapshot();
  let refusal: Error;
  try {
    world.restore(saveOf(played), options);
    return 'opens';
  } catch (error) {
    refusal = error as Error;
  }
  expect([world.snapshot(), refusal]).toEqual([before, expect.objectContaining({ code: 'invalid-argument' })]);
  return refusal.message;
}

describe('a Tiled map', () => {
  it.each([
    ['maps/town.tmx', 'https://cdn.example/v2/town.tmx?v=7'],
    ['maps/Old Town.tmx', 'https://cdn.example/Old%20Town.tmx'],
    ['maps/town.tmx', 'maps/town.xml'],
    ['maps/town.tmx', 'assets/town-Bx3k9_Qd.tmx'],
    ['assets/town-abcdefgh.tmx', 'assets/town-D-4fT0aa.tmx'],
    ['level-basement.tmx', 'level-basement-Bx3k9_Qd.tmx'],
    ['town.3f2a9c1b07.tmx', 'town.77d0e1aa42.tmx'],
    ['0123456789abcdef0123.tmx', 'fedcba9876543210fedc.tmx'],
    ['town-v1.tmx', 'town-v2.tmx'],
    ['blob:null/1', 'blob:null/2'],
  ])('that is updated and goes from %s to %s is the same, and another level there is not', async (url, next) => {
    expect(outcome(await town({ url }), await town({ ...UPDATED, url: next }))).toBe('opens');
    expect(outcome(await town({ url }), await town({ ...FARM, url: next }))).toContain('too little in common');
  });

  it.each([
    ['level1.tmx', 'level2.tmx'],
    ['level-basement.tmx', 'level-overpass.tmx'],
    ['keep-Floor_01.tmx', 'keep-Floor_02.tmx'],
    ['dungeon-Floor_B1.tmx', 'dungeon-Floor_B2.tmx'],
    ['dungeon-B1_NORTH.tmx', 'dungeon-B2_NORTH.tmx'],
    ['level1-Bx3k9_Qd.tmx', 'level2-D-4fT0aa.tmx'],
    ['api/level?id=1', 'api/level?id=2'],
  ])('%s is not %s, though the two differ by one tile', async (url, other) => {
    expect(outcome(await town({ url }), await town({ ...UPDATED, url: other }))).toContain('that was the file');
  });

  it('that is renamed and not changed is the same', async () => {
    expect(outcome(await town(), await town({ url: 'village.tmx' }), { match: 'exact' })).toBe('opens');
  });

  it('may be largely redrawn at its own URL, but not replaced', async () => {
    const redrawn = { layers: [FARM.layers[0]!, WALLS] };
    expect(outcome(await town(), await town(redrawn))).toBe('opens');
    expect(outcome(await town(), await town({ ...redrawn, url: 'act2/town.tmx' }))).toContain('too little in common');
    expect(outcome(await town(), await town(FARM))).toContain('too little in common');
  });

  it('is what the game says it is, unless its grid differs', async () => {
    expect(outcome(await town(), await town({ ...FARM, url: 'farm.tmx' }), { match: 'any' })).toBe('opens');
    expect(outcome(await town(), await town(UPDATED), { match: 'exact' })).toContain('the map has changed');
    const refusal = outcome(await town(), await town({ tileSize: 8 }), { match: 'any' });
    expect(refusal).toContain('that had orthogonal cells of 16 × 16, and this has orthogonal cells of 8 × 8.');
    expect(outcome(await town(), await town(), { match: 'all' as never })).toContain('match must be one of');
  });

  it("takes a snapshot that has been given its checksum for the game's own", async () => {
    const world = new World(await town({ ...UPDATED, url: 'village.tmx' }));
    const saved = saveOf(new World(await town()));
    saved.map.checksum = world.snapshot().map.checksum;
    expect(world.restore(saved).mapChanged).toBe(true);
  });

  it("leaves a server's folders and keys out of its snapshots", async () => {
    const text = JSON.stringify(new World(await town({ url: 'srv/private/level?key=secret' })).snapshot());
    expect(text).not.toMatch(/private|secret/);
  });
});

it('knows an LDtk level by its iid, whatever its name and content', async () => {
  const redrawn = [
    intGrid(
      'Collisions',
      Array.from({ length: 6 }, () => '..1..1..'),
      ['a'],
    ),
  ];
  expect(outcome(await cave(), await cave(redrawn, { identifier: 'Grotto' }))).toBe('opens');
  expect(outcome(await cave(), await cave(Object.values(CAVE), { iid: 'twin' }))).toContain('that was the level');
});

describe('a map without a name', () => {
  // prettier-ignore
  const HALL = [
    '##########',
    '#........#',
    '#.##..#..#',
    '#.....#..#',
    '#..#.....#',
    '#........#',
    '##########',
  ];
  const from = (rows: string[]) => TileMap.fromRows(rows, { tileSize: 16 });

  it.each([
    ['a new wall', HALL.with(4, '#..#...#.#')],
    ['a wall less', HALL.with(2, '#.....#..#')],
    ['a new wing', HALL.map((row) => `${row}..#.#`)],
  ])('is the same with %s', (_, rows) => {
    expect(outcome(from(HALL), from(rows))).toBe('opens');
  });

  it.each([
    ['the same outer wall', HALL.with(2, '#....#.#.#').with(3, '#.#......#').with(4, '#....###.#')],
    ['nothing in it', ['#####', '#...#', '#####']],
  ])('is not a room with %s', (_, rows) => {
    expect(outcome(from(HALL), from(rows))).toContain('too little in common');
    expect(outcome(from(rows), from(HALL))).toContain('too little in common');
  });
});
