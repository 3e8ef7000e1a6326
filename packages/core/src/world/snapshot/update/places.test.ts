import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  CAVE,
  GROUND,
  type MapDraft,
  ROOFS,
  STONE,
  TOWN,
  LAND,
  WALLS,
  cave,
  entities,
  entity,
  rowsOf,
  saveOf,
  sensor,
  town,
} from '../../../../../../tests/support/saved-games.js';
import { blank, run, worldOf } from '../../../../../../tests/support/worlds.js';
import { type Actor, TileMap, World, pathFollower, walker } from '../../../index.js';

const BOX = { width: 12, height: 12 };

/** The town with its rows cut or padded, and its objects moved so many cells. */
function resized(change: (rows: readonly string[]) => string[], across = 0, down = 0): Partial<MapDraft> {
  return {
    layers: [GROUND, WALLS, ROOFS].map((layer) => ({ ...layer, rows: change(layer.rows) })),
    objects: [sensor(1, 'well', 96 + 16 * across, 64 + 16 * down), sensor(2, 'pond', 16 + 16 * across, 16 + 16 * down)],
  };
}

function overlapsOf(world: World): string[] {
  const heard: string[] = [];
  for (const type of ['enter', 'exit'] as const)
    world.on(type, (_, { object }) => heard.push(`${type} ${object?.name}`));
  return heard;
}

describe('an actor', () => {
  const walledIn = { layers: [GROUND, { ...WALLS, rows: WALLS.rows.with(5, '5.6......5') }, ROOFS] };

  it('in a new wall is put in the nearest free place, beside any other, and reported', async () => {
    const played = new World(await town());
    played.spawn({ x: 33, y: 84, ...BOX, vx: 5 });
    played.spawn({ x: 16, y: 84, ...BOX });
    const world = new World(await town(walledIn));
    const { moved } = world.restore(saveOf(played));
    const [hero] = world.actors;
    // The other actor is in the way to the west, at x = 20, and east is 15 pixels away, against 16 to the north.
    expect([hero!.x, hero!.y, hero!.previousX, hero!.vx, hero!.embedded]).toEqual([48, 84, 48, 5, false]);
    expect(moved.map(({ actor, from }) => [actor === hero, from])).toEqual([[true, { x: 33, y: 84 }]]);
  });

  it('in a new wall stays on its side of an old one', () => {
    const rows = ['..........', '.########.', '.#......#.', '.#......#.', '.#......#.', '.########.', '..........'];
    const played = worldOf(rows);
    played.spawn({ x: 32, y: 32, ...BOX });
    const world = worldOf(rows.with(2, '.###....#.').with(3, '.###....#.'));
    world.restore(saveOf(played), { match: 'any' });
    expect(world.actor(1)).toMatchObject({ x: 66, y: 34 });
  });

  it('in a wall that has moved inwards stays in the room', () => {
    const rows = ['..........', '.########.', '.#......#.', '.#......#.', '.#......#.', '.########.', '..........'];
    const played = worldOf(rows);
    played.spawn({ x: 32, y: 50, ...BOX });
    const world = worldOf(rows.map((row) => row.replace(/^\.#./, '..#')));
    world.restore(saveOf(played), { match: 'any' });
    expect(world.actor(1)).toMatchObject({ x: 50, y: 50 });
  });

  it('in a new wall beside a sealed house stays out of the house', () => {
    const rows = ['.........', '..#####..', '..#...#..', '..#...#..', '..#####..', '.........'];
    const played = worldOf(rows);
    played.spawn({ x: 19, y: 34, ...BOX });
    const world = worldOf(rows.with(2, '.##...#..'));
    world.restore(saveOf(played), { match: 'any' });
    expect(world.actor(1)).toMatchObject({ x: 19, y: 20 });
  });

  it.each(['open', 'solid'] as const)('in a new block lands on the floor and not under it, with %s edges', (edges) => {
    const floor = ['##########', ...blank(10, 2)];
    const played = worldOf([...blank(10, 4), ...floor], { gravity: 900, edges });
    played.spawn({ x: 50, y: 52, ...BOX });
    const world = worldOf(['..........', '.#####....', '.#####....', '.#####....', ...floor], { gravity: 900, edges });
    world.restore(saveOf(played), { match: 'any' });
    run(world, 60);
    expect(world.actor(1)).toMatchObject({ y: 52, embedded: false });
  });

  it("falls by the world's tuned gravity unless it has its own, and an exact match refuses that", () => {
    const played = worldOf(blank(4, 4), { gravity: 900 });
    played.spawn({ x: 2, y: 2, ...BOX });
    played.spawn({ x: 34, y: 2, ...BOX, gravity: 100 });
    const world = worldOf(blank(4, 4), { gravity: 950 });
    expect(() => world.restore(saveOf(played), { match: 'exact' })).toThrow('gravity 900');
    world.restore(saveOf(played));
    expect(world.actors.map(({ gravity }) => gravity)).toEqual([950, 100]);
  });

  it('is freed when a tile has only become solid, and revive sees it there', async () => {
    const played = new World(await town());
    played.spawn({ x: 33, y: 18, ...BOX });
    const tiles = '<tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>';
    const world = new World(await town({ tilesets: [{ ...LAND, tiles }, STONE] }));
    let seen = 0;
    world.restore(saveOf(played), { revive: ({ x }) => void (seen = x) });
    expect([seen, world.actor(1)!.x, world.actor(1)!.y]).toEqual([20, 20, 18]);
  });

  it.each([
    ['that the game had put in a wall', { x: 2, y: 2 }],
    ['that passes through walls', { wallResponse: 'pass' }],
    ['that is a lift', { kinematic: true }],
    ['that is a wide trigger', { sensor: true, width: 60 }],
  ] as const)('%s stays', async (_, options) => {
    const played = new World(await town());
    const { x, y } = played.spawn({ x: 33, y: 84, ...BOX, ...options });
    const world = new World(await town(walledIn));
    expect(world.restore(saveOf(played)).moved).toEqual([]);
    expect(world.actor(1)).toMatchObject({ x, y, embedded: true });
  });

  it.each([
    ['solid', 52],
    ['open', 52],
    ['wrap', 52],
  ] as const)('beyond a smaller map with %s edges comes back onto it', (edges, x) => {
    const played = worldOf(['#.#.....'], { edges });
    played.spawn({ x: 100, y: 2, ...BOX });
    const world = worldOf(['#.#.'], { edges });
    world.restore(saveOf(played));
    expect(world.actor(1)).toMatchObject({ x, y: 2 });
  });

  it('that has no free place stays, and is reported', () => {
    const played = worldOf(['#.']);
    played.spawn({ x: 18, y: 2, ...BOX });
    const world = worldOf(['##']);
    const { lost, moved } = world.restore(saveOf(played));
    expect([lost.map(({ kind, actor }) => [kind, actor?.x]), moved]).toEqual([[['place', 18]], []]);
  });

  it('is revived though it could be reused, since set-up code may now spawn another in its turn', async () => {
    const behaviours = { well: { update() {} }, pond: { update() {} } };
    const equip = (actor: Actor) => void (actor.behaviour = behaviours[actor.data.post as 'well']);
    const setUp = (map: TileMap) => {
      const world = new World(map);
      for (const { x, y, name } of map.objects) equip(world.spawn({ x, y, ...BOX, data: { post: name } }));
      return world;
    };
    const world = setUp(await town({ objects: TOWN.objects.toReversed() }));
    world.restore(saveOf(setUp(await town())), { revive: equip });
    expect([world.actor(1)!.data.post, world.actor(1)!.behaviour === behaviours.well]).toEqual(['well', true]);
  });

  it('on a path goes round a new wall to its goal', () => {
    const behaviour = pathFollower({ speed: 60 });
    const played = worldOf(blank(7, 3));
    behaviour.goTo(played.spawn({ x: 2, y: 2, ...BOX, behaviour }), { x: 104, y: 8 });
    run(played, 30);
    const world = worldOf(['..##...', '..##...', '.......']);
    expect(world.restore(saveOf(played), { revive: (actor) => (actor.behaviour = behaviour) }).moved.length).toBe(1);
    run(world, 300);
    expect([world.actor(1)!.x, world.actor(1)!.y].map(Math.round)).toEqual([98, 2]);
  });
});

describe('a resized map', () => {
  async function playedTown(draft: Partial<MapDraft> = {}): Promise<World> {
    const world = new World(await town(draft));
    overlapsOf(world);
    world.spawn({ x: 20, y: 20, ...BOX, light: { radius: 40 } });
    for (const column of [6, 7, 8]) world.map.layer('roofs').set(column, 5, 4);
    for (const column of [6, 7]) world.map.setElevation(column, 5, 4);
    world.doorAt(5, 2)!.open(0);
    world.step();
    return world;
  }

  it.each([
    ['at the right and the bottom', resized((rows) => [...rows.map((row) => `${row}..`), ...blank(12, 1)]), 0, 0],
    ['at the left and the top', resized((rows) => [...blank(12, 1), ...rows.map((row) => `..${row}`)], 2, 1), 2, 1],
    ['on both sides', resized((rows) => rows.map((row) => `.${row}..`), 1), 1, 0],
    ['by cropping its left', resized((rows) => rows.map((row) => row.slice(1)), -1), -1, 0],
  ])('takes everything along when it has changed %s', async (_, update, across, down) => {
    const world = new World(await town(update));
    const heard = overlapsOf(world);
    const report = world.restore(saveOf(await playedTown()));
    world.step();
    const { map } = world;
    expect(report).toEqual({
      mapChanged: true,
      shift: { x: 16 * across, y: 16 * down },
      moved: [],
      lost: [],
      newObjects: [],
    });
    expect(world.actor(1)).toMatchObject({ x: 20 + 16 * across, y: 20 + 16 * down, light: { radius: 40 } });
    expect(rowsOf(map, 'roofs')[5 + down]!.indexOf('444')).toBe(6 + across);
    expect([5, 6, 7, 8].map((column) => map.elevationAt(column + across, 5 + down))).toEqual([0, 4, 4, 0]);
    expect([world.openDoors.map(({ column, row }) => [column, row]), heard]).toEqual([[[5 + across, 2 + down]], []]);
  });

  it('keeps what it still has room for, and reports the rest', async () => {
    const update = resized((rows) => rows.map((row) => row.slice(0, 7).replace('8', '7')));
    const world = new World(await town(update));
    const { lost } = world.restore(saveOf(await playedTown()));
    expect([rowsOf(world.map, 'roofs')[5], world.map.elevationAt(6, 5)]).toEqual(['......4', 4]);
    expect(lost.map(({ kind, cells }) => [kind, cells?.map(({ column }) => column)])).toEqual([
      ['tiles', [7, 8]],
      ['heights', [7]],
      ['doors', [5]],
    ]);
  });

  it('that is infinite grows again to hold the edits, and one that no longer is reports them', async () => {
    const played = await playedTown({ infinite: true });
    played.map.layer('ground').set(-3, 2, 2);
    const update = resized((rows) => [...rows, ...blank(10, 2)]);
    const [infinite, finite] = [new World(await town({ ...update, infinite: true })), new World(await town(update))];
    expect(infinite.restore(saveOf(played)).lost).toEqual([]);
    expect([infinite.map.bounds, infinite.map.layer('ground').get(-3, 2)]).toEqual([
      { column: -3, row: 0, columns: 13, rows: 9 },
      2,
    ]);
    expect(finite.restore(saveOf(played)).lost).toMatchObject([{ cells: [{ column: -3, row: 2 }] }]);
    expect(finite.map.bounds).toEqual({ column: 0, row: 0, columns: 10, rows: 9 });
  });

  it('takes along where the built-in behaviours are going', async () => {
    const follower = pathFollower({ speed: 60 });
    const behaviours = { guard: follower, pawn: walker({ speed: 30, cellByCell: true }) };
    const revive = (actor: Actor) => (actor.behaviour = behaviours[actor.kind as 'guard']);
    const played = new World(await town());
    const [guard, pawn] = Object.keys(behaviours).map((kind, index) =>
      played.spawn({ kind, x: 18, y: 18 + 64 * index, ...BOX }),
    );
    [guard!, pawn!].forEach(revive);
    follower.goTo(guard!, { x: 136, y: 24 });
    pawn!.intent = { x: 1, y: 0 };
    run(played, 8);
    pawn!.intent = { x: 0, y: 0 };
    const world = new World(await town(resized((rows) => rows.map((row) => `...${row}`), 3)));
    world.restore(saveOf(played), { revive });
    run(world, 400);
    expect(world.actors.map(({ middle }) => [middle.x, middle.y].map(Math.round))).toEqual([
      [136 + 48, 24],
      [40 + 48, 88],
    ]);
  });

  it('is not taken for shifted because a house has moved, or because its pattern repeats', () => {
    const shiftOf = (before: string, after: string) => {
      const [played, world] = [before, after].map((row) =>
        worldOf([...blank(row.length, 2), row, ...blank(row.length, 2)]),
      );
      return world!.restore(saveOf(played!), { match: 'any' }).shift.x;
    };
    expect(shiftOf('..##......', '.....##...')).toBe(0);
    expect(shiftOf('..#.#.#.#.#.#.#..', '..#...#.#.#.#.#.#..')).toBe(0);
    expect(shiftOf('..##.#....', '.....##.#....')).toBe(48);
  });

  it('is aligned whatever is drawn on it, though some of that has changed too', () => {
    const drawing = fc.array(fc.constantFrom('.', '.', '.', '.', '#', 'o'), { minLength: 40 * 12, maxLength: 40 * 12 });
    const property = fc.property(drawing, fc.nat(40), fc.nat(5), fc.nat(5), (cells, left, top, right) => {
      const rows = Array.from({ length: 12 }, (_, row) => cells.slice(40 * row, 40 * row + 40).join(''));
      const padded = rows.with(6, '#'.repeat(40)).map((row) => '.'.repeat(left) + row + '.'.repeat(right));
      const [played, world] = [rows, [...blank(40 + left + right, top), ...padded]].map(
        (each) => new World(TileMap.fromRows(each, { tileSize: 1, legend: { '#': {}, o: {} } })),
      );
      expect(world!.restore(saveOf(played!)).shift).toEqual({ x: left, y: top });
    });
    fc.assert(property, { seed: 4, numRuns: 25, endOnFailure: true });
  });
});

describe('an overlap with an object', () => {
  async function reopen(original: Promise<TileMap>, update: Promise<TileMap>, place = { x: 20, y: 20 }) {
    const played = new World(await original);
    overlapsOf(played);
    played.spawn({ ...place, width: 4, height: 4 });
    played.step();
    const world = new World(await update);
    const heard = overlapsOf(world);
    const { lost } = world.restore(saveOf(played));
    // The game is saved again at once, and opened on the same map.
    world.restore(saveOf(world));
    world.step();
    const atOnce = heard.splice(0);
    world.remove(world.actor(1));
    return { lost: lost.map(({ message }) => message), atOnce, later: heard };
  }

  it('goes on with the one of its id, though the list has changed and the object has been renamed', async () => {
    const objects = [sensor(3, 'pond', 96, 16), sensor(1, 'well', 96, 64), sensor(2, 'lake', 18, 16)];
    expect(await reopen(town(), town({ objects }))).toEqual({ lost: [], atOnce: [], later: ['exit lake'] });
  });

  it('goes on with the one of its name in an old file without ids', async () => {
    const [well, pond] = [sensor(0, 'well', 96, 64), sensor(0, 'pond', 16, 16)];
    const result = await reopen(town({ objects: [well, pond] }), town({ objects: [sensor(0, 'pond', 18, 16), well] }));
    expect(result).toEqual({ lost: [], atOnce: [], later: ['exit pond'] });
  });

  it('goes on with the LDtk entity of its iid', async () => {
    const update = cave(Object.values({ ...CAVE, entities: entities(entity('Shrine', 8, 8), entity('Trap', 40, 24)) }));
    expect(await reopen(cave(), update, { x: 10, y: 10 })).toEqual({ lost: [], atOnce: [], later: ['exit Shrine'] });
  });

  it('ends if the object has moved away', async () => {
    const objects = [sensor(2, 'pond', 48, 48)];
    expect(await reopen(town(), town({ objects }))).toEqual({ lost: [], atOnce: ['exit pond'], later: [] });
  });

  it('ends by its name if the object is gone, and is not handed to the one in its place', async () => {
    expect(await reopen(town(), town({ objects: [sensor(1, 'well', 96, 64), sensor(3, 'lava', 16, 16)] }))).toEqual({
      lost: ['Lost the object "pond", which an actor was touching: the map no longer has it.'],
      atOnce: ['enter lava', 'exit pond'],
      later: ['exit lava'],
    });
  });
});

it('reports the objects that an update has added, and not those that it has moved or renumbered', async () => {
  const added = async (original: Promise<TileMap>, update: Promise<TileMap>) =>
    new World(await update).restore(saveOf(new World(await original))).newObjects.map(({ name }) => name);
  const objects = [sensor(3, 'key', 32, 32), sensor(2, 'pond', 48, 16)];
  const more = entities(entity('Key', 24, 24), entity('Shrine', 16, 8), entity('Trap', 40, 24));
  expect(await added(town(), town({ objects }))).toEqual(['key']);
  expect(await added(cave(), cave(Object.values({ ...CAVE, entities: more })))).toEqual(['Key']);
  expect(await added(town({ objects: [sensor(0, 'pond', 16, 16)] }), town({ objects: objects.slice(1) }))).toEqual([]);
});
