import { describe, expect, it } from 'vitest';
import { PROJECT, intGrid, project, serving } from '../../../../tests/support/ldtk-project.js';
import { randomRows } from '../../../../tests/support/random-hills.js';
import { withDice } from '../../../../tests/support/random-scene.js';
import { type SceneOptions, points, run, walk, worldOf } from '../../../../tests/support/worlds.js';
import { TileMap, World, doorAhead, findPath, loadMap, pathFollower } from '../index.js';
import { solidEdges } from './outlines.js';

const legend = {
  '#': { solid: true },
  D: { form: 'door' },
  /** Four pixels thick, through the middle. */
  T: { form: 'door', shape: points('6,0 10,0 10,16 6,16') },
  /** Slanting, and out of its cell. */
  S: { form: 'door', shape: points('-4,0 20,16 0,16') },
  C: { form: 'door', solid: false },
} as const;
const [WALL, DOOR, THIN] = [1, 2, 3];
const box = { x: 2, y: 2, width: 12, height: 12 };
const at = (column: number, row = 0) => ({ x: column * 16 + 8, y: row * 16 + 8 });

function corridor(kind = 'D', options: SceneOptions = {}) {
  const world = worldOf([`..${kind}..`], { legend, ...options });
  return { world, door: world.doorAt(2, 0)!, tiles: world.map.layer('tiles') };
}

/** Whether a move, a ray, a query, a sweep and a path each get from one end of a corridor to the other. */
function ways(world: World): boolean[] {
  const scout = world.spawn({ ...box, solid: false });
  const moves = [world.check(scout, 64, 0).x === 66];
  for (let step = 0; step < 32; step++) world.move(scout, 2, 0);
  moves.push(scout.x === 66);
  world.remove(scout);
  const alone = { mask: 0 };
  const asked = [
    world.lineOfSight(at(0), at(4)),
    world.isFree({ ...box, x: 34 }, alone),
    !world.sweep(box, 64, 0, alone),
  ];
  return [...moves, ...asked, findPath(world, at(0), at(4), box) !== undefined];
}
const [ALL, NONE] = [true, false].map((value) => Array.from({ length: 6 }, () => value));

describe.each(['D', 'T', 'S'])('a door of kind %s', (kind) => {
  it('blocks everything until it has slid open in half a second, and again once it starts to close', () => {
    const { world, door } = corridor(kind);
    expect(ways(world)).toEqual(NONE);
    door.open();
    run(world, 29);
    expect([door.isOpen, ways(world)]).toEqual([false, NONE]);
    world.step();
    expect([door.openness, door.isOpen, ways(world)]).toEqual([1, true, ALL]);
    door.close();
    world.step();
    expect([door.isOpen, ways(world)]).toEqual([false, NONE]);
    run(world, 29);
    expect(door.openness).toBe(0);
  });

  it('waits for an actor in it, and closes behind it', () => {
    const { world, door } = corridor(kind);
    door.open(0);
    const actor = world.spawn({ ...box, x: 34 });
    door.close();
    run(world, 99);
    expect([door.openness, actor.embedded]).toEqual([1, false]);
    walk(world, actor, 1, 60);
    expect([door.openness, actor.x]).toEqual([0, 68]);
  });

  it.each(['spawned', 'teleported'])('gives way at once to an actor that is %s in it while it closes', (how) => {
    const { world, door } = corridor(kind);
    const outsider = world.spawn(box);
    door.open(0);
    door.close();
    run(world, 29);
    const actor = how === 'spawned' ? world.spawn({ ...box, x: 34 }) : Object.assign(outsider, { x: 34 });
    expect([actor.embedded, door.isOpen]).toEqual([false, true]);
    run(world, 29);
    expect(door.openness).toBe(1);
  });

  it('closes in the face of an actor that presses on it', () => {
    const { world, door } = corridor(kind);
    const actor = world.spawn(box);
    door.open(0);
    door.close();
    walk(world, actor, 3, 30);
    expect([door.openness, actor.contacts[0]?.cell]).toEqual([0, { column: 2, row: 0 }]);
  });

  it("is left out of a world's solid edges while open, and never out of its map's", () => {
    const { world, door } = corridor(kind);
    const area = { x: 0, y: 0, width: 80, height: 16 };
    const shut = solidEdges(world, area);
    door.open(0);
    expect(shut.length).toBeGreaterThan(2);
    expect([solidEdges(world, area), solidEdges(world.map, area)]).toEqual([[], shut]);
  });

  it('is open to a query or a path with throughDoors, and to nothing after', () => {
    const { world } = corridor(kind);
    const throughDoors = true;
    expect(findPath(world, at(0), at(4), { ...box, throughDoors })).toEqual([1, 2, 3, 4].map((column) => at(column)));
    expect(world.lineOfSight(at(0), at(4), { throughDoors })).toBe(true);
    expect(ways(world)).toEqual(NONE);
  });

  it('is opened by a follower with throughDoors when it gets there', () => {
    const { world, door } = corridor(kind);
    const follower = pathFollower({ speed: 60, throughDoors: true });
    const actor = world.spawn({ ...box, behaviour: follower });
    follower.goTo(actor, at(4));
    run(world, 10);
    expect(door.openness).toBe(0);
    run(world, 95, () => expect(follower.statusOf(actor)).not.toBe('noWay'));
    expect([follower.statusOf(actor), actor.x]).toEqual(['arrived', 66]);
  });
});

describe('a door', () => {
  it('is the same object for its cell, in any wrapped copy of the map, and no other cell has one', () => {
    const { world, door } = corridor('D', { edges: 'wrap' });
    expect(world.doorAt(7, -1)).toBe(door);
    expect([door.column, door.row, world.doorAt(1, 0)]).toEqual([2, 0, undefined]);
  });

  it('takes the time that it is given, and turns back from where it is', () => {
    const { world, door } = corridor();
    door.toggle(4 / 60);
    run(world, 3);
    expect([door.previousOpenness, door.openness]).toEqual([0.5, 0.75]);
    door.toggle(2 / 60);
    world.step();
    expect(door.openness).toBe(0.25);
    door.open(0);
    expect([door.previousOpenness, door.openness]).toEqual([1, 1]);
  });

  it('does not slam on an actor either', () => {
    const { world, door } = corridor();
    door.open(0);
    const actor = world.spawn({ ...box, x: 21, sensor: true });
    door.close(0);
    expect(door.isOpen).toBe(true);
    world.remove(actor);
    world.step();
    expect(door.openness).toBe(0);
  });

  it('closes through a trigger that walls do not stop', () => {
    const { world, door } = corridor();
    const trigger = world.spawn({ x: 20, y: 0, width: 40, height: 16, sensor: true, wallResponse: 'pass' });
    trigger.on('enter', () => door.open(0.1));
    trigger.on('exit', () => door.close(0.1));
    const hero = world.spawn(box);
    walk(world, hero, 1, 80);
    expect([hero.x, door.openness]).toEqual([68, 0]);
  });

  it('is held across the seam of a wrapping map', () => {
    const world = worldOf(['D..'], { legend, edges: 'wrap' });
    world.doorAt(0, 0)!.open(0);
    world.spawn({ ...box, x: 38 });
    world.doorAt(0, 0)!.close(0);
    expect(world.doorAt(0, 0)!.isOpen).toBe(true);
  });

  it('that is not solid never blocks, and still waits for an actor', () => {
    const { world, door } = corridor('C');
    expect(ways(world)).toEqual(ALL);
    door.open(0);
    world.spawn({ ...box, x: 34 });
    door.close(0);
    expect(door.openness).toBe(1);
  });

  it('belongs to one world of those that share its map', () => {
    const { world, door } = corridor();
    const twin = new World(world.map);
    door.open(0);
    expect([ways(world), ways(twin), twin.doorAt(2, 0)!.openness]).toEqual([ALL, NONE, 0]);
  });

  it('is among the open doors until a tick after it has shut, row by row', () => {
    const world = worldOf(['DD', 'DD'], { legend });
    for (const [column, row] of [
      [0, 1],
      [1, 0],
    ] as const)
      world.doorAt(column, row)!.open(0);
    const list = world.openDoors;
    world.step();
    expect(world.openDoors).toBe(list);
    expect(list.map(({ column, row }) => [column, row])).toEqual([
      [1, 0],
      [0, 1],
    ]);
    for (const door of list) door.close(1 / 60);
    const counts = [0, 1].map(() => (world.step(), world.openDoors.length));
    expect(counts).toEqual([2, 0]);
  });

  it('stays open when its tile becomes another door', () => {
    const { world, door, tiles } = corridor();
    door.open(0);
    tiles.set(2, 0, THIN);
    expect([door.openness, ways(world)]).toEqual([1, ALL]);
  });

  it('is gone when its cell is walled up, and comes back shut whether or not anything looked', () => {
    const { world, door, tiles } = corridor();
    door.open(0);
    tiles.set(2, 0, WALL);
    door.open(0);
    expect([world.doorAt(2, 0), door.openness, world.openDoors, ways(world)]).toEqual([undefined, 0, [], NONE]);
    tiles.set(2, 0, DOOR);
    door.open(0);
    tiles.set(2, 0, 0);
    tiles.set(2, 0, DOOR);
    expect([ways(world), world.doorAt(2, 0)!.openness]).toEqual([NONE, 0]);
  });

  it('opens on a hexagonal map', () => {
    const { tilesets, layers } = TileMap.fromRows(['.D.'], { tileSize: 16, legend });
    const stagger = { axis: 'y', index: 'odd', sideLength: 12 } as const;
    const size = { columns: 3, rows: 1, tileWidth: 32, tileHeight: 24 };
    const world = new World(new TileMap({ ...size, orientation: 'hexagonal', stagger, tilesets, layers }));
    const actor = world.spawn({ x: 10, y: 8, width: 8, height: 8 });
    expect(world.check(actor, 64, 0).x).toBe(24);
    world.doorAt(1, 0)!.open(0);
    expect(world.check(actor, 64, 0).x).toBe(74);
  });

  it('refuses a bad time or cell, and a call from a response function', () => {
    const { world, door } = corridor();
    expect(() => door.open(-1)).toThrow('seconds must be');
    expect(() => world.doorAt(2.5, 0)).toThrow('column must be a whole number');
    const actor = world.spawn({ ...box, response: () => (door.open(), 'slide') });
    world.spawn({ ...box, x: 15 });
    expect(() => world.move(actor, 5, 0)).toThrow('A response function cannot');
    expect(world.openDoors).toEqual([]);
  });
});

describe('a door from an editor', () => {
  it('opens with the shape of its Tiled tile and the collision layer under it, and keeps its sensor', async () => {
    const shapes = `<object id="1" x="6" y="0" width="4" height="16"/>
      <object id="2" x="0" y="0" width="16" height="16">
        <properties><property name="sensor" type="bool" value="true"/></properties>
      </object>`;
    const layer = (name: string, cells: string) =>
      `<layer name="${name}" width="5" height="1"><data encoding="csv">${cells}</data></layer>`;
    const tmx = `<map orientation="orthogonal" width="5" height="1" tilewidth="16" tileheight="16">
      <tileset firstgid="1" name="art" tilewidth="16" tileheight="16" tilecount="2" columns="2">
        <image source="art.png" width="32" height="16"/>
        <tile id="1"><properties><property name="form" value="door"/></properties><objectgroup>${shapes}</objectgroup></tile>
      </tileset>${layer('doors', '0,2,2,0,0')}${layer('collision', '0,0,1,0,0')}</map>`;
    const world = new World(await loadMap('a.tmx', { read: () => new TextEncoder().encode(tmx) }));
    const reach = () => world.raycast(at(0), at(4))?.x;
    expect(reach()).toBe(22);
    world.doorAt(1, 0)!.open(0);
    expect(reach()).toBe(32);
    world.doorAt(2, 0)!.open(0);
    expect([ways(world), world.queryPoint(at(2), { traits: ['sensor'] }).length]).toEqual([ALL, 1]);
  });

  it('opens as a value of an LDtk IntGrid', async () => {
    const land = intGrid('Land', ['.1..', '.2..'], ['Door', 'Wall']);
    const world = new World(await loadMap(PROJECT, serving(project([land]))));
    const sees = () => world.lineOfSight({ x: 4, y: 4 }, { x: 28, y: 4 });
    expect(sees()).toBe(false);
    world.doorAt(1, 0)!.open(0);
    expect(sees()).toBe(true);
  });
});

describe('the door ahead', () => {
  it.each(['D', 'T', 'C'])('is the one of kind %s that is faced within a cell, open or shut', (kind) => {
    const { world, door } = corridor(kind);
    const hero = world.spawn(box);
    expect(doorAhead(world, hero)).toBeUndefined();
    expect(doorAhead(world, hero, 20)).toBe(door);
    hero.x = 18;
    expect(doorAhead(world, hero)).toBe(door);
    door.open(0);
    expect(doorAhead(world, hero)).toBe(door);
    hero.heading = Math.PI;
    expect(doorAhead(world, hero)).toBeUndefined();
  });

  it('is not behind a wall, and is the one stood in only if no other is faced', () => {
    const world = worldOf(['D#DD'], { legend });
    world.doorAt(2, 0)!.open(0);
    const hero = world.spawn({ ...box, x: 34 });
    expect(doorAhead(world, hero, 99)?.column).toBe(3);
    hero.heading = Math.PI;
    expect(doorAhead(world, hero, 99)?.column).toBe(2);
  });
});

it('never leaves an actor in a solid, whatever doors and actors do, and a snapshot goes on identically', () => {
  let held = 0;
  withDice(40, (dice) => {
    const rows = randomRows(dice, 'DDTS#.......');
    const options = { legend, edges: dice.pick(['solid', 'wrap'] as const) };
    const world = worldOf(rows, options);
    const doors = rows.flatMap((line, row) => Array.from(line, (_, column) => world.doorAt(column, row) ?? []).flat());
    for (const door of doors) door.open(0);
    for (let count = 0; count < 20; count++) {
      const size = { width: dice.length(1, 14), height: dice.length(1, 14) };
      const actor = { x: dice.length(0, 110), y: dice.length(0, 110), ...size, pushable: dice.chance(0.3) };
      if (world.isFree(actor)) world.spawn({ ...actor, wallResponse: dice.pick(['slide', 'bounce']) });
    }
    for (let tick = 0; tick < 100; tick++) {
      dice.pick(doors).toggle(dice.pick([0, 0.05, 0.5]));
      const actor = dice.pick(world.actors);
      Object.assign(actor, { vx: dice.length(-400, 400), vy: dice.length(-400, 400) });
      world.step();
      expect(world.actors.filter(({ embedded }) => embedded)).toEqual([]);
    }
    held += world.snapshot().doors?.filter(({ opens, isOpen }) => isOpen && !opens).length ?? 0;

    const twin = worldOf(rows, options);
    twin.restore(JSON.parse(JSON.stringify(world.snapshot())));
    for (const each of [world, twin]) run(each, 20);
    expect(twin.snapshot()).toEqual(world.snapshot());
  });
  expect(held).toBeGreaterThan(20);
});
