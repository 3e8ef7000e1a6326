import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  PROJECT,
  autoLayer,
  field,
  intGrid,
  layer,
  project,
  serving,
  tile,
  tileLayer,
  tileset,
} from '../../../../../tests/support/ldtk-project.js';
import { TileprismError, loadMap } from '../../index.js';

const ROWS = ['1...', '....'];
const many = <Item>(length: number, item: Item) => Array.from({ length }, () => item);
const sized = (pxWid: number, pxHei = pxWid) => ({ level: { pxWid, pxHei } });
const withTileset = (fields: Record<string, unknown>) => ({ defs: { tilesets: [tileset(fields)] } });

it.each([
  [
    'level "Cave", layer "Land": 8 cells expected, 3 found',
    project([intGrid('Land', ROWS, ['a'], { intGridCsv: [1, 0, 0] })]),
  ],
  [
    'level "Cave", layer "Land": cell 0 must be a whole number',
    project([intGrid('Land', ROWS, ['a'], { intGridCsv: many(8, 'x') })]),
  ],
  [
    'level "Cave", layer "A": "__gridSize" must be a whole number from 1',
    project([tileLayer('A', [], { __gridSize: 0 })]),
  ],
  ['level "Cave", layer "A": the project has no tileset 9', project([tileLayer('A', [], { __tilesetDefUid: 9 })])],
  ['level "Cave", layer "A", a tile: "src" is missing', project([tileLayer('A', [{ px: [0, 0] }])])],
  [
    'level "Cave", field "par": it must be a number',
    project([], { level: { fieldInstances: [field('par', 'Int', 'x')] } }),
  ],
  ['level "Cave": "layerInstances" must be a list', project([], { level: { layerInstances: null } })],
  ['tileset "Art": "tileGridSize" must be a whole number from 1', project([], withTileset({ tileGridSize: 0 }))],
])('refuses with "%s"', async (message, json) => {
  await expect(loadMap(PROJECT, serving(json))).rejects.toMatchObject({
    code: 'invalid-file',
    message: expect.stringContaining(`maps/game.ldtk, ${message}`),
  });
});

it('refuses a project from before LDtk 0.7 by its version', async () => {
  const loading = loadMap(PROJECT, serving(project([], { root: { jsonVersion: '0.5.2' } })));
  await expect(loading).rejects.toMatchObject({ code: 'unsupported', message: expect.stringContaining('"0.5.2"') });
});

it('leaves out, with a warning, a layer of a newer type and one that the project no longer defines', async () => {
  const json = project([layer('Fog', 'Shader'), tileLayer('Old', [], { layerDefUid: 9 })]);
  const map = await loadMap(PROJECT, serving(json));
  expect(map.layers).toEqual([]);
  expect(map.warnings).toEqual([expect.stringContaining('layer "Old"'), expect.stringContaining('"Shader"')]);
});

/** Reading this layer would be refused as damage, so a refusal for its size shows that none was read. */
const UNREADABLE = intGrid('Land', ROWS, ['a'], { intGridCsv: [] });
const DEEP = `{"a":${'['.repeat(100)}${']'.repeat(100)}}`;

it.each([
  ['cells in a map', project([UNREADABLE], sized(8 * 8193))],
  ['cells a side', project([UNREADABLE], sized(16_000_000, 8))],
  ['cells in all layers', project(many(17, UNREADABLE), sized(8 * 4096))],
  [
    'cells in all layers',
    project([tileLayer('A', many(20, {}))], { ...sized(8 * 4096), ...withTileset({ tileGridSize: 32_768 }) }),
  ],
  ['1,024 layers', project(many(1025, UNREADABLE))],
  ['1,024 tilesets', project([], { defs: { tilesets: many(1025, tileset()) } })],
  ['tiles in all tilesets', project([], withTileset({ pxWid: 1e6, pxHei: 1e6 }))],
  ['nesting', project([tileLayer('A', [])], withTileset({ customData: [{ tileId: 0, data: DEEP }] }))],
])('refuses a project over the limit on %s (%#)', async (limit, json) => {
  const loading = loadMap(PROJECT, serving(json));
  await expect(loading).rejects.toMatchObject({ code: 'limit-exceeded', message: expect.stringContaining(limit) });
});

const RECT = { tilesetUid: 1, x: 0, y: 0, w: 8, h: 16 };
const fieldInstances = [
  field('path', 'Array<Point>', [{ cx: 1, cy: 0 }]),
  field('side', 'Int', 1),
  field('tint', 'Color', '#ff0000'),
  field('sound', 'FilePath', 'a.ogg'),
  field('icon', 'Tile', RECT),
  field('door', 'EntityRef', { entityIid: 'a', levelIid: 'b' }),
];
const entity = {
  __identifier: 'Bat',
  defUid: 5,
  px: [8, 8],
  __pivot: [0.5, 1],
  __tile: RECT,
  width: 4,
  fieldInstances,
};
const VALID = project(
  [
    layer('Things', 'Entities', { entityInstances: [entity] }),
    intGrid('Walls', ['12..', '...1'], ['a', 'b'], { __tilesetDefUid: 1, autoLayerTiles: [tile(3, 1)], pxOffsetX: -1 }),
    tileLayer('Big', [tile(0, 0), tile(0, 0, 8, 8, { f: 3, a: 0.5 })], { __gridSize: 16 }, { tilePivotX: 0.5 }),
    autoLayer('Sky', [tile(8, 8, 32)], { __pxTotalOffsetY: 2 }, { parallaxFactorX: 0.5 }),
  ],
  {
    level: {
      bgRelPath: 'a.png',
      bgPos: 'Repeat',
      __bgPos: { topLeftPx: [0, 0], scale: [1, 1], cropRect: [0, 0, 4, 4] },
    },
    defs: {
      entities: [{ uid: 5, width: 8, height: 8, tileRenderMode: 'Cover', tags: ['solid'] }],
      tilesets: [
        tileset({
          pxWid: 35,
          padding: 0,
          spacing: 0,
          enumTags: [{ enumValueId: 'Solid', tileIds: [0] }],
          customData: [{ tileId: 0, data: 'side=1' }],
        }),
      ],
    },
  },
);

/** What comes of loading a file and using the map: 'a map', or else a refusal's code. Anything else is thrown. */
async function outcomeOf(text: string) {
  try {
    const map = await loadMap('a', { read: () => Buffer.from(text) });
    map.traitsAt(0, 0);
    return 'a map';
  } catch (error) {
    if (error instanceof TileprismError && /^a[:,] /.test(error.message)) return error.code;
    throw error;
  }
}

async function outcomesOf(texts: fc.Arbitrary<string>) {
  const outcomes = new Set<string>();
  const property = fc.asyncProperty(texts, async (text) => void outcomes.add(await outcomeOf(text)));
  await fc.assert(property, { seed: 20_240_611, numRuns: 1500 });
  return [...outcomes];
}

const BOTH_KINDS = expect.arrayContaining(['a map', 'invalid-file']);

it('gives a map or a refusal that names the file when text is cut or added', async () => {
  const text = JSON.stringify(VALID);
  const edits = fc.tuple(fc.integer({ min: 0, max: text.length }), fc.nat(12), fc.string({ maxLength: 3 }));
  const texts = edits.map(([at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut));
  expect(await outcomesOf(texts)).toEqual(BOTH_KINDS);
});

it('gives a map or a refusal that names the file when a value changes', async () => {
  let count = 0;
  JSON.stringify(VALID, (_key, value) => (count++, value));
  const awkward = fc.constantFrom(-1, 0, 0.5, 1, 2 ** 28, 2 ** 31 - 1, 1e308, '', '__proto__', 'IntGrid', undefined);
  const edits = fc.tuple(fc.integer({ min: 1, max: count - 1 }), fc.oneof(awkward, fc.jsonValue()));
  const texts = edits.map(([target, replacement]) => {
    let index = 0;
    return JSON.stringify(VALID, (_key, value) => (index++ === target ? replacement : value));
  });
  expect(await outcomesOf(texts)).toEqual(BOTH_KINDS);
});
