import { expect, it } from 'vitest';
import { CELLS, Hills, randomRows, uneven } from '../../../../tests/support/random-hills.js';
import { withDice } from '../../../../tests/support/random-scene.js';
import { hillsOf, worldOf } from '../../../../tests/support/worlds.js';
import { type Actor, type ActorOptions, findPath, pathFollower } from '../index.js';

const SIDE = CELLS * 16;

it('a move ends where brute force says, on the ground that it says', () => {
  let stops = 0;
  withDice(300, (dice) => {
    const hills = new Hills(dice, dice.pick(['open', 'wrap']));
    for (let turn = 0; turn < 6; turn++) {
      const [longest, most] = [dice.pick([4, 15, 40]), dice.pick([4, 20, 100])];
      const size = { width: uneven(dice, 0.5, longest), height: uneven(dice, 0.5, longest) };
      const box = { x: uneven(dice, 0, SIDE - 4), y: uneven(dice, 0, SIDE - 4), ...size };
      const [dx, dy] = [uneven(dice, -most, most), dice.pick([0, 1, 1]) * uneven(dice, -most, most) * 1.0123];
      const actor = hills.world.spawn({ ...box, solid: false, stepHeight: dice.pick([0, 4, 8, 13]) });
      expect(actor.z).toBe(hills.groundUnder(box));
      const end = hills.slide(box, dx, dy, actor.stepHeight);
      hills.world.move(actor, dx, dy);
      expect(hills.distance(actor, end)).toBeLessThan(1e-5);
      expect(actor.contacts.map(({ normal }) => (normal.x === 0 ? 'y' : 'x'))).toEqual(end.stopped);
      expect(actor.z).toBe(hills.groundUnder({ ...size, x: end.x, y: end.y }));
      stops += end.stopped.length;
    }
  });
  expect(stops).toBeGreaterThan(400);
});

const stateOf = ({ x, y, z, vx, vy, blocked, contacts }: Actor, namesCells: boolean) => ({
  pose: [x, y, z, vx, vy],
  blocked,
  contacts: contacts.map(({ actor, cell, normal, time }) => [actor?.id, namesCells && cell, normal, time]),
});

it('cliffs are walls to the last bit, with bouncing, pushing, gravity, corner correction and each kind of edge', () => {
  let stops = 0;
  withDice(200, (dice) => {
    const rows = randomRows(dice, dice.pick(['^..', '^.....', '^#/.......']));
    const options = { edges: dice.pick(['solid', 'open', 'wrap'] as const), origin: dice.pick([0, -3, 62_500]) };
    const walled = worldOf(
      rows.map((row) => row.replaceAll('^', '#')),
      options,
    );
    const hilly = hillsOf(rows, options);
    for (let count = 0; count < 30; count++) {
      const place = { x: options.origin * 16 + dice.length(0, SIDE), y: options.origin * 16 + dice.length(0, SIDE) };
      const actor: ActorOptions = {
        ...place,
        ...dice.pick([
          { width: 16, height: 16 },
          { width: dice.length(0.5, 20), height: dice.length(0.5, 20) },
        ]),
        ...dice.pick([
          {},
          { pushable: true },
          { cornerCorrection: 5 },
          { response: 'bounce' },
          { gravity: 900 },
        ] as const),
      };
      if (walled.isFree(actor)) for (const world of [walled, hilly]) world.spawn(actor);
    }
    for (let tick = 0; tick < 8; tick++) {
      for (const { id } of walled.actors) {
        const most = dice.pick([4, 40, 400]);
        const across = dice.length(-most, most);
        const velocity = { vx: 60 * across, vy: 60 * dice.pick([0, across, -across, dice.length(-most, most)]) };
        for (const world of [walled, hilly]) Object.assign(world.actor(id)!, velocity);
      }
      for (const world of [walled, hilly]) world.step();
      // Of a wall and a cliff that are met at once, the wall is named.
      const state = (actor: Actor) => stateOf(actor, !rows.join('').includes('#'));
      expect(hilly.actors.map(state)).toEqual(walled.actors.map(state));
      stops += hilly.actors.filter(({ contacts }) => contacts[0]?.cell).length;
    }
  });
  expect(stops).toBeGreaterThan(3000);
});

it('a ray meets the ground where brute force says', () => {
  const faces = new Set<unknown>();
  withDice(300, (dice) => {
    const hills = new Hills(dice, dice.pick(['open', 'wrap']));
    for (let turn = 0; turn < 5; turn++) {
      const end = () => ({ x: uneven(dice, -30, SIDE), y: uneven(dice, -30, SIDE) * 1.0123, z: uneven(dice, -4, 44) });
      const [from, to] = [end(), end()];
      const zAt = (share: number) => from.z + (to.z - from.z) * Math.max(0, Math.min(share, 1));
      const cell = hills
        .crossings({ ...from, width: 0, height: 0 }, to.x - from.x, to.y - from.y)
        .find(({ enter, leave, height }) => Math.min(zAt(enter), zAt(leave)) < height - 1e-4);
      const hit = hills.world.raycast(from, to);
      expect(hit === undefined).toBe(cell === undefined);
      if (!hit || !cell) continue;
      const isTop = zAt(cell.enter) >= cell.height - 1e-4;
      const share = Math.max(isTop ? (cell.height - from.z) / (to.z - from.z) : 0, cell.enter, 0);
      expect(hit.distance).toBeCloseTo(share * Math.hypot(to.x - from.x, to.y - from.y), 5);
      expect(hit.z).toBeCloseTo(zAt(share), 3);
      const sides = cell.by === 'x' ? (to.x > from.x ? 'west' : 'east') : to.y > from.y ? 'north' : 'south';
      expect(hit.face).toBe(isTop ? 'top' : share === 0 ? undefined : sides);
      faces.add(hit.face);
    }
  });
  expect(faces.size).toBe(6);
});

it('there is a path to just the cells that a flood reaches, and a follower walks it', () => {
  const outcomes = { walked: 0, refused: 0 };
  withDice(150, (dice) => {
    const hills = new Hills(dice, 'solid');
    const { world } = hills;
    const anyCell = () => [0, 1].map(() => Math.floor(dice.length(0, CELLS * 16 - 4) / 16)) as [number, number];
    const [start, goal] = [anyCell(), anyCell()];
    const [side, stepHeight] = [dice.pick([5, 12, 16]), dice.pick([4, 8, 12])];
    const reached = new Map([[start.join(), start]]);
    for (const [column, row] of reached.values()) {
      for (const next of [
        [column + 1, row],
        [column - 1, row],
        [column, row + 1],
        [column, row - 1],
      ] as [number, number][]) {
        const climbs = hills.heightAt(...next) - hills.heightAt(column, row) <= stepHeight;
        if (climbs && next.every((line) => line >= 0 && line < CELLS)) reached.set(next.join(), next);
      }
    }

    const follower = pathFollower({ speed: dice.pick([97, 240, 5000]) });
    const place = { x: start[0] * 16 + 8 - side / 2, y: start[1] * 16 + 8 - side / 2 };
    const actor = world.spawn({ ...place, width: side, height: side, stepHeight, behaviour: follower });
    const target = { x: goal[0] * 16 + 8, y: goal[1] * 16 + 8 };
    expect(findPath(world, actor, target) !== undefined).toBe(reached.has(goal.join()));
    outcomes[reached.has(goal.join()) ? 'walked' : 'refused']++;
    if (!reached.has(goal.join())) return;
    follower.goTo(actor, target);
    for (let tick = 0; tick < 600 && follower.statusOf(actor) === 'moving'; tick++) {
      world.step();
      expect(actor.contacts).toEqual([]);
    }
    expect([follower.statusOf(actor), actor.z]).toEqual(['arrived', hills.heightAt(...goal)]);
  });
  expect(Math.min(outcomes.walked, outcomes.refused)).toBeGreaterThan(20);
});
