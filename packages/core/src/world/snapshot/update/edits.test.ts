import { describe, expect, it } from 'vitest';
import { intGrid, tile, tileLayer } from '../../../../../../tests/support/ldtk-project.js';
import {
  CAVE,
  GROUND,
  LAND,
  type MapDraft,
  ROOFS,
  STONE,
  WALLS,
  cave,
  rowsOf,
  saveOf,
  town,
} from '../../../../../../tests/support/saved-games.js';
import { Flip, LayerGroup, TileLayer, TileMap, World } from '../../../index.js';

/** Opens a game in which the player has dug out a rock and laid a flipped slab, tile 2 of `stone`, on an updated town. */
async function reopen(update: Partial<MapDraft>, original: Partial<MapDraft> = {}) {
  const played = new World(await town(original));
  played.map.layer('walls').set(7, 4, 0);
  played.map.layer('ground').set(3, 3, 7, Flip.vertical);
  const world = new World(await town(update));
  return { world, map: world.map, report: world.restore(saveOf(played)) };
}

/** Each edited cell of the map, as "layer column,row = tileset#local id". */
function editsIn(world: World): string[] {
  const { map } = world;
  return world
    .snapshot()
    .map.edits.flatMap(({ layer, runs }) =>
      runs.map(({ column, row }) => {
        const { name } = map.tileLayers[layer]!;
        const found = map.tile(map.tileLayers[layer]!.get(column, row));
        return `${name} ${column},${row} = ${found ? `${found.tileset.name}#${found.id - found.tileset.firstId}` : 'none'}`;
      }),
    )
    .toSorted();
}

const SLAB = 'ground 3,3 = stone#2';
const DUG = 'walls 7,4 = none';
const DECOR = { id: 4, name: 'decor', rows: ROOFS.rows.with(4, '.......3..') };
const CHANGED_WALLS = { ...WALLS, rows: WALLS.rows.with(5, '5.6......5') };
const withoutIds = <Layer>(layers: Layer[]) => layers.map((layer) => ({ ...layer, id: undefined }));
/** The town's layers with each tile id replaced. */
const renumbered = (from: string, to: string) =>
  [GROUND, WALLS, ROOFS].map((layer) => ({
    ...layer,
    rows: layer.rows.map((row) => row.replaceAll(/\d/g, (id) => to[from.indexOf(id)] ?? id)),
  }));

it("keeps the player's edits and shows the author's, and says that the map has changed", async () => {
  const { map, report } = await reopen({ layers: [GROUND, CHANGED_WALLS, ROOFS] });
  expect(rowsOf(map, 'walls').slice(4, 6)).toEqual(['5........5', '5.6......5']);
  expect([map.layer('ground').get(3, 3), map.layer('ground').flipsAt(3, 3)]).toEqual([7, Flip.vertical]);
  expect(report).toEqual({ mapChanged: true, shift: { x: 0, y: 0 }, moved: [], lost: [], newObjects: [] });
  expect((await reopen({})).report.mapChanged).toBe(false);
});

describe('layers', () => {
  it.each([
    ['inserted', [DECOR, GROUND, WALLS, ROOFS]],
    ['removed', [GROUND, WALLS]],
    ['reordered', [ROOFS, WALLS, GROUND]],
    [
      'renumbered by the program that writes the map',
      [DECOR, GROUND, WALLS, ROOFS].map((each, index) => ({ ...each, id: index + 1 })),
    ],
  ])('keep their edits when some are %s', async (_, layers) => {
    const { world, report } = await reopen({ layers });
    expect([editsIn(world), report.lost]).toEqual([[SLAB, DUG], []]);
  });

  it('go by their ids when one is renamed and changed, and a new one takes its name', async () => {
    const layers = [GROUND, { ...DECOR, name: 'walls' }, { ...CHANGED_WALLS, name: 'solid' }];
    expect(editsIn((await reopen({ layers })).world)).toEqual([SLAB, 'solid 7,4 = none']);
  });

  it.each([
    ['still has none', withoutIds([DECOR, CHANGED_WALLS, GROUND]), DUG],
    ['has been given ids', [DECOR, CHANGED_WALLS, GROUND], DUG],
    ['has renamed one', withoutIds([DECOR, GROUND, { ...WALLS, name: 'solid' }]), 'solid 7,4 = none'],
    ['has two of one name', withoutIds([GROUND, { ...DECOR, name: 'walls' }, WALLS]), DUG],
  ])('of an old file without ids are found in an update that %s', async (_, layers, dug) => {
    const { world, map } = await reopen({ layers }, { layers: withoutIds([GROUND, WALLS, ROOFS]) });
    expect(editsIn(world)).toEqual([SLAB, dug]);
    expect(map.tileLayers.filter((layer) => layer.get(7, 4) === 3).length).toBe(1);
  });

  it('lose their edits when they are removed, though another takes their place', async () => {
    const { world, report } = await reopen({ layers: [GROUND, DECOR, ROOFS] });
    const message = 'Lost 1 edited cell of the layer "walls": the map no longer has that layer.';
    expect(report.lost).toEqual([{ kind: 'tiles', layer: 'walls', cells: [{ column: 7, row: 4 }], message }]);
    expect(editsIn(world)).toEqual([SLAB]);
  });

  it('of an LDtk level, which are numbered as they are read, keep their edits and tiles when one is inserted', async () => {
    const played = new World(await cave());
    played.map.layer('Collisions').set(2, 2, played.map.layer('Collisions').get(3, 3));
    played.map.layer('Floor').set(0, 0, played.map.layer('Floor').get(2, 3));
    const water = intGrid(
      'Water',
      Array.from({ length: 6 }, () => '......11'),
      ['deep', 'shallow', 'ice'],
    );
    const values = intGrid(
      'Collisions',
      ['11111111', '1...1..1', '1......1', '1..2...1', '1....3.1', '11111111'],
      ['a', 'b', 'c'],
    );
    const world = new World(await cave([water, ...Object.values({ ...CAVE, values }), tileLayer('Sky', [tile(0, 0)])]));
    world.restore(saveOf(played));
    expect(editsIn(world)).toEqual(['Collisions 2,2 = Collisions#1', 'Floor 0,0 = Art#5']);
  });

  it('that have a uid go by that when they are renamed and changed', () => {
    const level = (...layers: TileLayer[]) =>
      new World(new TileMap({ columns: 2, rows: 1, tileWidth: 8, tileHeight: 8, layers }));
    const played = level(new TileLayer({ id: 1, uid: 40, name: 'old' }));
    played.map.layer('old').set(0, 0, 9);
    const world = level(
      new TileLayer({ id: 1, uid: 41, name: 'other' }),
      new TileLayer({ id: 2, uid: 40, name: 'new' }),
    );
    world.restore(saveOf(played));
    expect(world.map.tileLayers.map((layer) => layer.get(0, 0))).toEqual([0, 9]);
  });
});

describe('tilesets', () => {
  it.each([
    [
      'one before has grown',
      [
        { ...LAND, rows: 3 },
        { ...STONE, firstId: 7 },
      ],
      '1234789a',
      'stone#2',
    ],
    [
      'they are reordered',
      [
        { ...STONE, firstId: 1 },
        { ...LAND, firstId: 5 },
      ],
      '56781234',
      'stone#2',
    ],
    ['one is renamed', [LAND, { ...STONE, name: 'rock', image: 'stone.png' }], '12345678', 'rock#2'],
    ['one has a new image', [LAND, { ...STONE, image: 'marble.png' }], '12345678', 'stone#2'],
    ['one is replaced', [LAND, { ...STONE, name: 'marble' }], '12345678', 'marble#2'],
    ['an image is widened, and its tiles renumbered', [LAND, { ...STONE, columns: 3 }], '12345689', 'stone#3'],
    ['an image is laid out again, and its ids kept', [LAND, { ...STONE, columns: 4, rows: 1 }], '12345678', 'stone#2'],
  ])('give an edit its tile when %s', async (_, tilesets, ids, slab) => {
    const { world, report } = await reopen({ tilesets, layers: renumbered('12345678', ids) });
    expect([editsIn(world), report.lost]).toEqual([[`ground 3,3 = ${slab}`, DUG], []]);
  });

  it.each([
    ['removed', [LAND], '12341111'],
    ['removed, and another has its ids', [LAND, { ...LAND, name: 'sea', firstId: 5 }], '12345555'],
    ['cut short', [LAND, { ...STONE, rows: 1, tiles: '' }, { ...LAND, name: 'sea', firstId: 7 }], '12345655'],
  ])("leave a cell the map's own tile, and report it, when its edit's is %s", async (_, tilesets, ids) => {
    const { map, report } = await reopen({ tilesets, layers: renumbered('12345678', ids) });
    expect(map.layer('ground').get(3, 3)).toBe(1);
    const message = expect.stringContaining('no longer has the tile, which was of the tileset "stone"');
    expect(report.lost).toEqual([{ kind: 'tiles', layer: 'ground', cells: [{ column: 3, row: 3 }], message }]);
  });

  it('of a map from rows know a tile by its character', () => {
    const level = (characters: string) => {
      const legend = Object.fromEntries(Array.from(characters, (character) => [character, {}]));
      return new World(TileMap.fromRows(['#..#'], { tileSize: 8, legend }));
    };
    const [played, world] = [level('#ox'), level('#~o')];
    for (const column of [1, 2]) played.map.layer('tiles').set(column, 0, column + 1);
    const { lost } = world.restore(saveOf(played));
    expect([rowsOf(world.map, 'tiles'), lost.map(({ cells }) => cells)]).toEqual([['13.1'], [[{ column: 2, row: 0 }]]]);
  });
});

describe("a layer's style", () => {
  const stylesOf = ({ map }: World) => map.tileLayers.map(({ name, visible, opacity }) => [name, visible, opacity]);

  it('is saved for layers and groups, and taken back by a rollback', () => {
    const level = () => {
      const layer = new TileLayer({ name: 'roofs', opacity: 0.5 });
      const group = new LayerGroup({ name: 'house', layers: [layer] });
      return {
        layer,
        group,
        world: new World(new TileMap({ columns: 1, rows: 1, tileWidth: 8, tileHeight: 8, layers: [group] })),
      };
    };
    const [played, fresh] = [level(), level()];
    const before = played.world.snapshot();
    const style = { visible: false, opacity: 1, tint: { rgb: 0x102030, alpha: 0.5 }, blendMode: 'add' };
    for (const each of [played.layer, played.group]) Object.assign(each, style);
    fresh.world.restore(saveOf(played.world));
    played.world.restore(before);
    expect([fresh.layer, fresh.group]).toMatchObject([style, style]);
    expect(played.layer).toMatchObject({ visible: true, opacity: 0.5, tint: { rgb: 0xffffff }, blendMode: 'normal' });
  });

  it("is the game's where it changed it, and otherwise the updated map's", async () => {
    const played = new World(await town());
    played.map.layer('roofs').visible = false;
    played.map.layer('walls').opacity = 0;
    const world = new World(await town({ layers: [{ ...ROOFS, attributes: 'opacity="0.5"' }, GROUND] }));
    const { lost } = world.restore(saveOf(played));
    expect(stylesOf(world)).toEqual([
      ['roofs', false, 0.5],
      ['ground', true, 1],
    ]);
    expect(lost).toMatchObject([{ kind: 'style', layer: 'walls' }]);
  });

  it('stays as it is for a client that asks for that, and after a restore that fails', async () => {
    const [server, client] = [new World(await town()), new World(await town())];
    server.map.layer('walls').opacity = 0;
    client.map.layer('roofs').visible = false;
    const own = stylesOf(client);
    client.restore(saveOf(server), { layerStyles: false });
    server.spawn({ x: 20, y: 20, width: 8, height: 8 });
    expect(() => client.restore(saveOf(server), { revive: () => expect.fail('Broken') })).toThrow('Broken');
    expect(stylesOf(client)).toEqual(own);
  });
});
