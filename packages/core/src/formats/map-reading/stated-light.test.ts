import { describe, expect, it } from 'vitest';
import {
  PROJECT,
  field,
  intGrid,
  layer,
  project,
  serving,
  tile,
  tileLayer,
  tileset,
} from '../../../../../tests/support/ldtk-project.js';
import { type LoadMapOptions, TileMap, loadMap, saveMap } from '../../index.js';

const WARM = { colour: 0xffd9a0, radius: 40, strength: 1 };
const loadText = (text: string, options?: LoadMapOptions) =>
  loadMap('a', { read: () => Buffer.from(text), ...options });
const property = (name: string, type: string, value: unknown) =>
  `<property name="${name}" type="${type}" value="${String(value)}"/>`;
const members = (...inner: string[]) =>
  `<property name="light" type="class" propertytype="Light"><properties>${inner.join('')}</properties></property>`;

/** One cell of 8 pixels that holds the map's only tile, and these objects. */
const tmx = (ofTile: string, objects = '') => `<map width="1" height="1" tilewidth="8" tileheight="8">
  <tileset firstgid="1" name="t" tilewidth="8" tileheight="8">
    <image source="t.png" width="8" height="8"/><tile id="0"><properties>${ofTile}</properties></tile>
  </tileset>
  <layer name="A"><data encoding="csv">1</data></layer><objectgroup name="B">${objects}</objectgroup>
</map>`;
const complaints = (map: TileMap) => map.warnings.filter((warning) => warning.includes('trait'));
const lightsOf = (map: TileMap) =>
  map.layers.flatMap((owner) =>
    owner.kind === 'objects' ? owner.objects.map((object) => map.traitsOfObject(owner, object).light) : [],
  );
const savedAgain = (map: TileMap) => loadText(saveMap(map, { url: 'maps/b.tmj' }));

describe('in Tiled', () => {
  it.each([
    [property('light', 'bool', true), WARM],
    [property('light', 'bool', false) + property('lightRadius', 'int', 9), undefined],
    [property('light', 'color', ''), undefined],
    [property('light', 'color', '#80102030'), { ...WARM, colour: 0x102030 }],
    [property('light', 'string', '#f80'), { ...WARM, colour: 0xff8800 }],
    [members(), WARM],
    [members(property('color', 'color', '#ff0000ff'), property('flicker', 'bool', true)), { ...WARM, colour: 0xff }],
    [members(property('Radius', 'int', 9), property('strength', 'float', 0.5)), { ...WARM, radius: 9, strength: 0.5 }],
    [
      property('lightColor', 'color', '#ff000000') + property('light_radius', 'string', 9),
      { ...WARM, colour: 0, radius: 9 },
    ],
  ])('%s is the lamp %o, before and after saving', async (properties, light) => {
    const map = await loadText(tmx(properties));
    expect(map.traitsAt(0, 0).light).toEqual(light);
    expect(complaints(map)).toEqual([]);
    expect((await savedAgain(map)).traitsAt(0, 0).light).toEqual(light);
  });

  it.each([
    [
      property('light', 'string', 'red'),
      undefined,
      '"light" is ignored as a trait wherever it is not true, false, a colour',
    ],
    [property('light', 'int', 64), undefined, 'here it is 64'],
    [members(property('radius', 'int', 0)), WARM, '"light.radius" is ignored'],
    [members(property('colour', 'string', 'warm')), WARM, '"light.colour" is ignored'],
    [property('lightStrength', 'float', -1), undefined, '"lightStrength" is ignored'],
    [property('elevation', 'float', 1e9), undefined, '"elevation" is ignored'],
  ])('%s gives a warning', async (properties, light, warning) => {
    const map = await loadText(tmx(properties));
    expect(map.traitsAt(0, 0)).toMatchObject({ light, elevation: undefined });
    expect(complaints(map)).toEqual([expect.stringContaining(warning)]);
  });

  it("objects carry lamps of their own, of their class and of their tile's", async () => {
    const object = (attributes: string, properties: string) =>
      `<object ${attributes}><properties>${properties}</properties>${attributes.includes('gid') ? '' : '<point/>'}</object>`;
    const objects = [
      object('', property('light', 'bool', true)),
      object('type="Lamp"', property('color', 'color', '#ff00ff00') + property('radius', 'int', 9)),
      object('type="Chest"', property('radius', 'int', 9)),
      object('gid="1"', property('lightRadius', 'int', 7)),
      object('gid="1"', property('light', 'bool', false)),
    ];
    const map = await loadText(tmx(property('light', 'color', '#ff0000ff'), objects.join('')));
    const expected = [
      WARM,
      { ...WARM, colour: 0xff00, radius: 9 },
      undefined,
      { ...WARM, colour: 0xff, radius: 7 },
      undefined,
    ];
    expect(lightsOf(map)).toEqual(expected);
    expect(lightsOf(await savedAgain(map))).toEqual(expected);
  });

  it("a callback's lamp and elevation are saved, unless a property says otherwise", async () => {
    const traits = ({ kind }: { kind: string }) => (kind === 'tile' ? { light: { radius: 3 }, elevation: 5 } : {});
    const again = await savedAgain(await loadText(tmx(''), { traits }));
    expect(again.traitsAt(0, 0)).toMatchObject({ light: { ...WARM, radius: 3 }, elevation: 5 });
    const dark = await loadText(tmx(property('light', 'bool', false)), { traits });
    expect(() => saveMap(dark)).toThrow('cannot hold the trait light');
  });
});

it("a legend's lamps, doors and panels are saved, and the map's properties", async () => {
  const legend = {
    t: { light: { colour: 0x123456, strength: 2 } },
    D: { form: 'door' },
    f: { form: 'panel', light: {} },
  } as const;
  const again = await savedAgain(
    TileMap.fromRows(['tDf'], { tileSize: 8, legend, properties: { ambient: '#202040' } }),
  );
  expect([0, 1, 2].map((column) => again.traitsAt(column, 0))).toMatchObject([
    { light: { colour: 0x123456, radius: 40, strength: 2 } },
    { form: 'door', solid: true },
    { form: 'panel', solid: false, light: WARM },
  ]);
  expect(again.properties.ambient).toBe('#202040');
});

describe('in LDtk', () => {
  it('names of values state doors, panels, lamps and heights', async () => {
    const names = ['Door', 'Panel', 'Lamp', 'Elevation_24', 'Elevation_minus_8'];
    const json = project([intGrid('Things', ['1234', '5...'], names)]);
    const map = await loadMap(PROJECT, serving(json));
    expect([0, 1, 2].map((column) => map.traitsAt(column, 0))).toMatchObject([
      { form: 'door', solid: true },
      { form: 'panel', solid: false },
      { light: WARM },
    ]);
    expect([map.elevationAt(3, 0), map.elevationAt(0, 1)]).toEqual([24, -8]);
  });

  it.each(['light: #FF0000\nlightRadius=9\nElevation: 6', '{"light": {"Color": "#f00", "radius": 9}, "elevation": 6}'])(
    'the custom data %j is a lamp on raised ground',
    async (data) => {
      const defs = { tilesets: [tileset({ customData: [{ tileId: 0, data }] })] };
      const map = await loadMap(PROJECT, serving(project([tileLayer('A', [tile(0, 0)])], { defs })));
      expect([map.traitsAt(0, 0).light, map.elevationAt(0, 0)]).toEqual([{ ...WARM, colour: 0xff0000, radius: 9 }, 6]);
    },
  );

  it('entities are lamps by their fields, names or tags, and a tag makes none a door', async () => {
    const entity = (name: string, defUid: number, ...fieldInstances: object[]) => ({
      __identifier: name,
      defUid,
      px: [0, 0],
      __pivot: [0, 0],
      width: 8,
      height: 8,
      fieldInstances,
    });
    const entityInstances = [
      entity('Torch', 1, field('Light', 'Color', '#0000FF'), field('Light_radius', 'Int', 9)),
      entity('Light', 1, field('Intensity', 'Float', 2)),
      entity('Brazier', 2, field('Radius', 'Int', 9)),
      entity('Exit', 3),
    ];
    const entities = [[], ['light'], ['door']].map((tags, index) => ({
      uid: index + 1,
      identifier: 'E',
      width: 8,
      height: 8,
      tags,
    }));
    const map = await loadMap(
      PROJECT,
      serving(project([layer('E', 'Entities', { entityInstances }), tileLayer('A', [])], { defs: { entities } })),
    );
    const expected = [
      { ...WARM, colour: 0xff, radius: 9 },
      { ...WARM, strength: 2 },
      { ...WARM, radius: 9 },
      undefined,
    ];
    expect(lightsOf(map)).toEqual(expected);
    expect(lightsOf(await savedAgain(map))).toEqual(expected);
    expect(map.objects[3]!.traits).toEqual({});
  });

  it("a level's Ambient and Indoors are the map's ambient and indoors", async () => {
    const level = { fieldInstances: [field('Ambient', 'Color', '#102030'), field('Indoors', 'Color', '#000000')] };
    const map = await loadMap(PROJECT, serving(project([tileLayer('A', [])], { level })));
    expect(map.properties).toMatchObject({ Ambient: '#ff102030', ambient: '#ff102030', indoors: '#ff000000' });
  });
});
