import { describe, expect, it } from 'vitest';
import {
  Flip,
  ImageLayer,
  type Layer,
  LayerGroup,
  type LoadMapOptions,
  type MapObject,
  ObjectLayer,
  TileLayer,
  TileMap,
  type TileMapOptions,
  loadMap,
} from '../../index.js';
import { type SaveMapOptions, saveMap } from './index.js';

const TILESET = `<tileset name="Things" tilewidth="8" tileheight="8"><image source="things.png" width="16" height="16"/>
  <tile id="1" type="Chest"><properties>
    <property name="gold" type="int" value="5"/><property name="solid" type="bool" value="true"/>
    <property name="sound" type="file" value="open.ogg"/>
  </properties></tile>
</tileset>`;
const SIZE = { columns: 2, rows: 2, tileWidth: 8, tileHeight: 8 };

function loadTown(content: string, options?: LoadMapOptions) {
  const town = `<map width="2" height="2" tilewidth="8" tileheight="8">
    <tileset firstgid="11" source="../art/things.tsx"/>${content}</map>`;
  return loadMap('maps/town.tmx', { read: (url) => Buffer.from(url.endsWith('.tsx') ? TILESET : town), ...options });
}

function reload(map: TileMap, options?: SaveMapOptions) {
  const text = saveMap(map, options);
  return loadMap('maps/town.tmj', { read: (url) => Buffer.from(url.endsWith('.tsx') ? TILESET : text) });
}

const saved = (map: TileMap, options?: SaveMapOptions) => JSON.parse(saveMap(map, options));
const mapOf = (layers: (Layer | LayerGroup)[], options?: Partial<TileMapOptions>) =>
  new TileMap({ ...SIZE, layers, ...options });
const objectsOf = (...objects: Partial<MapObject>[]) =>
  new ObjectLayer({ name: 'Things', objects: objects.map((object) => ({ ...BOX, ...object })) });
const BOX: MapObject = {
  id: 1,
  name: '',
  class: '',
  x: 0,
  y: 0,
  width: 8,
  height: 8,
  rotation: 0,
  visible: true,
  opacity: 1,
  shape: { kind: 'rectangle' },
  properties: {},
  traits: {},
};
const refusal = (code: string, message: string) =>
  expect.objectContaining({ code, message: expect.stringContaining(message) });

describe('edits made at run time', () => {
  it('are in the file, a row of cells to a line', async () => {
    const map = await loadTown(
      '<group name="Up"><layer name="Roofs"><data encoding="csv">11,0,0,12</data></layer></group>',
    );
    map.layer('Roofs').set(1, 0, 13, Flip.horizontal);
    Object.assign(map.layer('Roofs'), { opacity: 0.5, blendMode: 'multiply' });
    Object.assign(map.layer('Up', 'group'), { visible: false, tint: { rgb: 0x0080ff, alpha: 0.2 } });

    expect(saved(map).layers).toMatchObject([
      {
        type: 'group',
        visible: false,
        opacity: 1,
        tintcolor: '#330080ff',
        layers: [{ type: 'tilelayer', visible: true, opacity: 0.5, mode: 'multiply', data: [11, 0x8000000d, 0, 12] }],
      },
    ]);
    expect(saveMap(map)).toMatch(/\n +11,2147483661,\n +0,12\n/);
  });

  it('take only the chunks that hold tiles, however far apart, and two corners', () => {
    const map = mapOf([new TileLayer({ name: 'Stars' })], { infinite: true });
    map.layer('Stars').set(1_048_575, -1_048_576, 1);
    map.layer('Stars').set(-1_048_576, 1_048_575, 2);
    map.layer('Stars').set(-1, -17, 3);
    map.layer('Stars').set(500, 500, 4);
    map.layer('Stars').set(500, 500, 0);

    const only = (index: number, id: number) => Array.from({ length: 256 }, (_, at) => (at === index ? id : 0));
    expect(saved(map).layers[0].chunks).toEqual([
      { x: -1_048_576, y: -1_048_576, width: 16, height: 16, data: only(0, 0) },
      { x: 1_048_560, y: -1_048_576, width: 16, height: 16, data: only(15, 1) },
      { x: -16, y: -32, width: 16, height: 16, data: only(255, 3) },
      { x: -1_048_576, y: 1_048_560, width: 16, height: 16, data: only(240, 2) },
      { x: 1_048_560, y: 1_048_560, width: 16, height: 16, data: only(0, 0) },
    ]);
  });

  it('leave an infinite map with the bounds that it had', async () => {
    const map = mapOf([new TileLayer({ name: 'Stars' })], { infinite: true });
    map.layer('Stars').set(-3, 40, 1);
    expect((await reload(map)).bounds).toEqual({ column: -3, row: 0, columns: 5, rows: 41 });
  });
});

describe('cells', () => {
  it('are compressed on a large map unless the caller says otherwise', async () => {
    const map = mapOf([new TileLayer({ name: 'Sea' })], { columns: 1025, rows: 1024 });
    map.layer('Sea').set(1024, 1023, 7, Flip.vertical);
    expect(saved(map).layers[0]).toMatchObject({ encoding: 'base64', compression: 'zlib' });
    expect(saved(map, { compress: false }).layers[0].data.length).toBe(1025 * 1024);
    const sea = (await reload(map)).layer('Sea');
    expect([sea.get(1024, 1023), sea.flipsAt(1024, 1023), sea.get(0, 0)]).toEqual([7, Flip.vertical, 0]);
  });

  it('whose ids come before every tileset get an empty one, without which Tiled would erase them', async () => {
    const map = await loadTown('<layer name="Land"><data encoding="csv">11,0,0,99</data></layer>');
    expect(saved(map).tilesets).toMatchObject([{ firstgid: 11 }]);
    map.layer('Land').set(0, 0, 10);
    expect(saved(map).tilesets).toMatchObject([{ firstgid: 1, tilecount: 0 }, { firstgid: 11 }]);
  });

  it('that the loader would not take are refused', () => {
    const map = mapOf([new TileLayer()], { columns: 8193, rows: 8192 });
    expect(() => saveMap(map)).toThrow(refusal('limit-exceeded', 'cells in a map or layer'));
  });
});

describe('paths', () => {
  const NOTES = '<properties><property name="notes" type="file" value="./notes.txt"/></properties>';

  it('stay as they were beside the original', async () => {
    expect(saved(await loadTown(NOTES))).toMatchObject({
      tilesets: [{ firstgid: 11, source: '../art/things.tsx' }],
      properties: [{ name: 'notes', type: 'file', value: './notes.txt' }],
    });
  });

  it('lead to the same files from another folder', async () => {
    const map = await loadTown(`${NOTES}<imagelayer><image source="sky.png" trans="ff00ff"/></imagelayer>`);
    expect(saved(map, { url: 'saves/1/town.tmj', embedTilesets: true })).toMatchObject({
      properties: [{ value: '../../maps/notes.txt' }],
      layers: [{ image: '../../maps/sky.png', transparentcolor: '#ff00ff' }],
      tilesets: [
        {
          firstgid: 11,
          image: '../../art/things.png',
          tiles: [{ properties: [{}, {}, { value: '../../art/open.ogg' }] }],
        },
      ],
    });
  });
});

describe('objects', () => {
  it('leave out what they take from their tile', async () => {
    const map = await loadTown(`<objectgroup><object id="1" gid="12"/><object id="2" gid="12" type="Trap">
      <properties><property name="gold" type="int" value="0"/><property name="solid" type="bool" value="true"/></properties>
    </object></objectgroup>`);
    const [plain, trap] = saved(map).layers[0].objects;
    expect([plain.type, plain.properties]).toEqual(['', undefined]);
    expect(trap).toMatchObject({ type: 'Trap', properties: [{ name: 'gold', value: 0 }, { name: 'solid' }] });
  });

  it('keep the degrees that their author typed', async () => {
    const degrees = Array.from({ length: 7201 }, (_, index) => (index - 3600) / 10);
    const map = await loadTown(
      `<objectgroup>${degrees.map((angle) => `<object rotation="${angle}"/>`).join('')}</objectgroup>`,
    );
    expect(saved(map).layers[0].objects.map(({ rotation }: MapObject) => rotation)).toEqual(degrees);
  });

  it('and layers get new ids where they have none or share one', () => {
    const layers = [
      objectsOf({ id: 0 }, { id: 4 }, { id: 4 }, { id: 2 }),
      new TileLayer({ id: 3 }),
      new TileLayer({ id: 3 }),
    ];
    expect(saved(mapOf(layers))).toMatchObject({
      nextlayerid: 6,
      nextobjectid: 7,
      layers: [{ id: 4, objects: [{ id: 5 }, { id: 4 }, { id: 6 }, { id: 2 }] }, { id: 3 }, { id: 5 }],
    });
  });
});

describe('properties', () => {
  it('that state no type get the one that their value suggests', () => {
    const properties = { a: 1, b: 1.5, c: 2 ** 31, d: 'x', e: false, f: { g: 1 }, h: [1, ['x']], i: undefined };
    expect(saved(mapOf([], { properties })).properties).toEqual([
      { name: 'a', type: 'int', value: 1 },
      { name: 'b', type: 'float', value: 1.5 },
      { name: 'c', type: 'float', value: 2 ** 31 },
      { name: 'd', type: 'string', value: 'x' },
      { name: 'e', type: 'bool', value: false },
      { name: 'f', type: 'class', value: { g: 1 } },
      {
        name: 'h',
        type: 'list',
        value: [
          { type: 'int', value: 1 },
          { type: 'list', value: [{ type: 'string', value: 'x' }] },
        ],
      },
    ]);
  });

  it("hold a map's level and an entity's id", async () => {
    const level = {
      name: 'Cave',
      id: 'c-1',
      world: 'W',
      depth: 1,
      x: -8,
      y: 0,
      width: 16,
      height: 16,
      properties: { dark: true },
    };
    const map = await reload(mapOf([objectsOf({ iid: 'e-1' })], { level }));
    expect(map.properties).toMatchObject({
      'tileprism.level.name': 'Cave',
      'tileprism.level.x': -8,
      'tileprism.level.properties.dark': true,
    });
    expect(map.objects[0]!.properties).toEqual({ 'tileprism.iid': 'e-1' });
  });
});

describe('traits', () => {
  it('of a map from strings load again', async () => {
    const legend = { '#': { solid: true, height: 24, side: 2 }, T: { form: 'upright' } } as const;
    const map = await reload(TileMap.fromRows(['#T.'], { tileSize: 16, legend }));
    expect([0, 1, 2].map((column) => map.traitsAt(column, 0))).toMatchObject([
      { solid: true, form: 'block', height: 24, side: 2 },
      { solid: false, form: 'upright', height: 16, side: 0 },
      { solid: false, form: 'floor', height: 16, side: 0 },
    ]);
    expect(map.tile(1)).toMatchObject({ class: '#', art: undefined });
    expect(map.warnings).toEqual([]);
  });

  it('of platforms, ladders, sensors and slopes load again', async () => {
    const shape = [
      { x: 0, y: 16 },
      { x: 16, y: 0 },
      { x: 16, y: 16 },
    ];
    const legend = { H: { ladder: true, oneWay: true }, '?': { sensor: true }, '/': { shape } };
    const map = await reload(TileMap.fromRows(['H?/'], { tileSize: 16, legend }));
    expect([1, 2, 3].map((id) => map.tile(id)!.traits)).toEqual([legend.H, legend['?'], { solid: true }]);
    expect(map.tile(3)!.shapes).toMatchObject([{ x: 0, y: 0, shape: { kind: 'polygon', points: shape } }]);
  });

  it('are written only where properties would not give them', () => {
    const layers = [
      new TileLayer({ name: 'Walls', traits: { solid: true } }),
      new TileLayer({ name: 'Walls' }),
      new TileLayer({ properties: { collides: true }, traits: { solid: true } }),
      new TileLayer({ properties: { solid: 'oak' }, traits: { solid: true } }),
    ];
    expect(saved(mapOf(layers)).layers.map((layer: { properties: unknown }) => layer.properties)).toEqual([
      [{ name: 'solid', type: 'bool', value: true }],
      undefined,
      [{ name: 'collides', type: 'bool', value: true }],
      [
        { name: 'solid', type: 'string', value: 'oak' },
        { name: 'collides', type: 'bool', value: true },
      ],
    ]);
  });

  it("never overwrite an author's property", () => {
    const map = mapOf([new TileLayer({ name: 'Trees', properties: { height: 'tall' }, traits: { height: 32 } })]);
    expect(() => saveMap(map)).toThrow(refusal('unsupported', 'layer "Trees": TMJ cannot hold the trait height: 32'));
    expect(saved(map, { traits: false }).layers[0].properties).toEqual([
      { name: 'height', type: 'string', value: 'tall' },
    ]);
  });
});

describe('stacks', () => {
  const stackedMap = () =>
    mapOf([
      new TileLayer({
        name: 'Walls',
        opacity: 0.5,
        traits: { solid: true },
        patches: [{ column: 1, row: 1, columns: 1, rows: 1, cells: Uint32Array.of(9) }],
        stacked: [
          { column: 0, row: 0, id: 1 },
          { column: 0, row: 0, id: 2, offset: { x: 3, y: 0 } },
          { column: 1, row: 0, id: 3 },
          { column: 0, row: 1, id: 4 },
          { column: 0, row: 1, id: 5, flips: Flip.vertical },
          { column: 0, row: 1, id: 6, opacity: 0.5 },
        ],
      }),
    ]);

  it('are refused, with the cure', () => {
    expect(() => saveMap(stackedMap())).toThrow(refusal('unsupported', 'layer "Walls": TMJ cannot hold stacked'));
  });

  it('can be spread over layers, each tile above those that it covers', async () => {
    expect(saved(stackedMap(), { spreadStacks: true }).layers).toMatchObject([
      { name: 'Walls', opacity: 0.5, data: [1, 0, 4, 9] },
      { name: 'Walls (2)', opacity: 0.5, offsetx: 3, data: [2, 0, 0, 0] },
      { name: 'Walls (3)', opacity: 0.5, data: [0, 3, 0x40000005, 0] },
      { name: 'Walls (4)', opacity: 0.25, data: [0, 0, 6, 0] },
    ]);
    expect((await reload(stackedMap(), { spreadStacks: true })).traitsAt(1, 0).solid).toBe(true);
  });
});

describe('what TMJ cannot hold', () => {
  const rect = { x: 0, y: 0, width: 4, height: 4 };

  it.each<[string, Layer]>([
    [
      `layer "Sky": TMJ cannot hold an image layer's crop or clip`,
      new ImageLayer({ name: 'Sky', crop: rect, clip: rect }),
    ],
    [`an image layer's size`, new ImageLayer({ size: rect })],
    ['2 as the opacity', objectsOf({ opacity: 2 })],
    ['-1 as the colour', new ObjectLayer({ objects: [], colour: { rgb: -1, alpha: 1 } })],
    ['Infinity as the offset.y', new TileLayer({ offset: { x: 0, y: Infinity } })],
    ['layer "Things", object 7: TMJ cannot hold NaN as the x', objectsOf({ id: 7, x: Number.NaN })],
    [
      'property "loot": TMJ cannot hold null',
      new TileLayer({ properties: { loot: [JSON.parse('{ "gold": null }')] } }),
    ],
    ['property "0": TMJ cannot hold null', new TileLayer({ properties: JSON.parse('{ "0": null }') })],
  ])('is refused by name: %s', (message, layer) => {
    expect(() => saveMap(mapOf([new LayerGroup({ layers: [layer] })]))).toThrow(refusal('unsupported', message));
  });

  it('includes a tile size that is not whole', () => {
    expect(() => saveMap(TileMap.fromRows(['#'], { tileSize: 0.5 }))).toThrow(
      refusal('unsupported', '0.5 as the tile width'),
    );
  });

  it('can be left out on request', () => {
    const sky = new ImageLayer({ name: 'Sky', crop: rect });
    expect(saved(mapOf([sky, new TileLayer({ name: 'Land' })]), { omit: [sky] }).layers).toMatchObject([
      { name: 'Land' },
    ]);
  });
});

it.each([{ url: '' }, { compress: 'zlib' }, { omit: ['Sky'] }, null])('refuses the options %j', (options) => {
  expect(() => Reflect.apply(saveMap, undefined, [mapOf([]), options])).toThrow(refusal('invalid-argument', 'must be'));
});
