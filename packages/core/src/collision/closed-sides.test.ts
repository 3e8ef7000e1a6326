import { describe, expect, it } from 'vitest';
import { box, having, objects, sketch, tiles } from '../../../../tests/support/sketched-map.js';
import { blank, mapObject, placeOf, polygon, run, worldOf } from '../../../../tests/support/worlds.js';
import { Flip, type LegendEntry, World, findPath, loadMap, platformer, saveMap, walker } from '../index.js';

const size = { width: 12, height: 12 };
const SIDES = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;
const legend = {
  '#': { solid: true },
  '>': { noEntry: ['east'] },
  _: { noEntry: ['south'], noExit: ['south'] },
  v: { noEntry: ['east', 'south', 'west'], noExit: ['north', 'east', 'west'] },
  '=': { base: 20, noEntry: ['north'], noExit: ['north'] },
  l: { noEntry: ['west'], height: 6 },
} satisfies Record<string, LegendEntry>;

/** The sides of the middle cell of 3 × 3 that stop a box on its way in, and those that stop one on its way out. */
function closedSidesOf(world: World): string {
  const stops = (x: number, y: number, dx: number, dy: number): boolean =>
    world.check(world.spawn({ x, y, ...size, solid: false }), dx, dy).contacts.length > 0;
  const sides = Object.entries(SIDES);
  const entries = sides.filter(([, [x, y]]) => stops(18 + 16 * x, 18 + 16 * y, -16 * x, -16 * y));
  const exits = sides.filter(([, [x, y]]) => stops(18, 18, 16 * x, 16 * y));
  return [entries, exits].map((list) => list.map(([side]) => side).join()).join(' / ');
}

async function worldWith(properties: Record<string, unknown>, flips = 0, layer = 'art'): Promise<World> {
  const map = await sketch([tiles(layer, ['...', '.a.', '...'])], { art: { a: having(properties) } });
  map.tileLayers[0]!.set(1, 1, 1, flips);
  return new World(map);
}

it.each([
  [0, 'north / east'],
  [Flip.horizontal, 'north / west'],
  [Flip.vertical, 'south / east'],
  [Flip.diagonal | Flip.horizontal, 'east / south'],
])('turns with the flips %d', async (flips, closed) => {
  expect(closedSidesOf(await worldWith({ noEntry: 'north', no_exit: 'Right' }, flips))).toBe(closed);
});

it('takes the place of what its layer says', async () => {
  expect(closedSidesOf(await worldWith({ noEntry: 'west' }, 0, 'Collision'))).toBe('west / ');
});

describe('an object', () => {
  const traits = { solid: true, noEntry: ['north'], noExit: ['east'] } as const;

  it.each([
    ['rectangle', mapObject({ x: 16, y: 16, width: 16, height: 16, traits }), 'north / east'],
    ['polygon drawn anticlockwise', polygon('16,16 16,32 32,32 32,16', traits), 'north / east'],
    [
      'rotated rectangle',
      mapObject({ x: 32, y: 16, width: 16, height: 16, rotation: Math.PI / 2, traits }),
      'east / south',
    ],
  ])('is closed by the sides of its %s', (_, object, closed) => {
    expect(closedSidesOf(worldOf(blank(3, 3), { objects: [object] }))).toBe(closed);
  });

  it('that is a slanting line can be crossed one way', () => {
    const line = mapObject({
      shape: {
        kind: 'polyline',
        points: [
          { x: 20, y: 0 },
          { x: 28, y: 48 },
        ],
      },
      traits: { noEntry: ['west'] },
    });
    const world = worldOf(blank(3, 3), { objects: [line] });
    const [west, east] = [0, 36].map((x) => world.spawn({ x, y: 18, ...size, solid: false, wallResponse: 'stop' }));
    expect([placeOf(world.check(west!, 36, 0)), placeOf(world.check(east!, -36, 0))]).toEqual([
      [11, 18],
      [0, 18],
    ]);
  });
});

describe("a game's own properties", () => {
  it.each([
    [{ enter_from: 'up,left,right', exit_from: 'up,left,right' }, 'south / south'],
    [{ enter_from: 'up', exit_from: 'down' }, 'east,south,west / north,east,west'],
    [{ collideLeft: true, collideUp: 'true', collideDown: false }, 'north,west / '],
    [{ ge_collide_right: true }, 'east / '],
    [{ exit: 'cave.tmx', enter: 'the house' }, ' / '],
  ])('%j close %s, and do not turn', async (properties, closed) => {
    const world = await worldWith(properties, Flip.vertical | Flip.horizontal);
    expect([closedSidesOf(world), world.map.warnings]).toEqual([closed, []]);
  });

  it('are reported, and give way to a correction', async () => {
    const layers = [tiles('art', ['...', '.a.', '...'])];
    const art = { a: having({ collideLeft: true }) };
    const [guess] = (await sketch(layers, { art })).guesses;
    expect(guess?.text).toContain('not entered from the west, because of the property collideLeft = true');
    const corrected = await sketch(layers, { art, guess: { tiles: { art: { solid: false } } } });
    expect([closedSidesOf(new World(corrected)), corrected.guesses]).toEqual([' / ', []]);
  });

  it('open up a collision object', async () => {
    const object = box(1, 1, { type: 'collision', ...having({ enter_from: 'down', exit_from: 'down' }) });
    const map = await sketch([tiles('art', blank(3, 3)), objects('things', [object])]);
    expect(closedSidesOf(new World(map))).toBe('north,east,west / north,east,west');
  });
});

it('is saved in a map, with a collision layer', async () => {
  const traits = { noEntry: ['west', 'north'], noExit: [], collisionLayer: 2 ** 31 } as const;
  const map = await sketch([tiles('art', ['...', '.a.', '...'])], {
    traits: ({ kind }) => (kind === 'layer' ? traits : undefined),
  });
  const text = saveMap(map);
  const saved = await loadMap('map.tmj', { read: () => new TextEncoder().encode(text) });
  expect(saved.traitsAt(1, 1)).toMatchObject({
    noEntry: ['north', 'west'],
    noExit: undefined,
    collisionLayer: 2 ** 31,
  });
});

it('refuses or warns of what is no side', async () => {
  const refused = { a: { noEntry: ['up' as never] }, b: { noExit: 'north' as never } };
  expect(() => worldOf(['a'], { legend: { a: refused.a } })).toThrow('Each of noEntry of "a" in the legend must be');
  expect(() => worldOf(['b'], { legend: { b: refused.b } })).toThrow('must be a list of sides');
  expect((await worldWith({ noEntry: 'nrth' })).map.warnings).toHaveLength(1);
});

it('lets a walker down a row of ledges at a seam, and not back up', () => {
  const world = worldOf(['...', 'vvv', '...'], { legend });
  const actor = world.spawn({ x: 10, y: 0, ...size });
  world.move(actor, 0, 99);
  world.move(actor, 0, -99);
  expect([placeOf(actor), actor.contacts[0]?.cell?.row]).toEqual([[10, 32], 1]);
});

it('holds a platformer, which cannot drop through', () => {
  const world = worldOf(['_', '.'], { legend });
  const actor = world.spawn({ x: 2, y: 0, ...size, behaviour: platformer() });
  run(world, 30);
  expect([actor.y, actor.blocked.down, actor.dropThrough()]).toEqual([4, true, false]);
});

it.each([0, 600])('leads cell walkers and paths round, with a gravityZ of %d', (gravityZ) => {
  const world = worldOf(['.>.', '...'], { legend, gravityZ });
  const actor = world.spawn({ x: 2, y: 2, ...size, behaviour: walker({ speed: 90, cellByCell: true }) });
  const options = { diagonals: false };
  expect(findPath(world, actor, { x: 40, y: 8 }, options)).toHaveLength(2);
  for (const x of [1, -1]) {
    actor.intent = { x, y: 0 };
    run(world, 40);
  }
  expect([actor.x, actor.blocked.left]).toEqual([34, true]);
  expect(findPath(world, actor, { x: 8, y: 8 }, options)).toHaveLength(4);
});

it.each([0, 600])('stops rays and sweeps one way, and hides nothing, with a gravityZ of %d', (gravityZ) => {
  const world = worldOf(['.>.'], { legend, gravityZ });
  const [west, east] = [
    { x: 8, y: 8 },
    { x: 40, y: 8 },
  ];
  expect(world.raycast(east, west)).toMatchObject({ x: 32, face: 'east', cell: { column: 1, row: 0 } });
  expect([world.raycast(west, east), world.lineOfSight(east, west)]).toEqual([undefined, true]);
  expect(world.sweep({ x: 34, y: 2, ...size }, -8, 0)?.time).toBe(0.25);
});

it('has no free place across a fence', () => {
  const world = worldOf(['_', '.'], { legend });
  expect(world.findFreePlace({ ...size, near: { x: 2, y: 12 } })).toEqual({ x: 2, y: 16 });
});

it('is a rail on a bridge that actors walk under, and can be jumped if it is low', () => {
  const world = worldOf(['...', '=.l'], { legend, gravityZ: 600 });
  const [over, under] = [20, 0].map((z) => world.spawn({ x: 2, y: 18, z, ...size }));
  expect([over!.onGround, world.check(over!, 0, -16).y, world.check(under!, 0, -16).y]).toEqual([true, 16, 2]);
  const before = world.check(under!, 32, 0).x;
  Object.assign(under!, { sizeZ: 8, z: 7 });
  expect([before, world.check(under!, 32, 0).x]).toEqual([20, 34]);
});
