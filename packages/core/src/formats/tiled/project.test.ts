import { expect, it } from 'vitest';
import { type Properties, loadMap, propertyType } from '../../index.js';

const member = (name: string, type: string, value: unknown, custom?: string) => ({
  name,
  type,
  value,
  propertyType: custom,
});
const TYPES = [
  {
    name: 'Foe',
    type: 'class',
    members: [member('hp', 'int', 10), member('solid', 'bool', true), member('loot', 'class', { gold: 5 }, 'Loot')],
  },
  { name: 'Loot', type: 'class', members: [member('gold', 'int', 1), member('song', 'file', 'sounds/coin.ogg')] },
  {
    name: 'Ghost',
    type: 'class',
    useAs: ['object'],
    members: [member('hp', 'int', 2), member('wail', 'string', 'oo')],
  },
  { name: 'Side', type: 'enum', values: ['north'] },
];
const PROJECT = { folders: ['.'], propertyTypes: TYPES };
const FOE = { hp: 10, solid: true, loot: { gold: 5, song: 'sounds/coin.ogg' } };

const load = (map: string, project: unknown = PROJECT) =>
  loadMap('maps/a.tmx', {
    project: 'game.tiled-project',
    read: (url) => Buffer.from(url === 'game.tiled-project' ? JSON.stringify(project) : map),
  });
const tmx = (content: string, attributes = '') =>
  `<map width="1" height="1" tilewidth="8" tileheight="8" ${attributes}>${content}</map>`;
const tileset = (tiles: string) =>
  `<tileset firstgid="1" class="Foe" tilewidth="8" tileheight="8"><image source="t.png" width="16" height="8"/>${tiles}</tileset>`;
const hp = (value: number) => `<properties><property name="hp" type="int" value="${value}"/></properties>`;

const IN_XML = tmx(`<properties><property name="boss" type="class" propertytype="Foe"><properties>
  <property name="loot" type="class" propertytype="Loot"><properties><property name="song" type="file" value="roar.ogg"/></properties></property>
  </properties></property></properties>`);
const boss = { name: 'boss', type: 'class', propertytype: 'Foe', value: { loot: { song: 'roar.ogg' } } };
const IN_JSON = JSON.stringify({ width: 1, height: 1, tilewidth: 8, tileheight: 8, layers: [], properties: [boss] });

it.each([IN_XML, IN_JSON])('fills in the members that a class value leaves out, and their types (%#)', async (text) => {
  const { properties } = await load(text);
  expect(properties).toEqual({ boss: { ...FOE, loot: { gold: 5, song: 'roar.ogg' } } });
  const value = properties.boss as Properties;
  expect(propertyType(value, 'loot')).toEqual({ kind: 'class', custom: 'Loot' });
  expect(propertyType(value.loot as Properties, 'song')).toEqual({ kind: 'file', url: 'maps/roar.ogg' });
});

it('leaves a class value with only its set members when there is no project', async () => {
  const { properties } = await loadMap('a.tmx', { read: () => Buffer.from(IN_XML) });
  expect(properties).toEqual({ boss: { loot: { song: 'roar.ogg' } } });
});

it('gives the members of its class to a map, tileset, tile, shape, layer and object', async () => {
  const tile = '<tile id="0" type="Foe"><objectgroup><object type="Foe"/></objectgroup></tile>';
  const map = await load(
    tmx(`${tileset(tile)}<objectgroup class="Foe"><object type="Foe"/></objectgroup>`, 'class="Foe"'),
  );
  const owners = [map, map.tilesets[0], map.tile(1), map.tile(1)?.shapes[0], map.layers[0], map.objects[0]];
  expect(owners.map((owner) => owner?.properties)).toEqual(owners.map(() => FOE));
  expect([map.layers[0]?.traits, map.objects[0]?.traits]).toEqual([{ solid: true }, { solid: true }]);
});

it("finds a member's file from the project, which may be a list of exported types", async () => {
  const { properties } = await load(tmx('', 'class="Loot"'), TYPES);
  expect(propertyType(properties, 'song')?.url).toBe('sounds/coin.ogg');
});

it('gives nothing for a class that is unknown, an enum, or meant for another use', async () => {
  const { layers } = await load(
    tmx('<imagelayer class="toString"/><imagelayer class="Side"/><imagelayer class="Ghost"/>'),
  );
  expect(layers.map(({ properties }) => properties)).toEqual([{}, {}, {}]);
});

it("puts the class of a tile object below what its tile sets, and in place of the tile's class", async () => {
  const tiles = `<tile id="0" type="Foe">${hp(7)}</tile><tile id="1" type="Foe"/>`;
  const objects = `<object gid="1"/><object gid="1" type="Ghost"/><object gid="2" type="Ghost"/><object gid="1">${hp(0)}</object>`;
  const map = await load(tmx(`${tileset(tiles)}<objectgroup>${objects}</objectgroup>`));
  expect(map.objects.map(({ properties }) => properties)).toEqual([
    { ...FOE, hp: 7 },
    { hp: 7, wail: 'oo' },
    { hp: 2, wail: 'oo' },
    { ...FOE, hp: 0 },
  ]);
});

it('refuses a map that would copy more than two million properties', async () => {
  const members = Array.from({ length: 1000 }, (_, index) => member(`m${index}`, 'int', 0));
  const objects = `<objectgroup>${`<object type="Big">${hp(1)}</object>`.repeat(2000)}</objectgroup>`;
  await expect(load(tmx(objects), [{ name: 'Big', type: 'class', members }])).rejects.toMatchObject({
    code: 'limit-exceeded',
  });
});

it('shares the members of a class among objects that set nothing, however many they are', async () => {
  const { objects } = await load(tmx('<objectgroup><object type="Foe"/><object type="Foe"/></objectgroup>'));
  expect(objects[0]?.properties).toBe(objects[1]?.properties);
});

it.each([
  ['game.tiled-project: a Tiled project, or its exported types, expected', { layers: [] }],
  [
    'class "Foe": the class has itself as a member',
    [{ name: 'Foe', type: 'class', members: [member('me', 'class', {}, 'Foe')] }],
  ],
  [
    'class "Foe", property "hp": a number expected',
    [{ name: 'Foe', type: 'class', members: [member('hp', 'int', 'x')] }],
  ],
])('is refused: %s', async (problem, project) => {
  const message = expect.stringContaining(problem);
  await expect(load(tmx('', 'class="Foe"'), project)).rejects.toMatchObject({ code: 'invalid-file', message });
});
