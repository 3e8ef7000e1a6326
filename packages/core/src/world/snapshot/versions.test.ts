import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  CAVE,
  GROUND,
  LAND,
  ROOFS,
  STONE,
  WALLS,
  cave,
  rowsOf,
  saveOf,
  sensor,
  town,
} from '../../../../../tests/support/saved-games.js';
import { type Snapshot, TileMap, TileprismError, World } from '../../index.js';

/** Each was saved by the release that brought its version. Never edit or save one again: they stand for players' games. */
const stored = (name: string): Snapshot => JSON.parse(readFileSync(new URL(`${name}.json`, import.meta.url), 'utf8'));

/** The name of the object whose overlap the first actor is still in. */
function overlapOf(world: World): string | undefined {
  let name: string | undefined;
  world.on('exit', (_, { object }) => (name = object?.name));
  world.remove(world.actors[0]);
  return name;
}

/** Checks the game in the town, whose map has been given so many more columns at its left. */
function expectTown(world: World, columns = 0): void {
  const { map } = world;
  const { tileset, id } = map.tile(map.layer('ground').get(3 + columns, 3))!;
  expect(world.actors).toMatchObject([{ x: 20 + 16 * columns, y: 20, data: { gold: 7 } }]);
  expect([map.layer('walls').get(7 + columns, 4), tileset.name, id - tileset.firstId]).toEqual([0, 'land', 3]);
  expect([map.elevationAt(8 + columns, 5), world.doorAt(5 + columns, 2)!.isOpen]).toEqual([4, true]);
  expect(overlapOf(world)).toBe('pond');
}

describe('a snapshot of version 1', () => {
  it("opens on its Tiled map, and leaves the layers' styles, of which it knows nothing", async () => {
    const world = new World(await town());
    world.map.layer('roofs').visible = false;
    expect(world.restore(stored('version-1-town'))).toMatchObject({ mapChanged: false, moved: [], lost: [] });
    expect(world.map.layer('roofs').visible).toBe(false);
    expectTown(world);
  });

  it('opens on its LDtk level', async () => {
    const world = new World(await cave());
    world.restore(stored('version-1-cave'));
    expect([rowsOf(world.map, 'Collisions')[3], world.map.layer('Roofs').tilesInUse()]).toEqual(['1......1', []]);
    expect(overlapOf(world)).toBe('Shrine');
  });

  it('opens though more of the same file is now read as solid, or as raised', async () => {
    // Large tiles that block get a hidden layer of footprints, below the edited roofs.
    const houses = { ...CAVE.houses, instance: { ...CAVE.houses.instance, __identifier: 'Walls' } };
    const level = new World(await cave(Object.values({ ...CAVE, houses })));
    level.restore(stored('version-1-cave'));
    expect(level.map.tileLayers.slice(2).map((layer) => layer.tilesInUse().length)).toEqual([1, 1, 1, 1, 0]);

    const tiles = '<tile id="2"><properties><property name="elevation" type="int" value="2"/></properties></tile>';
    const world = new World(await town({ tilesets: [{ ...LAND, tiles }, STONE] }));
    world.restore(stored('version-1-town'));
    expect(world.map.elevationAt(7, 1)).toBe(2);
    expectTown(world);
  });

  it('finds its layers when one has been inserted, unless the game has overwritten its checksum', async () => {
    const decor = { id: 7, name: 'decor', rows: ROOFS.rows.map((row) => '.'.repeat(row.length)) };
    const world = new World(await town({ layers: [GROUND, decor, WALLS, ROOFS] }));
    const saved = stored('version-1-town');
    saved.map.checksum = world.snapshot().map.checksum;
    expect(() => world.restore(saved)).toThrow('Remove the line that sets map.checksum');
    expect(world.restore(stored('version-1-town'))).toMatchObject({ mapChanged: true, lost: [] });
    expectTown(world);
  });

  it('opens with an overwritten checksum if it has no edits that could go astray', async () => {
    const world = new World(await town({ layers: [WALLS, GROUND] }));
    const saved = stored('version-1-town');
    Object.assign(saved.map, { checksum: world.snapshot().map.checksum, edits: [] });
    world.restore(saved);
    expect(world.actors).toMatchObject([{ x: 20, y: 20, data: { gold: 7 } }]);
  });

  it.each([
    ['moves an actor out of a tile that only later releases take as solid', 33, 20],
    ['leaves an actor in a wall that was one then too', 2, 2],
  ])('%s', async (_, x, restoredX) => {
    const world = new World(await town({ tilesets: [{ ...LAND, tiles: '<tile id="1" type="Wall"/>' }, STONE] }));
    const saved = stored('version-1-town');
    Object.assign(saved.actors[0]!, { x, y: 18 });
    const { moved } = world.restore(saved);
    expect([world.actors[0]!.x, moved.length]).toEqual([restoredX, Number(x !== restoredX)]);
  });

  it('opens on a changed map only when the game asks, and outlives updates once it is saved again', async () => {
    const walls = { ...WALLS, rows: WALLS.rows.with(5, '5.6......5') };
    const world = new World(await town({ layers: [GROUND, walls, ROOFS] }));
    expect(() => world.restore(stored('version-1-town'))).toThrow("open it with { match: 'any' }");
    expect(world.restore(stored('version-1-town'), { match: 'any' }).mapChanged).toBe(true);
    const later = new World(await town({ layers: [ROOFS, walls, GROUND] }));
    later.restore(saveOf(world));
    expectTown(later);
  });
});

describe('a snapshot of version 2', () => {
  /** It has moved, grown by two columns at its left, and has its layers, tilesets and objects in another order. */
  function updatedTown(): Promise<TileMap> {
    const swap = (row: string) => row.replaceAll(/\d/g, (id) => '56781234'[Number(id) - 1]!);
    return town({
      url: 'assets/town-Bx3k9_Qd.tmx',
      tilesets: [
        { ...STONE, firstId: 1 },
        { ...LAND, firstId: 5 },
      ],
      layers: [ROOFS, WALLS, GROUND].map((layer) => ({ ...layer, rows: layer.rows.map((row) => `..${swap(row)}`) })),
      objects: [sensor(2, 'pond', 48, 16)],
    });
  }

  it('opens on its map, and saves as it was', async () => {
    const world = new World(await town());
    expect(world.restore(stored('version-2-town'), { match: 'exact' }).mapChanged).toBe(false);
    expect(world.snapshot()).toStrictEqual(stored('version-2-town'));
    expectTown(world);
  });

  it('opens on an update of its map', async () => {
    const world = new World(await updatedTown());
    expect(world.restore(stored('version-2-town')).lost).toEqual([]);
    expect(world.map.layer('roofs')).toMatchObject({
      visible: false,
      opacity: 0.5,
      tint: { rgb: 0xff8000 },
      blendMode: 'add',
    });
    expectTown(world, 2);
  });

  it('is refused cleanly with any one wrong value in its map, unless the world can run with it', async () => {
    const world = new World(await updatedTown());
    const empty = world.snapshot();
    const snapshot = stored('version-2-town');
    const refusals: string[] = [];
    const spoil = (holder: Record<string, unknown>, path: string): void => {
      // The entries of a list are all alike.
      for (const [key, right] of Object.entries(holder).slice(0, Array.isArray(holder) ? 3 : undefined)) {
        for (const wrong of [undefined, null, -1, 2 ** 31, 0.5, 'text', [], {}]) {
          holder[key] = wrong;
          try {
            world.restore(snapshot);
          } catch (error) {
            const isClean =
              error instanceof TileprismError && JSON.stringify(world.snapshot()) === JSON.stringify(empty);
            refusals.push(isClean ? 'clean' : `${path}.${key}: ${String(error)}`);
            continue;
          }
          world.step();
          world.restore(saveOf(world));
          world.restore(empty);
        }
        holder[key] = right;
        if (typeof right === 'object') spoil(right as typeof holder, `${path}.${key}`);
      }
    };
    spoil(snapshot.map as never, 'map');
    expect([...new Set(refusals)]).toEqual(['clean']);
  });
});
