import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { baked } from '../../../../../tests/support/baked-maps.js';
import * as ldtk from '../../../../../tests/support/ldtk-project.js';
import { differencesFrom } from '../../../../../tests/support/level-oracle.js';
import {
  EditHistory,
  Flip,
  type Snapshot,
  type TileLayer,
  type TileMap,
  World,
  fillTerrain,
  loadMap,
  paintTerrain,
  saveMap,
  streamMap,
} from '../../index.js';

type Json = Record<string, unknown>;

const ANY = 1_000_001;
/** The two values take the ids before it. */
const FIRST_TILE = 3;

/** By default it draws the tile 0 on the value 1. */
const rule = (fields: Json = {}): Json => ({
  size: 1,
  pattern: [1],
  tileRectsIds: [[0]],
  breakOnMatch: true,
  ...fields,
});
const drawing = (tile: number, fields: Json = {}): Json => rule({ tileRectsIds: [[tile]], ...fields });
const square = (...pattern: number[]): Json => ({ size: Math.sqrt(pattern.length), pattern });
const group = (rules: Json[], fields: Json = {}): Json => ({
  uid: 50,
  rules: rules.map((each, index) => ({ uid: 100 + index, ...each })),
  ...fields,
});

interface More {
  readonly instance?: Json;
  readonly definition?: Json;
  readonly layers?: ldtk.LayerParts[];
  readonly level?: Json;
  readonly defs?: Json;
  readonly root?: Json;
}

function projectOf(rows: string[], rules: Json[], more: More = {}): Json {
  const definition = { autoRuleGroups: [group(rules)], ...more.definition };
  const walls = ldtk.intGrid('Walls', rows, ['Wall', 'Water'], { __tilesetDefUid: 1, ...more.instance }, definition);
  const level = { pxWid: rows[0]!.length * 8, pxHei: rows.length * 8, ...more.level };
  return ldtk.project([walls, ...(more.layers ?? [])], { ...more, level });
}

const load = (json: Json): Promise<TileMap> => loadMap(ldtk.PROJECT, ldtk.serving(json));
const artOf = (map: TileMap): TileLayer => map.tileLayers.findLast((layer) => layer.class === 'AutoLayer')!;

function repaint(map: TileMap): TileMap {
  const values = map.layer('Walls');
  fillTerrain(values, map.bounds, (column, row) => values.get(column, row));
  return map;
}

const painted = async (...given: Parameters<typeof projectOf>) => repaint(await load(projectOf(...given)));

/** Each cell's top tile, by its id in LDtk. */
function pictureOf(map: TileMap, layer = artOf(map)): string[] {
  const ids = Array.from(layer.copyPatch(map.bounds).cells, (cell) => (cell ? (cell & 0xff) - FIRST_TILE : '.'));
  return ids.join('').match(new RegExp(`.{${map.columns}}`, 'g'))!;
}

/** All that the map's layers hold. */
const contentOf = (map: TileMap) =>
  map.tileLayers.map((layer) => [
    [...layer.copyPatch(map.bounds).cells],
    layer.stackedTiles().toSorted((a, b) => a.order - b.order),
  ]);

const stackAt = (map: TileMap, column: number, row: number) =>
  artOf(map)
    .stackAt(column, row)
    .map(({ id }) => id - FIRST_TILE);

const FULL = ['111111', '111111', '111111', '111111'];

it.each<[string, string[], Json[], string[]]>([
  ['the first rule that matches', ['.1', '11'], [drawing(1, square(0, -1, 0, 0, 1, 0, 0, 0, 0)), rule()], ['.0', '10']],
  [
    'a value beyond the level',
    ['11', '11'],
    [rule({ ...square(0, 2, 0, 0, 1, 0, 0, 0, 0), outOfBoundsValue: 2 })],
    ['00', '..'],
  ],
  ['anything and nothing', ['12.'], [rule({ pattern: [ANY] }), drawing(1, { pattern: [-ANY] })], ['001']],
  [
    'a pattern of 9 × 9',
    ['2....1'],
    [rule(square(...Array.from({ length: 81 }, (_, at) => (at === 36 ? 2 : 0))))],
    ['....0.'],
  ],
  [
    'only active rules that have tiles',
    ['1'],
    [rule({ active: false }), rule({ tileRectsIds: [] }), drawing(2)],
    ['2'],
  ],
  [
    'a modulo with offsets',
    FULL,
    [rule({ xModulo: 3, xOffset: 1, yModulo: 2, yOffset: 1 })],
    ['......', '.0..0.', '......', '.0..0.'],
  ],
  [
    'a horizontal checker',
    FULL,
    [rule({ xModulo: 2, checker: 'Horizontal' })],
    ['0.0.0.', '.0.0.0', '0.0.0.', '.0.0.0'],
  ],
  [
    'a vertical checker',
    FULL,
    [rule({ xModulo: 2, yModulo: 2, checker: 'Vertical' })],
    ['0...0.', '..0...', '0...0.', '..0...'],
  ],
  [
    'a stamp round its pivot',
    ['...', '..1'],
    [rule({ tileMode: 'Stamp', tileRectsIds: [[1, 2, 5, 6]], pivotX: 1, pivotY: 1 })],
    ['.12', '.56'],
  ],
  ['a stamp from before 1.5', ['1.'], [rule({ tileMode: 'Stamp', tileIds: [2, 3] })], ['23']],
  [
    'a mirrored stamp',
    ['..12'],
    [rule({ ...square(0, 0, 0, 2, 1, 0, 0, 0, 0), flipX: true, tileMode: 'Stamp', tileRectsIds: [[0, 1]] })],
    ['.10.'],
  ],
])('draws by %s', async (_, rows, rules, expected) => {
  expect(pictureOf(await painted(rows, rules))).toEqual(expected);
});

it('tells groups of values apart', async () => {
  const intGridValues = [
    { value: 1, color: '#000000', groupUid: 4 },
    { value: 2, color: '#000000' },
  ];
  const rules = [rule({ pattern: [5000] }), drawing(1, { pattern: [-1000] })];
  expect(pictureOf(await painted(['12.'], rules, { definition: { intGridValues } }))).toEqual(['0.1']);
});

it('flips a rule, and stacks its flips unless it breaks on a match or the file is from before 1.3', async () => {
  const flipsBetween = async (breakOnMatch: boolean, jsonVersion: string) => {
    const rules = [rule({ ...square(2, 0, 0, 0, 1, 0, 0, 0, 0), flipX: true, flipY: true, breakOnMatch })];
    const art = artOf(await painted(['..2', '.1.', '2.2'], rules, { root: { jsonVersion } }));
    return art.hasStacks ? art.stackAt(1, 1).map(({ flips }) => flips) : art.flipsAt(1, 1);
  };
  const both = Flip.horizontal | Flip.vertical;
  expect(await flipsBetween(true, '1.5.3')).toBe(Flip.horizontal);
  expect(await flipsBetween(false, '1.10.0')).toEqual([Flip.horizontal, Flip.vertical, both]);
  expect(await flipsBetween(false, '1.2.5')).toBe(Flip.horizontal);
});

it('draws later rules underneath, until a tile is opaque, whole and in its place', async () => {
  const defs = { tilesets: [ldtk.tileset({ cachedPixelData: { opaqueTiles: '01111000' } })] };
  const changes = [{}, { alpha: 0.5 }, { tileXOffset: 2, tileYOffset: -3 }, {}, {}];
  const map = await painted(
    ['1'],
    changes.map((fields, tile) => drawing(tile, { ...fields, breakOnMatch: false })),
    { defs },
  );
  expect(stackAt(map, 0, 0)).toEqual([3, 2, 1, 0]);
  expect(artOf(map).stackAt(0, 0)).toMatchObject([{}, { offset: { x: 2, y: -3 } }, { opacity: 0.5 }, {}]);
});

/** LDtk's hash in whole numbers, with its one product rounded as JavaScript rounds it. */
function lot(seed: number, column: number, row: number, count: number): number {
  const folded = (word: bigint, by: bigint) => BigInt.asIntN(32, word) ^ (BigInt.asIntN(32, word) >> by);
  const first = folded(BigInt(seed) + BigInt(column) * 374_761_393n + BigInt(row) * 668_265_263n, 13n);
  return Number(folded(BigInt(Number(first * 1_274_126_177n)), 16n)) % count;
}

it("takes chances, tiles and offsets from the layer's seed and the rule's uid", async () => {
  const rules = [rule({ chance: 0.6, tileRectsIds: [[0], [1], [2]], tileRandomYMin: 1, tileRandomYMax: 3 })];
  const map = await painted(FULL, rules, { instance: { seed: 4000 } });
  const expected = FULL.flatMap((line, row) =>
    Array.from(line, (_, column) => ({ column, row }))
      .filter(({ column }) => lot(4100, column, row, 100) < 60)
      .map(({ column }) => ({
        column,
        row,
        id: FIRST_TILE + lot(4100, column, row, 3),
        offset: { x: 0, y: 1 + lot(4101, column, row, 3) },
      })),
  );
  expect(contentOf(map)[1]![1]).toMatchObject(expected);
});

it('keeps a Perlin rule to patches, which cover half and repeat every 50 steps of the noise', async () => {
  const rules = [rule({ perlinActive: true, perlinSeed: 77, perlinScale: 0.125, perlinOctaves: 1 })];
  const [, , , line = ''] = pictureOf(await painted(Array(4).fill('1'.repeat(800)), rules));
  expect(line.slice(400)).toBe(line.slice(0, 400));
  expect(line.replaceAll('.', '').length / 800).toBeCloseTo(0.5, 0.7);
  expect(line.match(/0+/g)!.length).toBeLessThan(100);
});

it('applies the optional groups and the biomes that the level has chosen', async () => {
  const groups = [
    { isOptional: true },
    { isOptional: true },
    { active: false },
    { requiredBiomeValues: ['Ice', 'Sand'] },
    { requiredBiomeValues: ['Sand'] },
    { requiredBiomeValues: ['Ice', 'Sand'], biomeRequirementMode: 1 },
    { requiredBiomeValues: ['Ice', 'Moss'], biomeRequirementMode: 1 },
  ].map((fields, uid) => group([drawing(uid, { uid: 100 + uid, breakOnMatch: false })], { uid, ...fields }));
  const map = await painted(['1'], [], {
    instance: { optionalRules: [1] },
    definition: { autoRuleGroups: groups, biomeFieldUid: 9 },
    level: { fieldInstances: [{ ...ldtk.field('Biomes', 'Array<LocalEnum.Biome>', ['Moss', 'Ice']), defUid: 9 }] },
  });
  expect(stackAt(map, 0, 0)).toEqual([6, 3, 1]);
});

it('feeds other auto-layers, except under the tiles of the layer that kills theirs', async () => {
  const definition = {
    autoSourceLayerDefUid: 0,
    autoTilesKilledByOtherLayerUid: 2,
    autoRuleGroups: [group([drawing(5)])],
  };
  const layers = [ldtk.autoLayer('Moss', [], {}, definition), ldtk.tileLayer('Signs', [ldtk.tile(8, 0)])];
  const map = await load(projectOf(['....', '....'], [rule()], { layers }));
  fillTerrain(map.layer('Moss'), { column: 0, row: 0, columns: 3, rows: 1 }, 'Wall');
  expect([pictureOf(map)[0], pictureOf(map, map.layer('Moss'))[0]]).toEqual(['000.', '5.5.']);
  expect(() => paintTerrain(map.layer('Signs'), 0, 0, 'Wall')).toThrow('neither an IntGrid layer nor an auto-layer');
});

it("fills all the map's cells in one cell of a coarser IntGrid", async () => {
  const layers = [ldtk.intGrid('Fine', ['....', '....'], [])];
  const more = { layers, instance: { __gridSize: 16 }, level: { pxWid: 32, pxHei: 16 } };
  const map = await load(projectOf(['..'], [rule()], more));
  paintTerrain(map.layer('Walls'), 3, 0, 'Wall');
  expect([0, 1, 2, 3].map((column) => map.traitsAt(column, 1).solid)).toEqual([false, false, true, true]);
  expect(artOf(map).stackedTiles()).toMatchObject([{ column: 2, row: 1, offset: { x: 0, y: -8 } }]);
});

it('makes the whole of a coarse auto tile block, in a level that had none', async () => {
  const layers = [ldtk.intGrid('Fine', ['....', '....'], [])];
  const defs = { tilesets: [ldtk.tileset({ enumTags: [{ enumValueId: 'Solid', tileIds: [0] }] })] };
  const more = { layers, defs, instance: { __gridSize: 16 }, level: { pxWid: 32, pxHei: 16 } };
  const map = await load(projectOf(['..'], [rule({ pattern: [2] })], more));
  const world = new World(map);
  paintTerrain(map.layer('Walls'), 2, 0, 'Water');
  expect([9, 25].map((x) => world.isFree({ x, y: 1, width: 2, height: 2 }))).toEqual([true, false]);
});

/** Edges, overlapping stamps and scattered tiles. */
const BUSY_RULES = [
  drawing(3, { chance: 0.5, tileRandomXMin: -11, tileRandomXMax: 11, tileYOffset: -5, breakOnMatch: false }),
  rule({
    ...square(0, 0, 0, -1, 1, 0, 0, 0, 0),
    flipX: true,
    tileMode: 'Stamp',
    tileRectsIds: [[0, 1, 2, 4]],
    pivotX: 1,
  }),
  drawing(6, { ...square(0, 1, 0, 0, -1, 0, 0, 0, 0), outOfBoundsValue: 1 }),
  drawing(7, { pattern: [ANY] }),
];
const BUSY = projectOf(Array(12).fill('..11.2..1...11....1.'), BUSY_RULES);

it('gives the same tiles cell by cell as for the whole level', async () => {
  const dab = fc.tuple(fc.nat(19), fc.nat(11), fc.nat(2));
  const property = fc.asyncProperty(fc.array(dab, { minLength: 8 }), async (dabs) => {
    const map = repaint(await load(BUSY));
    for (const [column, row, value] of dabs) paintTerrain(map.layer('Walls'), column, row, value);
    const byCell = contentOf(map);
    expect(contentOf(repaint(map))).toEqual(byCell);
  });
  await fc.assert(property, { seed: 1, numRuns: 12 });
});

it('sorts painted tiles among those that the editor saved, in a baked map too', async () => {
  const rules = [drawing(1, { pattern: [2], tileXOffset: 4 }), rule({ tileXOffset: 4 })];
  const autoLayerTiles = [ldtk.tile(4, 0, 0, 0, { d: [101, 0] }), ldtk.tile(156, 0, 8, 0, { d: [100, 19] })];
  const options = ldtk.serving(projectOf([`1${'.'.repeat(18)}2.`], rules, { instance: { autoLayerTiles } }));
  const map = await (await baked(ldtk.PROJECT, options)).load();
  paintTerrain(map.layer('Walls'), 8, 0, 'Water');
  paintTerrain(map.layer('Walls'), 10, 0, 'Wall');
  expect(contentOf(map)[1]![1]).toMatchObject([{ column: 1 }, { column: 11 }, { column: 9 }, { column: 20 }]);
});

it('is followed by collisions, snapshots, undo and saveMap', async () => {
  const map = await load(BUSY);
  const [world, history] = [new World(map), new EditHistory(map)];
  const loaded = contentOf(map);
  paintTerrain(map.layer('Walls'), 6, 5, 'Wall');
  const after = contentOf(map);
  const snapshot: Snapshot = JSON.parse(JSON.stringify(world.snapshot()));
  expect(world.isFree({ x: 50, y: 42, width: 2, height: 2 })).toBe(false);

  const saved = await loadMap('a.tmj', { read: () => Buffer.from(saveMap(map, { spreadStacks: true })) });
  const countTiles = ({ tileLayers, bounds }: TileMap) =>
    tileLayers.flatMap((layer) => [...layer.copyPatch(bounds).cells].filter(Boolean)).length;
  const covered = artOf(map)
    .stackedTiles()
    .filter((tile) => tile !== artOf(map).stackAt(tile.column, tile.row).at(-1));
  expect(covered).not.toEqual([]);
  expect(countTiles(saved)).toBe(countTiles(map) + covered.length);

  history.undo();
  expect([contentOf(map), world.snapshot().map.edits]).toEqual([loaded, []]);
  const other = new World(await load(BUSY));
  other.restore(snapshot);
  expect(contentOf(other.map)).toEqual(after);
  expect(other.snapshot()).toEqual(snapshot);
  const damaged: Snapshot = JSON.parse(JSON.stringify(snapshot).replace('"opacity":1', '"opacity":"x"'));
  expect(() => other.restore(damaged)).toThrow('opacity');
});

it('paints each level of a streamed world by its own seed and from its own corner', async () => {
  const levels = [0, 1].map((index) => {
    const { instance } = ldtk.intGrid('Walls', ['....', '....'], [], {
      __tilesetDefUid: 1,
      layerDefUid: 0,
      seed: 77 * index,
    });
    return ldtk.level(`Room_${index}`, { uid: index, worldX: -32 * index, worldY: 8, layerInstances: [instance] });
  });
  const options = ldtk.serving({ ...BUSY, levels });
  const map = await streamMap(ldtk.PROJECT, options);
  const across = { column: -9, row: 2, columns: 11, rows: 1 };
  expect(() => fillTerrain(map.layer('Walls'), across, 'Wall')).toThrow('"Room_1", and that is not loaded');
  expect(() => paintTerrain(map.layer('Walls'), 0, 0, 'Wall')).toThrow("in none of the world's levels");
  await map.loadAround({ x: 0, y: 0 }, 100);
  fillTerrain(map.layer('Walls'), across, 'Wall');

  for (const [level, columns] of [2, 4].entries()) {
    const alone = await loadMap(ldtk.PROJECT, { ...options, level });
    fillTerrain(alone.layer('Walls'), { column: 0, row: 1, columns, rows: 1 }, 'Wall');
    expect(differencesFrom(alone, map)).toEqual([]);
  }
});

it('carries painted stacks over to an update that gives the tiles other ids', async () => {
  const rules = [drawing(1, { breakOnMatch: false }), drawing(2)];
  const world = new World(await load(projectOf(['2..2'], rules)));
  paintTerrain(world.map.layer('Walls'), 1, 0, 'Wall');
  const intGridValues = ['Wall', 'Water', 'Lava'].map((identifier, at) => ({
    value: at + 1,
    identifier,
    color: '#000000',
  }));
  const updated = new World(await load(projectOf(['2.22'], rules, { definition: { intGridValues } })));
  expect(updated.restore(world.snapshot()).lost).toEqual([]);
  expect(stackAt(updated.map, 1, 0)).toEqual([3, 2]);
});

it('refuses unknown values and the options of Wang sets, and warns of rules that it cannot read', async () => {
  const instance = { autoLayerTiles: [ldtk.tile(0, 0)] };
  const map = await load(projectOf(['1.'], [rule({ size: 3 })], { instance }));
  const walls = map.layer('Walls');
  expect(() => paintTerrain(walls, 0, 0, 'Lava')).toThrow(
    '"Walls" has no IntGrid value "Lava". It has: "Wall", "Water".',
  );
  expect(() => paintTerrain(walls, 0, 0, 1, { seed: 1 })).toThrow('seed is for Wang sets');
  expect(map.warnings).toEqual([expect.stringContaining('its rules cannot be read')]);
  paintTerrain(walls, 1, 0, 'Wall');
  expect([walls.get(1, 0), pictureOf(map)]).toEqual([1, ['0.']]);
});
