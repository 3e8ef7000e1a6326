import { afterEach, describe, expect, it, vi } from 'vitest';
import { type Outline, inset, timeTo, touches } from '../../../../tests/support/brute-force.js';
import { type Dice, SIDE, Scene, type Solid, TOLERANCE, withDice } from '../../../../tests/support/random-scene.js';
import type { Actor, ColliderOptions, Edges } from '../world/index.js';
import { Space } from '../world/space.js';
import { ShortMove } from './short-move.js';

const EDGES: Edges[] = ['solid', 'open', 'wrap'];
const { didMove } = Object.getOwnPropertyDescriptors(Space.prototype);

afterEach(() => void vi.restoreAllMocks());

function anyCollider(dice: Dice): ColliderOptions {
  return dice.pick<ColliderOptions>([
    {},
    { maxSlope: dice.pick([0, 1, 100]) },
    { cornerCorrection: dice.length(1, 8) },
    { cornerCorrection: dice.length(1, 8) },
    { response: 'bounce', bounciness: dice.pick([0, 0.5, 1]) },
    { response: 'stop' },
    { pushable: true },
    { pushable: true },
    { pushable: true, gravity: 0 },
    { kinematic: true },
  ]);
}

/** Mostly a stride, sometimes a dash, and often level, upright or at exactly 45°. */
function anyMove(dice: Dice): [number, number] {
  const most = dice.pick([4, 4, 16, SIDE / 2]);
  const [dx, dy] = [dice.length(-most, most), dice.length(-most, most)];
  return [dice.pick([dx, dx, dx, 0]), dice.pick([dy, dy, dy, 0, dx, -dx])];
}

function blocks(actor: Actor, other: Actor): boolean {
  return other !== actor && !(actor.kinematic && other.kinematic);
}

/** Whether the feet begin above a one-way platform, and are over it when they come level with its top. */
function landsOn([left, right]: Outline, { x, y, width, height }: Actor, dx: number, dy: number): boolean {
  const gap = left!.y - (y + height);
  const then = x + (dx * gap) / dy;
  return dy > 0 && gap > -TOLERANCE && then + width > left!.x - TOLERANCE && then < right!.x + TOLERANCE;
}

function stateOf(actor: Actor) {
  const { x, y, vx, vy, previousX, previousY } = actor;
  return { x, y, vx, vy, previousX, previousY, blocked: { ...actor.blocked }, contacts: actor.contacts.length };
}

/** Fails as soon as any move, pushed and carried ones too, takes a box into or across a solid of the map. */
function watchPaths(scene: Scene): void {
  vi.restoreAllMocks();
  // Short moves leave no path. Their own test holds them to the results of those that do.
  vi.spyOn(ShortMove.prototype, 'attempt').mockReturnValue(false);
  vi.spyOn(Space.prototype, 'didMove').mockImplementation(function (this: Space, body, path) {
    const { points, length } = path;
    for (let at = 0; at + 2 < length && !body.kinematic; at += 2) {
      const [x, y, nextX, nextY] = points.slice(at, at + 4) as [number, number, number, number];
      const box = inset({ x, y, width: body.width, height: body.height }, TOLERANCE);
      const crossed = scene.solids.find(({ outline }) => timeTo(outline, box, nextX - x, nextY - y) <= 1);
      if (crossed)
        throw new Error(
          `${JSON.stringify([box, points.slice(0, length), at])} crosses ${JSON.stringify(crossed.outline)}`,
        );
    }
    didMove.value!.call(this, body, path);
  });
}

function expectApart(scene: Scene): void {
  const actors = scene.actors();
  for (const actor of scene.world.actors) {
    const isIn = ({ outline }: Solid) => touches(outline, inset(actor, TOLERANCE));
    const other = actors.find((solid) => blocks(actor, solid.actor!) && isIn(solid));
    if (other) throw new Error(`Actor ${actor.id} overlaps actor ${other.actor!.id}.`);
    if (!actor.kinematic && actor.embedded) throw new Error(`Actor ${actor.id} is embedded.`);
    if (!Number.isFinite(actor.x + actor.y + actor.vx + actor.vy)) throw new Error(`Actor ${actor.id} is lost.`);
  }
}

describe.each(EDGES)('among random polygons with %s edges', (edges) => {
  describe.each([0, 900])('and a gravity of %d', (gravity) => {
    it('no tick leaves an actor inside a solid, across one or in another actor', () => {
      let blocked = 0;
      withDice(12, (dice) => {
        const scene = new Scene(dice, edges, gravity);
        const { world } = scene;
        for (const box of scene.freeBoxes(24)) world.spawn({ ...box, ...anyCollider(dice) });
        const wishes = new Map(world.actors.map((actor) => [actor, anyMove(dice)]));
        watchPaths(scene);
        for (let tick = 0; tick < 40; tick++) {
          for (const actor of world.actors) {
            if (dice.chance(0.1)) wishes.set(actor, anyMove(dice));
            const [dx, dy] = wishes.get(actor)!;
            if (dice.chance(0.03)) actor.impulse({ x: dy * 60, y: dx * 60 }, { stun: dice.chance(0.3) });
            if (dice.chance(0.03)) actor.resize({ width: dice.length(0.5, 24), height: dice.length(0.5, 24) });
            if (actor.pushable || (actor.response === 'bounce' && tick > 0)) continue;
            actor.vx = dx * 60;
            if (actor.gravity === 0 || dice.chance(0.1)) actor.vy = dy * 60;
          }
          world.step();
          expectApart(scene);
          blocked += world.actors.filter((actor) => actor.contacts.length > 0).length;
        }
      });
      expect(blocked).toBeGreaterThan(500);
    });

    it('a check changes nothing, and the move that follows does as it said', () => {
      withDice(12, (dice) => {
        const scene = new Scene(dice, edges, gravity);
        const { world } = scene;
        for (const box of scene.freeBoxes(24)) world.spawn({ ...box, ...anyCollider(dice) });
        const heard = vi.fn();
        for (const type of ['contact', 'separate', 'enter', 'exit', 'squash'] as const) world.on(type, heard);
        watchPaths(scene);
        for (let turn = 0; turn < 50 && world.actors.length > 0; turn++) {
          const actor = dice.pick(world.actors);
          const [dx, dy] = anyMove(dice);
          const before = [world.actors.map(stateOf), heard.mock.calls.length];
          const foreseen = world.check(actor, dx, dy);
          expect([world.actors.map(stateOf), heard.mock.calls.length]).toEqual(before);
          world.move(actor, dx, dy);
          expect({ x: actor.x, y: actor.y, blocked: actor.blocked, contacts: actor.contacts }).toEqual(foreseen);
          expectApart(scene);
        }
      });
    });
  });

  it('each entry is followed by one exit, and between them lie just the overlaps that brute force finds', () => {
    let entries = 0;
    withDice(10, (dice) => {
      const scene = new Scene(dice, edges, dice.pick([0, 900]));
      const { world } = scene;
      for (const box of scene.freeBoxes(20)) world.spawn({ ...box, ...anyCollider(dice), sensor: dice.chance(0.3) });
      const open = new Set<string>();
      world.on('enter', ({ id }, { actor }) => {
        if (!actor) return;
        expect(open).not.toContain(`${id} ${actor.id}`);
        open.add(`${id} ${actor.id}`);
        entries++;
      });
      world.on('exit', ({ id }, { actor }) => {
        expect(!actor || open.delete(`${id} ${actor.id}`)).toBe(true);
      });
      const pairs = (margin: number, all = scene.actors()) =>
        world.actors.flatMap((one) =>
          all
            .filter(({ actor, outline }) => actor !== one && touches(outline, inset(one, margin)))
            .map(({ actor }) => `${one.id} ${actor!.id}`),
        );
      for (let tick = 0; tick < 20; tick++) {
        for (const actor of world.actors)
          [actor.vx, actor.vy] = anyMove(dice).map((delta) => delta * 60) as [number, number];
        if (dice.chance(0.2)) world.remove(dice.pick(world.actors));
        world.step();
        const perhaps = pairs(1e-9);
        expect(pairs(TOLERANCE).filter((pair) => !open.has(pair))).toEqual([]);
        expect([...open].filter((pair) => !perhaps.includes(pair))).toEqual([]);
      }
    });
    expect(entries).toBeGreaterThan(100);
  });

  it('a move goes straight until brute force finds the first thing in its way, and no further', () => {
    let [free, stopped] = [0, 0];
    withDice(20, (dice) => {
      const scene = new Scene(dice, edges);
      const { world } = scene;
      for (const box of scene.freeBoxes(12)) world.spawn(box);
      for (let turn = 0; turn < 40 && world.actors.length > 0; turn++) {
        const actor = dice.pick(world.actors);
        const [dx, dy] = anyMove(dice);
        const platforms = scene.platforms.filter(({ outline }) => landsOn(outline, actor, dx, dy));
        const all = [...scene.solids, ...platforms, ...scene.actors((other) => other !== actor)];
        const firstTime = (margin: number) =>
          Math.min(...all.map(({ outline }) => timeTo(outline, inset(actor, margin), dx, dy)));
        const [soonest, latest] = [firstTime(-TOLERANCE), firstTime(TOLERANCE)];
        const deep = firstTime(1e-9);
        world.move(actor, dx, dy);
        const time = actor.contacts[0]?.time ?? Infinity;
        expect(time).toBeGreaterThanOrEqual(soonest);
        expect(time).toBeLessThanOrEqual(latest);
        // Whatever it only touches or slides along is no obstacle.
        if (deep === Infinity && time < 1 - TOLERANCE) throw new Error(`Snagged at ${time}.`);
        if (time === Infinity) free++;
        else stopped++;
      }
    });
    expect(Math.min(free, stopped)).toBeGreaterThan(80);
  });
});
