import { expect, it } from 'vitest';
import { loadMap } from '../../index.js';

const load = (text: string) => loadMap('a.tmx', { read: () => Buffer.from(text) });
const tmx = (content: string) =>
  `<map width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="11" tilewidth="8" tileheight="8">
    <image source="t.png" width="32" height="8"/>${content}</tileset></map>`;
const tmj = (fields: object) => {
  const tileset = { firstgid: 11, tilewidth: 8, tileheight: 8, image: 't.png', imagewidth: 32, imageheight: 8 };
  return JSON.stringify({
    width: 1,
    height: 1,
    tilewidth: 8,
    tileheight: 8,
    layers: [],
    tilesets: [{ ...tileset, ...fields }],
  });
};
const setsOf = async (text: string) => (await load(text)).tilesets[0]!.wangSets;

it.each([
  tmx(`<wangsets><wangset name="Roads" class="Way" type="edge" tile="2">
    <wangcolor name="mud" color="#804000" tile="-1" probability="0.5"><properties><property name="pace" type="int" value="3"/></properties></wangcolor>
    <wangtile tileid="1" wangid="1,0,0,0,1,0,0,0"/></wangset></wangsets>`),
  tmj({
    wangsets: [
      {
        name: 'Roads',
        class: 'Way',
        type: 'edge',
        tile: 2,
        colors: [
          {
            name: 'mud',
            color: '#804000',
            tile: -1,
            probability: 0.5,
            properties: [{ name: 'pace', type: 'int', value: 3 }],
          },
        ],
        wangtiles: [{ tileid: 1, wangid: [1, 0, 0, 0, 1, 0, 0, 0] }],
      },
    ],
  }),
])('reads a set with ids of the map (%#)', async (text) => {
  const mud = {
    name: 'mud',
    class: '',
    colour: { rgb: 0x804000, alpha: 1 },
    tile: 0,
    probability: 0.5,
    properties: { pace: 3 },
  };
  const tiles = new Map([[12, [1, 0, 0, 0, 1, 0, 0, 0]]]);
  expect(await setsOf(text)).toEqual([
    { name: 'Roads', class: 'Way', kind: 'edge', tile: 13, colours: [mud], tiles, properties: {} },
  ]);
});

it.each([
  tmx(`<wangsets><wangset><wangedgecolor name="wall"/><wangedgecolor name="gap"/><wangcornercolor name="post"/>
    <wangtile tileid="0" wangid="0x10000012"/><wangtile tileid="0" wangid="0x11111111" hflip="true"/></wangset></wangsets>`),
  tmj({
    wangsets: [
      {
        edgecolors: [{ name: 'wall' }, { name: 'gap' }],
        cornercolors: [{ name: 'post' }],
        wangtiles: [{ tileid: 0, wangid: [2, 1, 0, 0, 0, 0, 0, 1] }],
      },
    ],
  }),
])('joins the edge and corner colours of a set from before Tiled 1.5 (%#)', async (text) => {
  const colours = [{ name: 'wall' }, { name: 'gap' }, { name: 'post' }];
  expect(await setsOf(text)).toMatchObject([
    { kind: 'mixed', colours, tiles: new Map([[11, [2, 3, 0, 0, 0, 0, 0, 3]]]) },
  ]);
});

it.each([
  ['edge', 'edgecolors'],
  ['corner', 'cornercolors'],
])('takes an old set with only %s colours for one of that kind', async (kind, field) => {
  expect(await setsOf(tmj({ wangsets: [{ [field]: [{}] }] }))).toMatchObject([{ kind }]);
});

it.each([
  tmx(`<terraintypes><terrain name="sand" tile="0"/><terrain name="sea"/><terrain name="rock"/></terraintypes>
    <tile id="3" terrain="0,1,,2"/><tile id="2"/>`),
  tmj({
    terrains: [{ name: 'sand', tile: 0 }, { name: 'sea' }, { name: 'rock' }],
    tiles: { 3: { terrain: [0, 1, -1, 2] } },
  }),
])('turns terrains into a corner set (%#)', async (text) => {
  const colours = [{ name: 'sand', tile: 11 }, { name: 'sea' }, { name: 'rock' }];
  const tiles = new Map([[14, [0, 2, 0, 3, 0, 0, 0, 1]]]);
  expect(await setsOf(text)).toMatchObject([{ name: 'Terrains', kind: 'corner', colours, tiles }]);
});

it('leaves out a tile whose colour the set lacks, with a warning', async () => {
  const map = await load(
    tmj({ wangsets: [{ name: 'W', colors: [{}], wangtiles: [{ tileid: 0, wangid: [2, 0, 0, 0, 0, 0, 0, 0] }] }] }),
  );
  expect(map.tilesets[0]!.wangSets?.[0]?.tiles.size).toBe(0);
  expect(map.warnings).toEqual([expect.stringContaining('Wang set "W": tiles marked with terrains')]);
});
