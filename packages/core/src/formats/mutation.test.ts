import { deflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { TileprismError, loadMap } from '../index.js';

const PACKED = deflateSync(Uint32Array.of(1, 2, 0, 0x80000003)).toString('base64');
/** 8 × 8 cells. */
const ZSTD = 'KLUv/WAAAP0AAFgAAAEAAAACAAAABAcAzaUoyDHsNJhpsGLBSz4DwAI=';

const XML = `<map orientation="hexagonal" staggeraxis="x" hexsidelength="2" renderorder="left-up" class="Foe" width="2" height="2" tilewidth="8" tileheight="4" infinite="0" backgroundcolor="#102030">
<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" margin="1" spacing="1"><image source="t.png" width="30" height="30" trans="ff00ff"/>
<tile id="1"><properties><property name="side" type="int" value="2"/></properties><animation><frame tileid="0" duration="90"/></animation>
<objectgroup><object id="1" x="0" y="0"><polygon points="0,0 4,4 0,4"/></object></objectgroup></tile><tile id="2" terrain="0,,0,0"/>
<terraintypes><terrain name="sand" tile="-1"/></terraintypes><grid orientation="isometric" width="8" height="4"/>
<wangsets><wangset type="edge" tile="0"><wangcolor color="#ff0000"/><wangtile tileid="0" wangid="0x01010101"/></wangset></wangsets></tileset>
<layer mode="add" width="8" height="8"><data encoding="base64" compression="zstd">${ZSTD}</data></layer>
<group name="Walls" opacity="0.5"><layer width="2" height="2"><data encoding="csv">1,2,3,4</data></layer></group>
<layer><data encoding="base64" compression="zlib"><chunk x="-2" y="0" width="2" height="2">${PACKED}</chunk></data></layer>
<layer><data><tile gid="1"/><tile/><tile/><tile gid="2"/></data></layer>
<objectgroup><object id="2" gid="2" x="1" y="2" rotation="45"/><object template="template"/><object><text pixelsize="9" halign="right">hi</text></object></objectgroup><imagelayer><image source="s.png"/></imagelayer></map>`;

const properties = [
  { name: 'height', type: 'float', value: 12 },
  { name: 'foe', type: 'class', propertytype: 'Foe', value: { loot: { song: 'b.ogg' } } },
  { name: 'drops', type: 'list', value: [{ type: 'class', value: { gold: 1 } }] },
];
const objects = [{ id: 1, gid: 1, x: 1, y: 2, properties }, { polyline: [{ x: 0, y: 1 }] }, { text: { text: 'hi' } }];
const tile = { id: 0, image: 't.png', imagewidth: 8, imageheight: 8, animation: [{ tileid: 0, duration: 9 }] };
const JSON_MAP = {
  width: 2,
  height: 2,
  tilewidth: 8,
  tileheight: 8,
  infinite: true,
  orientation: 'oblique',
  skewx: 2,
  skewy: 0,
  properties,
  tilesets: [{ firstgid: 1, tilewidth: 8, tileheight: 8, tiles: [{ ...tile, objectgroup: { objects } }] }],
  layers: [
    { type: 'group', tintcolor: '#80ff0000', layers: [{ type: 'tilelayer', x: 0, width: 2, data: [1, 0, 0, 1] }] },
    {
      type: 'tilelayer',
      encoding: 'base64',
      compression: 'zlib',
      chunks: [{ x: 0, y: -2, width: 2, height: 2, data: PACKED }],
    },
    { type: 'objectgroup', name: 'Things', objects: [...objects, { template: 'template', type: 'Foe' }] },
  ],
};

const TILESET = {
  tilewidth: 8,
  tileheight: 8,
  tilerendersize: 'grid',
  tiles: [{ ...tile, type: 'Foe', terrain: [0, -1, 0, 0], objectgroup: { objects: [{ template: 'template' }] } }],
  terrains: [{ name: 'sand', tile: 0 }],
  wangsets: [
    { type: 'corner', colors: [{ color: '#00ff00' }], wangtiles: [{ tileid: 0, wangid: [0, 1, 0, 1, 0, 1, 0, 1] }] },
  ],
};
const PROJECT = {
  propertyTypes: [
    {
      name: 'Foe',
      type: 'class',
      useAs: ['object', 'tile'],
      members: [{ name: 'loot', type: 'class', propertyType: 'Loot', value: {} }],
    },
    { name: 'Loot', type: 'class', members: [{ name: 'song', type: 'file', value: 'a.ogg' }] },
  ],
};
const WORLD = { maps: [{ fileName: 'map', x: 0, y: 8 }], patterns: [{ regexp: 'm(\\d+)_(\\d+)', multiplierX: 16 }] };
/** Each is reached from the world, which every test loads. */
const JSON_FILES = {
  world: WORLD,
  project: PROJECT,
  map: JSON_MAP,
  template: { type: 'template', tileset: { firstgid: 1, source: 'tileset' }, object: { gid: 1, width: 4, properties } },
  tileset: TILESET,
};
const FILES = new Map(Object.entries(JSON_FILES).map(([name, content]) => [name, JSON.stringify(content)]));

const awkward = fc.constantFrom(
  'template',
  'Foe',
  -1,
  0,
  0.5,
  2 ** 20,
  2 ** 28,
  2 ** 31 - 1,
  2 ** 32,
  1e308,
  '',
  '__proto__',
  'group',
);
const SETTINGS = { seed: 20_240_611, numRuns: 300 };

/** What comes of loading with one file replaced, and using the map: 'a map', or else a refusal's code. Anything else is thrown. */
async function outcomeOf(name: string, text: string) {
  const read = (url: string) => Buffer.from(url === name ? text : FILES.get(url)!);
  try {
    const map = await loadMap('world', { read, project: 'project', list: () => ['m1_2'] });
    map.traitsAt(0, 0);
    return 'a map';
  } catch (error) {
    if (error instanceof TileprismError && FILES.has(/^\w+(?=[:,] )/.exec(error.message)?.[0] ?? '')) return error.code;
    throw error;
  }
}

async function outcomesOf(name: string, texts: fc.Arbitrary<string>) {
  const outcomes = new Set<string>();
  await fc.assert(
    fc.asyncProperty(texts, async (text) => void outcomes.add(await outcomeOf(name, text))),
    SETTINGS,
  );
  return [...outcomes];
}

const BOTH_KINDS = expect.arrayContaining(['a map', 'invalid-file']);

it.each([['map', XML], ...FILES])(
  'gives a map or a refusal that names a file when text is cut from or added to the %s (%#)',
  async (name, text) => {
    const edits = fc.tuple(fc.integer({ min: 0, max: text.length }), fc.nat(12), fc.string({ maxLength: 3 }));
    const texts = edits.map(([at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut));
    expect(await outcomesOf(name, texts)).toEqual(BOTH_KINDS);
  },
);

it('gives a map or a refusal that names a file when an XML attribute changes', async () => {
  const parts = XML.split('"');
  const edits = fc.tuple(fc.nat((parts.length - 3) / 2), awkward);
  const texts = edits.map(([index, value]) => parts.with(2 * index + 1, String(value)).join('"'));
  expect(await outcomesOf('map', texts)).toEqual(BOTH_KINDS);
});

it('gives a map or a refusal that names a file when a byte of zstd data changes', async () => {
  const packed = Buffer.from(ZSTD, 'base64');
  const edits = fc.tuple(fc.nat(packed.length - 1), fc.nat(255));
  const texts = edits.map(([at, byte]) => XML.replace(ZSTD, Buffer.from(packed.with(at, byte)).toString('base64')));
  expect(await outcomesOf('map', texts)).toEqual(BOTH_KINDS);
});

it.each(Object.entries(JSON_FILES))(
  'gives a map or a refusal that names a file when a JSON value of the %s changes',
  async (name, content) => {
    let count = 0;
    JSON.stringify(content, (_key, value) => (count++, value));
    const edits = fc.tuple(
      fc.integer({ min: 1, max: count - 1 }),
      fc.oneof(awkward, fc.jsonValue(), fc.constant(undefined)),
    );
    const texts = edits.map(([target, replacement]) => {
      let index = 0;
      return JSON.stringify(content, (_key, value) => (index++ === target ? replacement : value));
    });
    expect(await outcomesOf(name, texts)).toEqual(BOTH_KINDS);
  },
);
