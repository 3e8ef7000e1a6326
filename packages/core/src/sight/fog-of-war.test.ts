import { describe, expect, it, vi } from 'vitest';
import { withDice } from '../../../../tests/support/random-scene.js';
import { GROUND, WALLS, saveOf, town } from '../../../../tests/support/saved-games.js';
import { WORLD, servingWorld } from '../../../../tests/support/tiled-world.js';
import { blank, run, worldOf } from '../../../../tests/support/worlds.js';
import { type Actor, type FogOfWar, type Snapshot, TileMap, World, fogOf, streamMap } from '../index.js';

const legend = { '#': { solid: true }, D: { form: 'door' } } as const;
const MARKS = { unseen: ' ', remembered: '-', seen: 'o' };

function spawnAt(world: World, column: number, row = 0): Actor {
  return world.spawn({ x: column * 16 + 2, y: row * 16 + 2, width: 12, height: 12 });
}

function pictureOf(fog: FogOfWar, columns: number, row = 0): string {
  return Array.from({ length: columns }, (_, column) => MARKS[fog.stateAt(column, row)]).join('');
}

/** A hero who sees one cell, in the first cell of a corridor. */
function corridor(row = '........') {
  const world = worldOf([row], { legend });
  const [hero, fog] = [spawnAt(world, 0), fogOf(world)];
  fog.addViewer(hero, 16);
  return { world, hero, fog };
}

describe('fog of war', () => {
  it('remembers all that a viewer passed, though no one read it on the way', () => {
    const { world, hero, fog } = corridor();
    hero.vx = 80;
    run(world, 60);
    expect(pictureOf(fog, 8)).toBe('----ooo ');
  });

  it('follows a move, a radius, a door and an edit at once, with no tick', () => {
    const { world, hero, fog } = corridor('...D.#..');
    expect(pictureOf(fog, 8)).toBe('oo      ');
    world.move(hero, 32, 0);
    expect(pictureOf(fog, 8)).toBe('-ooo    ');
    fog.addViewer(hero, Infinity);
    world.doorAt(3, 0)!.open(0);
    expect(pictureOf(fog, 8)).toBe('oooooo  ');
    world.map.layer('tiles').set(5, 0, 0);
    expect(pictureOf(fog, 8)).toBe('oooooooo');
    world.doorAt(3, 0)!.close(0);
    expect(pictureOf(fog, 8)).toBe('oooo----');
  });

  it("joins the sight of a team's viewers, and drops one that is removed", () => {
    const { world, hero, fog } = corridor();
    const [scout, foe] = [spawnAt(world, 6), spawnAt(world, 3)];
    fog.addViewer(scout, 16);
    fogOf(world, 'foes').addViewer(foe, 0);
    expect([pictureOf(fog, 8), pictureOf(fogOf(world, 'foes'), 8)]).toEqual(['oo   ooo', '   o    ']);
    expect([fog.sees(scout), fog.sees(foe)]).toEqual([true, false]);
    world.remove(scout);
    expect([pictureOf(fog, 8), fog.viewers]).toEqual(['oo   ---', [{ actor: hero, radius: 16 }]]);
    fog.removeViewer(hero);
    expect(pictureOf(fog, 8)).toBe('--   ---');
    expect(() => fog.addViewer(scout, 16)).toThrow('A viewer must be in the world');
  });

  it('does not look over its viewers again until something has moved', () => {
    const { world, hero, fog } = corridor();
    world.step();
    const reads = vi.spyOn(hero, 'x', 'get');
    expect([pictureOf(fog, 4), reads.mock.calls.length]).toEqual(['oo  ', 0]);
  });

  it('follows a viewer that is lifted, and the ground under it, with no tick', () => {
    const world = worldOf(['.=..'], { legend: { '=': { solid: true, height: 20 } }, gravityZ: 600 });
    const [hero, fog] = [spawnAt(world, 0), fogOf(world)];
    fog.addViewer(hero, 32);
    expect(pictureOf(fog, 4)).toBe('oo  ');
    hero.z = 64;
    expect(pictureOf(fog, 4)).toBe('ooo ');
    world.map.setElevation(0, 0, 64);
    world.map.setElevation(1, 0, 64);
    expect(pictureOf(fog, 4)).toBe('oo- ');
  });

  it('can be revealed and forgotten, except where it is in sight', () => {
    const { fog } = corridor();
    fog.reveal();
    fog.forget({ column: 1, row: 0, columns: 3, rows: 1 });
    expect(pictureOf(fog, 9)).toBe('oo  ---- ');
    fog.forget();
    expect(pictureOf(fog, 8)).toBe('oo      ');
    expect(() => fog.reveal({ x: 0, y: 0 } as never)).toThrow('cells.column must be a whole number');
  });

  it('is kept for each map, and passes to a new version of one', async () => {
    const { world, hero, fog } = corridor();
    const first = world.map;
    world.step();
    world.map = worldOf(['........']).map;
    hero.x += 96;
    expect(pictureOf(fog, 8)).toBe('     ooo');
    world.map = first;
    expect(pictureOf(fog, 8)).toBe('--   ooo');

    const inTown = new World(await town());
    fogOf(inTown).reveal({ column: 1, row: 0, columns: 2, rows: 1 });
    inTown.map = await town();
    expect(pictureOf(fogOf(inTown), 4)).toBe(' -- ');
  });

  it('explores a level of a streamed map only once it is in, and remembers it while it is out', async () => {
    const rows = [',,,,'];
    const map = await streamMap(WORLD, { read: servingWorld({ a: { x: 0, rows }, b: { x: 64, rows } }).read });
    const world = new World(map);
    const [hero, fog] = [spawnAt(world, 2), fogOf(world)];
    fog.addViewer(hero, 48);
    expect(pictureOf(fog, 8)).toBe('oooo    ');
    await map.loadAround(hero, 64);
    expect(pictureOf(fog, 8)).toBe('oooooo  ');

    const loaded = new World(
      await streamMap(WORLD, { read: servingWorld({ a: { x: 0, rows }, b: { x: 64, rows } }).read }),
    );
    loaded.restore(saveOf(world));
    expect(pictureOf(fogOf(loaded), 8)).toBe('oooo--  ');
  });

  it('refuses a hexagonal map for a world with viewers, and leaves it where it is', () => {
    const { world } = corridor();
    const stagger = { axis: 'y', index: 'odd', sideLength: 8 } as const;
    const map = new TileMap({ columns: 2, rows: 2, tileWidth: 16, tileHeight: 16, orientation: 'hexagonal', stagger });
    expect(() => (world.map = map)).toThrow('this map is hexagonal');
    expect(world.map).not.toBe(map);
  });

  it('goes round a wrapping map', () => {
    const world = worldOf(['......'], { edges: 'wrap' });
    fogOf(world).addViewer(spawnAt(world, 0), 16);
    expect(pictureOf(fogOf(world), 9)).toBe('oo   ooo ');
  });
});

describe('a snapshot', () => {
  it('gives another world the fog and the viewers, even if that is saved again before it asks for them', () => {
    const { world, hero, fog } = corridor();
    world.step();
    hero.x += 64;
    fogOf(world, 'birds').addViewer(hero, Infinity);
    const [between, loaded] = [corridor().world, worldOf(['........'], { legend })];
    between.restore(saveOf(world));
    loaded.restore(saveOf(between));
    loaded.restore(saveOf(loaded));
    expect([pictureOf(fogOf(loaded), 8), pictureOf(fog, 8)]).toEqual(['-- ooo  ', '-- ooo  ']);
    expect(fogOf(loaded, 'birds').viewers).toEqual([{ actor: loaded.actor(hero.id), radius: Infinity }]);
  });

  it('rolls back to before there was any, while an old save leaves the viewers', () => {
    const world = worldOf(['........']);
    const [hero, fog] = [spawnAt(world, 0), fogOf(world)];
    const before = world.snapshot();
    expect(before).not.toHaveProperty('fogs');
    fog.addViewer(hero, 16);
    fog.reveal();
    world.restore(structuredClone(before));
    expect(pictureOf(fog, 4)).toBe('oo  ');
    world.restore(before);
    expect(pictureOf(fog, 4)).toBe('    ');
  });

  it('keeps any pattern of cells', () => {
    withDice(10, (dice) => {
      const worlds = [0, 1].map(() => worldOf(blank(70, 40), { origin: -35 }));
      const whole = (least: number, most: number): number => Math.round(dice.length(least, most));
      const expected = new Set<string>();
      for (let index = 0; index < 12; index++) {
        const [column, row, columns, rows] = [whole(-32, 0), whole(-32, -16), whole(0, 32), whole(1, 20)];
        const reveals = index % 3 < 2;
        fogOf(worlds[0]!)[reveals ? 'reveal' : 'forget']({ column, row, columns, rows });
        for (let y = row; y < row + rows; y++) {
          for (let x = column; x < column + columns; x++) expected[reveals ? 'add' : 'delete'](`${x},${y}`);
        }
      }
      worlds[1]!.restore(saveOf(worlds[0]!));
      const found = new Set<string>();
      for (let y = -40; y < 40; y++) {
        for (let x = -40; x < 40; x++) if (fogOf(worlds[1]!).stateAt(x, y) !== 'unseen') found.add(`${x},${y}`);
      }
      expect([...found].toSorted()).toEqual([...expected].toSorted());
    });
  });

  it('takes under 3 kB for 256² explored cells', () => {
    const world = worldOf(blank(256, 256));
    fogOf(world).reveal();
    expect(JSON.stringify(world.snapshot().fogs).length).toBeLessThan(3000);
  });

  it('moves the fog with the content of an updated map', async () => {
    const world = new World(await town());
    fogOf(world).reveal({ column: 1, row: 2, columns: 3, rows: 1 });
    const layers = [GROUND, WALLS].map((layer) => ({ ...layer, rows: layer.rows.map((row) => `..${row}`) }));
    const updated = new World(await town({ layers, objects: [] }));
    expect(updated.restore(saveOf(world)).shift).toEqual({ x: 32, y: 0 });
    expect(pictureOf(fogOf(updated), 8, 2)).toBe('   ---  ');
  });

  it.each([
    [(saved: Snapshot) => (saved.fogs![0]!.explored[0]!.runs = [1000, 25]), 'fogs[0].explored[0].runs'],
    [(saved: Snapshot) => (saved.fogs![0]!.viewers[0]!.actor = 9), 'fogs[0].viewers[0].actor'],
    [(saved: Snapshot) => (saved.fogs![0]!.viewers[0]!.radius = -1), 'fogs[0].viewers[0].radius'],
  ])('with damaged fog is refused, and changes nothing: %#', (damage, place) => {
    const { world, fog } = corridor();
    world.step();
    const saved = saveOf(world);
    damage(saved);
    fog.reveal();
    expect(() => world.restore(saved)).toThrow(`The snapshot is damaged: ${place} must be`);
    expect(pictureOf(fog, 4)).toBe('oo--');
  });
});
