import { deflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { TileprismError, loadMap } from '../index.js';

const PACKED = deflateSync(Uint32Array.of(1, 2, 0, 0x80000003)).toString('base64');

const XML = `<map orientation="isometric" width="2" height="2" tilewidth="8" tileheight="4" infinite="0" backgroundcolor="#102030">
<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" margin="1" spacing="1"><image source="t.png" width="30" height="30" trans="ff00ff"/>
<tile id="1"><properties><property name="side" type="int" value="2"/></properties><animation><frame tileid="0" duration="90"/></animation>
<objectgroup><object id="1" x="0" y="0"><polygon points="0,0 4,4 0,4"/></object></objectgroup></tile></tileset>
<group name="Walls" opacity="0.5"><layer width="2" height="2"><data encoding="csv">1,2,3,4</data></layer></group>
<layer><data encoding="base64" compression="zlib"><chunk x="-2" y="0" width="2" height="2">${PACKED}</chunk></data></layer>
<layer><data><tile gid="1"/><tile/><tile/><tile gid="2"/></data></layer>
<objectgroup><object id="2" gid="2" x="1" y="2" rotation="45"/></objectgroup><imagelayer><image source="s.png"/></imagelayer></map>`;

const properties = [
  { name: 'height', type: 'float', value: 12 },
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
    { type: 'objectgroup', name: 'Things', objects },
  ],
};

const awkward = fc.constantFrom(-1, 0, 0.5, 2 ** 20, 2 ** 28, 2 ** 31 - 1, 2 ** 32, 1e308, '', '__proto__', 'group');
const SETTINGS = { seed: 20_240_611, numRuns: 1000 };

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
  await fc.assert(
    fc.asyncProperty(texts, async (text) => void outcomes.add(await outcomeOf(text))),
    SETTINGS,
  );
  return [...outcomes];
}

const BOTH_KINDS = expect.arrayContaining(['a map', 'invalid-file']);

it.each([
  ['XML', XML],
  ['JSON', JSON.stringify(JSON_MAP)],
])('gives a map or a refusal that names the file when text is cut from or added to %s', async (_name, text) => {
  const edits = fc.tuple(fc.integer({ min: 0, max: text.length }), fc.nat(12), fc.string({ maxLength: 3 }));
  const texts = edits.map(([at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut));
  expect(await outcomesOf(texts)).toEqual(BOTH_KINDS);
});

it('gives a map or a refusal that names the file when an XML attribute changes', async () => {
  const parts = XML.split('"');
  const edits = fc.tuple(fc.nat((parts.length - 3) / 2), awkward);
  const texts = edits.map(([index, value]) => parts.with(2 * index + 1, String(value)).join('"'));
  expect(await outcomesOf(texts)).toEqual(BOTH_KINDS);
});

it('gives a map or a refusal that names the file when a JSON value changes', async () => {
  let count = 0;
  JSON.stringify(JSON_MAP, (_key, value) => (count++, value));
  const edits = fc.tuple(
    fc.integer({ min: 1, max: count - 1 }),
    fc.oneof(awkward, fc.jsonValue(), fc.constant(undefined)),
  );
  const texts = edits.map(([target, replacement]) => {
    let index = 0;
    return JSON.stringify(JSON_MAP, (_key, value) => (index++ === target ? replacement : value));
  });
  expect(await outcomesOf(texts)).toEqual(BOTH_KINDS);
});
