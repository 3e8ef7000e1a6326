import { describe, expect, it } from 'vitest';
import { having, sketch, tiles } from '../../../../tests/support/sketched-map.js';
import { placeOf, run, worldOf } from '../../../../tests/support/worlds.js';
import { type LegendEntry, World, findPath, findStart, pathFollower, platformer, walker } from '../index.js';

const WATER = 2;
const box = { x: 2, y: 2, width: 12, height: 12, solid: false };
const boat = { ...box, mask: ~WATER };
const legend = {
  '#': { solid: true },
  '~': { collisionLayer: WATER },
  G: { collisionLayer: WATER, form: 'block' },
  '?': { collisionLayer: WATER, sensor: true },
  H: { collisionLayer: WATER, ladder: true },
  '=': { collisionLayer: WATER, solid: false, base: 20 },
  D: { collisionLayer: WATER, form: 'door' },
} satisfies Record<string, LegendEntry>;

describe.each([0, 600])('with a gravityZ of %d', (gravityZ) => {
  it.each([undefined, walker({ speed: 90 }), walker({ speed: 90, cellByCell: true })])(
    'water stops a walker and not a boat, and a wall stops even a mask of 0 (%#)',
    (behaviour) => {
      const world = worldOf(['..~.#.'], { legend, gravityZ });
      const actors = [-1, ~WATER, 0].map((mask) => world.spawn({ ...box, mask, vx: 90, behaviour }));
      for (const actor of actors) actor.intent = { x: 1, y: 0 };
      run(world, 60);
      expect(actors.map(({ contacts, middle }) => [Math.floor(middle.x / 16), contacts[0]?.cell?.column ?? 0])).toEqual(
        behaviour
          ? [
              [1, 2],
              [3, 4],
              [3, 4],
            ]
          : [
              [1, 0],
              [3, 0],
              [3, 0],
            ],
      );
    },
  );

  it('a query goes by mapMask, or else by mask and the actor that is its box', () => {
    const world = worldOf(['~'], { legend, gravityZ });
    const [walking, sailing] = [world.spawn(box), world.spawn(boat)];
    const place = { x: 2, y: 2, width: 12, height: 12 };
    expect([walking.embedded, sailing.embedded]).toEqual([true, false]);
    expect([walking, sailing].map((actor) => world.isFree(actor, { mask: 0 }))).toEqual([false, true]);
    const options = [{}, { mask: 0 }, { mask: 1 }, { mapMask: 0 }, { mask: 1, mapMask: WATER }];
    expect(options.map((each) => world.isFree(place, each))).toEqual([false, false, true, true, false]);
  });

  it('a ray meets water unless its mask leaves that out, and only what stands hides anything', () => {
    const world = worldOf(['.~.G.'], { legend, gravityZ });
    const [from, near, far] = [8, 40, 72].map((x) => ({ x, y: 8 }));
    expect([world.raycast(from!, near!)?.x, world.raycast(from!, far!, { mask: ~WATER })]).toEqual([16, undefined]);
    expect([world.lineOfSight(from!, near!), world.lineOfSight(world.spawn(boat), far!)]).toEqual([true, false]);
  });

  it('a path crosses water only for a boat', () => {
    const world = worldOf(['.~.', '.~.', '...'], { legend, gravityZ });
    const follower = pathFollower({ speed: 90 });
    const [walking, sailing] = [world.spawn(box), world.spawn({ ...boat, behaviour: follower })];
    const goal = { x: 40, y: 8 };
    expect([walking, sailing].map((actor) => findPath(world, actor, goal)?.length)).toEqual([6, 2]);
    follower.goTo(sailing, goal);
    run(world, 25);
    expect(placeOf(sailing.middle)).toEqual([40, 8]);
  });
});

it('gives a boat a place and a start on the water', () => {
  const world = worldOf(['.#~~~~~'], { legend });
  const size = { width: 12, height: 12 };
  const near = { x: 60, y: 2 };
  expect([-1, ~WATER].map((mask) => world.findFreePlace({ ...size, near, mask }).x)).toEqual([4, 60]);
  expect([-1, ~WATER].map((mask) => findStart(world, { ...size, mask }).x)).toEqual([2, 66]);
});

it('follows a change of mask at once, and leaves a boat afloat in a restore', () => {
  const world = worldOf(['.~~'], { legend });
  const actor = world.spawn(box);
  actor.mask = ~WATER;
  world.move(actor, 32, 0);
  expect([world.restore(world.snapshot()).moved, actor.x]).toEqual([[], 34]);
});

it('applies to sensors, ladders, floors and doors', () => {
  const world = worldOf(['?.', 'H=', 'HD'], { legend });
  const entered: number[] = [];
  world.on('enter', ({ id }, { cell }) => cell && entered.push(id));
  const climbers = [box, boat].map((each) => world.spawn({ ...each, y: 36, behaviour: platformer() }));
  for (const climber of climbers) climber.intent = { x: 0, y: -1 };
  run(world, 60);
  expect([climbers.map(({ y }) => y), entered]).toEqual([[4, 36], [climbers[0]!.id]]);

  const raised = worldOf(['='], { legend, gravityZ: 600 });
  const fallers = [box, boat].map((each) => raised.spawn({ ...each, z: 30 }));
  run(raised, 40);
  expect(fallers.map(({ z }) => z)).toEqual([20, 0]);

  const door = world.doorAt(1, 2)!;
  world.move(climbers[1]!, 16, 0);
  world.spawn({ ...boat, x: 18, y: 34 });
  run(world, 30);
  expect([climbers[1]!.x, door.openness]).toEqual([18, 0]);
});

it('lies flat unless it has a form or a height', () => {
  const { map } = worldOf(['~Gh'], { legend: { ...legend, h: { collisionLayer: WATER, height: 4 } } });
  expect([0, 1, 2].map((column) => map.traitsAt(column, 0).form)).toEqual(['floor', 'block', 'block']);
});

it.each([
  [{ collisionLayer: 2 }, 52],
  [{ solid: true, layer: 2 }, 52],
  [{ collides: true, layer: 'ground' }, 20],
  [{ collisionLayer: true }, 20],
])('on a layer with %j, a mask of 1 gets to %d', async (properties, x) => {
  const map = await sketch([tiles('sea', ['..a...'], having(properties)), tiles('walls', ['....b.'])]);
  const world = new World(map);
  expect([3, 1].map((mask) => world.check(world.spawn({ ...box, mask }), 99, 0).x)).toEqual([20, x]);
  expect(map.warnings).toEqual([]);
});
