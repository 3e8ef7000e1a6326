import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { type Properties, TileLayer, type TileMap, loadMap, propertyType } from '../../index.js';
import { ORIENTATIONS } from '../../map/grid.js';
import { BLEND_MODES } from '../../map/layer.js';
import { saveMap } from './index.js';

/* Random files in Tiled's JSON, with every field that a map keeps. */

const few = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { maxLength: 3 });
const some = (fields: Record<string, fc.Arbitrary<unknown>>, requiredKeys: string[] = []) =>
  fc.record(fields, { requiredKeys });
const either = (...choices: unknown[]) => fc.constantFrom(...choices);
const merged = (...parts: fc.Arbitrary<object>[]) => fc.tuple(...parts).map((all) => Object.assign({}, ...all));

const name = fc.constantFrom('', 'Walls', '__proto__', 'é "\n😀', 'solid', 'collides', 'height', 'side', 'form', '7');
const small = fc.integer({ min: -40, max: 40 });
const number = fc.integer({ min: -99_999, max: 99_999 }).map((hundredths) => hundredths / 100);
const opacity = either(0, 0.37, 1);
const flag = fc.boolean();
const colour = either('#ff000000', '#00102030', '#7fabcdef', '#0000ff');
const path = either('a.png', '../art/50% é.png', 'deep/er/#1.png');

const { typed } = fc.letrec<{ typed: object }>((tie) => ({
  typed: fc.oneof(
    { maxDepth: 2 },
    fc.record({ type: either('int', 'object', 'float'), value: fc.nat(5) }),
    fc.record({ type: either('float'), value: number }),
    fc.record({ type: either('bool'), value: flag }),
    fc.record({ type: either('color'), value: colour }),
    fc.record({ type: either('file'), value: path }),
    some({ type: either('string'), propertytype: either('Kind'), value: either('', 'block', '12') }, ['type', 'value']),
    fc.record({
      type: either('class'),
      propertytype: either('Stats'),
      value: fc.dictionary(name, either(1, 'x', { deep: true })),
    }),
    fc.record({ type: either('list'), value: few(tie('typed')) }),
  ),
}));
const properties = few(merged(fc.record({ name }), typed));

const gid = fc.tuple(fc.constantFrom(3, 4, 5, 6, 20, 25, 99), fc.nat(15)).map(([id, flips]) => id + flips * 2 ** 28);
const cells = (count: number) => fc.array(fc.oneof(either(0), gid), { minLength: count, maxLength: count });
const points = few(fc.record({ x: number, y: number }));
const text = some({
  text: name,
  fontfamily: either('serif'),
  pixelsize: either(9, 16),
  color: colour,
  ...Object.fromEntries(['bold', 'italic', 'underline', 'strikeout', 'kerning', 'wrap'].map((style) => [style, flag])),
  halign: either('left', 'center', 'right', 'justify'),
  valign: either('top', 'center', 'bottom'),
});
const outline = fc.oneof(
  fc.constantFrom({}, { ellipse: true }, { capsule: true }, { point: true }),
  fc.record({ polygon: points }),
  fc.record({ polyline: points }),
  fc.record({ text }),
);
const size = { width: either(0, 2.5), height: either(0, 12) };
const placed = some({
  name,
  type: name,
  x: number,
  y: number,
  ...size,
  rotation: number,
  visible: flag,
  opacity,
  properties,
});

const tile = some({
  type: name,
  probability: opacity,
  properties,
  animation: few(fc.record({ tileid: fc.nat(3), duration: fc.nat(2000) })),
  objectgroup: fc.record({ objects: few(merged(placed, outline, some({ id: fc.nat(3) }))) }),
});
const wangColour = fc.record({
  name,
  class: name,
  color: colour,
  tile: either(-1, 0),
  probability: opacity,
  properties,
});
const wangSet = fc.record({
  name,
  class: name,
  type: either('corner', 'edge', 'mixed'),
  tile: either(-1, 0),
  properties,
  colors: fc.tuple(wangColour, wangColour),
  wangtiles: few(fc.record({ tileid: fc.nat(3), wangid: fc.array(fc.nat(2), { minLength: 8, maxLength: 8 }) })),
});
const tilesetSettings = some({
  name,
  class: name,
  properties,
  tileoffset: fc.record({ x: small, y: small }),
  objectalignment: either('unspecified', 'topleft', 'top', 'center', 'right', 'bottomleft'),
  tilerendersize: either('tile', 'grid'),
  fillmode: either('stretch', 'preserve-aspect-fit'),
  grid: either({ orientation: 'isometric', width: 8, height: 4 }),
});
const sheet = merged(
  fc.constant({ firstgid: 3, tilewidth: 8, tileheight: 6, imagewidth: 21, imageheight: 17 }),
  tilesetSettings,
  some(
    { image: path, margin: fc.nat(2), spacing: fc.nat(1), transparentcolor: either('#ff00ff'), wangsets: few(wangSet) },
    ['image'],
  ),
  fc.record({ tiles: few(tile).map((tiles) => tiles.map((fields, id) => Object.assign(fields, { id }))) }),
);
const picture = some({ image: path, x: fc.nat(4), y: fc.nat(4), width: either(3), height: either(5) }, ['image']);
const collected = (id: number) => merged(fc.constant({ id, imagewidth: 9, imageheight: 11 }), picture, tile);
const collection = merged(
  fc.constant({ firstgid: 20, tilewidth: 9, tileheight: 11 }),
  tilesetSettings,
  fc.record({ tiles: fc.tuple(collected(5), collected(0)) }),
);

const layerSettings = some({
  name,
  class: name,
  visible: flag,
  locked: flag,
  opacity,
  tintcolor: colour,
  mode: either(...BLEND_MODES),
  offsetx: number,
  offsety: number,
  parallaxx: number,
  parallaxy: number,
  properties,
});
const far = either(-1_048_576, -35, -1, 0, 15, 70_000);
const chunk = fc.record({ x: far, y: far, width: either(2), height: either(2), data: cells(4) });

function layersOf(infinite: boolean) {
  const objects = few(merged(placed, fc.oneof(outline, fc.record({ gid }))));
  const { layer } = fc.letrec<{ layer: object }>((tie) => ({
    layer: merged(
      layerSettings,
      fc.oneof(
        { maxDepth: 2 },
        fc.record({ type: either('tilelayer'), ...(infinite ? { chunks: few(chunk) } : { data: cells(6) }) }),
        some({ type: either('objectgroup'), objects, draworder: either('index'), color: colour }, ['type', 'objects']),
        some(
          {
            type: either('imagelayer'),
            image: path,
            transparentcolor: either('#010203'),
            repeatx: flag,
            repeaty: flag,
          },
          ['type'],
        ),
        fc.record({ type: either('group'), layers: few(tie('layer')) }),
      ),
    ),
  }));
  return fc.record({ infinite: either(infinite), layers: fc.array(layer, { minLength: 1, maxLength: 4 }) });
}

const file = merged(
  fc.constant({ width: 3, height: 2, tilewidth: 8, tileheight: 6, nextlayerid: 900, nextobjectid: 800 }),
  fc.record({ orientation: either(...ORIENTATIONS), tilesets: fc.tuple(sheet, collection) }),
  some({
    class: name,
    renderorder: either('right-down', 'right-up', 'left-down', 'left-up'),
    staggeraxis: either('x', 'y'),
    staggerindex: either('odd', 'even'),
    hexsidelength: fc.nat(4),
    skewx: either(-2, 3),
    skewy: either(0, 1),
    backgroundcolor: colour,
    parallaxoriginx: number,
    parallaxoriginy: number,
    properties,
  }),
  fc.oneof(layersOf(false), layersOf(true)),
).map((map) => {
  let id = 1;
  return JSON.stringify(map, (key, value: object[]) =>
    key === 'layers' || key === 'objects' ? value.map((item) => ({ id: id++, ...item })) : value,
  );
});

/** All that can be learnt from a map, by walking its fields, so that one added later is compared too. */
function contentOf(map: TileMap): unknown {
  const tiles = Array.from({ length: 30 }, (_, id) => map.tile(id));
  const fields = Object.entries(map).filter(
    ([key]) => !['url', 'warnings', 'layers', 'tileLayers', 'objects'].includes(key),
  );
  return plain({ ...Object.fromEntries(fields), tiles, bounds: map.bounds });
}

function plain(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return typeof value === 'function' ? 'a function' : value;
  if (value instanceof Map || value instanceof Set) return plain([...value]);
  const fields = Object.entries(value)
    .filter(([key]) => key !== 'tileset' && key !== 'namedBy')
    .map(([key, field]) => {
      const type = propertyType(value as Properties, Array.isArray(value) ? Number(key) : key);
      return { key, type, value: type?.url ?? plain(field) };
    });
  return value instanceof TileLayer ? { fields, cells: cellsOf(value) } : fields;
}

function cellsOf(layer: TileLayer): Set<string> {
  const found = new Set<string>();
  for (const column of [-1_048_576, -40, 69_990]) {
    for (const row of [-1_048_576, -40, 69_990]) {
      layer.forEachTile({ column, row, columns: 64, rows: 64 }, (...cell) => found.add(cell.join()));
    }
  }
  return found;
}

const load = (url: string, content: string) => loadMap(url, { read: () => Buffer.from(content) });

it('loses nothing from one load to the next, wherever the map is saved', async () => {
  const options = fc.record({ url: fc.constantFrom('game/maps/a.tmj', 'saves/b.tmj'), compress: flag });
  await fc.assert(
    fc.asyncProperty(file, options, async (original, { url, compress }) => {
      const first = await load('game/maps/a.tmj', original);
      const saved = saveMap(first, { url, compress });
      const second = await load(url, saved);
      expect(contentOf(second)).toEqual(contentOf(first));
      expect(saveMap(second, { compress })).toBe(saved);
    }),
    { seed: 20_240_612, numRuns: 150, endOnFailure: true },
  );
});
