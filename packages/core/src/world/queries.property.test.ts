import { describe, expect, it } from 'vitest';
import { inset, sidesOf, timeTo, touches } from '../../../../tests/support/brute-force.js';
import { type Dice, SIDE, Scene, type Solid, TOLERANCE, withDice } from '../../../../tests/support/random-scene.js';
import type { Rect } from '../maths/rect.js';
import type { Edges, Occupant } from './index.js';

function crowdedScene(dice: Dice, edges: Edges): { scene: Scene; all: Solid[] } {
  const scene = new Scene(dice, edges);
  for (let count = 0; count < 8; count++) scene.world.spawn(scene.box());
  return { scene, all: [...scene.solids, ...scene.actors()] };
}

function ownerOf({ actor, object, cell }: Partial<Occupant>): unknown {
  return actor ?? object ?? (cell && `${cell.column} ${cell.row}`);
}

function ownersIn(all: readonly Solid[], box: Rect): unknown[] {
  return all.filter(({ outline }) => touches(outline, box)).map(ownerOf);
}

describe.each<Edges>(['solid', 'open', 'wrap'])('among random polygons and actors with %s edges', (edges) => {
  it('a box finds what brute force does, each thing once', () => {
    let found = 0;
    withDice(20, (dice) => {
      const { scene, all } = crowdedScene(dice, edges);
      for (let turn = 0; turn < 40; turn++) {
        const box = scene.box();
        const owners = scene.world.queryBox(box).map(ownerOf);
        const [surely, perhaps] = [ownersIn(all, inset(box, TOLERANCE)), ownersIn(all, inset(box, 1e-9))];
        expect(surely.filter((owner) => owner && !owners.includes(owner))).toEqual([]);
        expect(owners.filter((owner) => !perhaps.includes(owner))).toEqual([]);
        expect(new Set(owners).size).toBe(owners.length);
        expect([surely.length === 0, perhaps.length === 0]).toContain(scene.world.isFree(box));
        found += owners.length;
      }
    });
    expect(found).toBeGreaterThan(300);
  });

  it('a swept box meets what brute force does', () => {
    withDice(20, (dice) => {
      const { scene, all } = crowdedScene(dice, edges);
      for (const box of scene.freeBoxes(40)) {
        const [dx, dy] = [dice.length(-SIDE, SIDE), dice.pick([0, dice.length(-SIDE, SIDE)])];
        const timeOf = (margin: number, solids = all) =>
          Math.min(...solids.map(({ outline }) => timeTo(outline, inset(box, margin), dx, dy)));
        const contact = scene.world.sweep(box, dx, dy);
        expect(contact?.time ?? Infinity).toBeLessThanOrEqual(timeOf(TOLERANCE));
        if (!contact) continue;
        const named = all.filter((solid) => ownerOf(solid) === ownerOf(contact));
        expect(contact.time).toBeGreaterThanOrEqual(timeOf(-TOLERANCE, named));
      }
    });
  });

  it('a ray ends on the first side that brute force finds', () => {
    let hits = 0;
    withDice(20, (dice) => {
      const { scene, all } = crowdedScene(dice, edges);
      for (let turn = 0; turn < 40; turn++) {
        // Rays that graze a corner or run along a side have two right answers, so none starts on the lattice.
        const near = scene.point();
        const from = { x: near.x + 0.0123457, y: near.y + 0.0314159 };
        const [dx, dy] = [dice.length(-SIDE, SIDE), dice.pick([0, dice.length(-SIDE, SIDE)])];
        const times = all.map(({ outline }) => timeTo(outline, { ...from, width: 1e-9, height: 1e-9 }, dx, dy));
        const time = Math.min(...times);
        const hit = scene.world.raycast(from, { x: from.x + dx, y: from.y + dy });
        expect(hit !== undefined).toBe(time <= 1);
        if (!hit) continue;
        expect([hit.x, hit.y]).toEqual([expect.closeTo(from.x + dx * time, 5), expect.closeTo(from.y + dy * time, 5)]);
        expect(hit.distance).toBeCloseTo(Math.hypot(dx, dy) * time, 5);
        const met = all.filter((solid, index) => times[index]! < time + 1e-6 && ownerOf(solid) === ownerOf(hit));
        const lean = met
          .flatMap(({ outline }) => sidesOf(outline))
          .map(([a, b]) => Math.abs((b.x - a.x) * hit.normal.x + (b.y - a.y) * hit.normal.y));
        expect(Math.min(...lean)).toBeLessThan(1e-6);
        expect(Math.hypot(hit.normal.x, hit.normal.y)).toBeCloseTo(time === 0 ? 0 : 1, 9);
        hits++;
      }
    });
    expect(hits).toBeGreaterThan(300);
  });

  it('a free place is free, and no place on a fine lattice is free and nearer', () => {
    let moved = 0;
    withDice(15, (dice) => {
      const { scene, all } = crowdedScene(dice, edges);
      const { start, world } = scene;
      for (let turn = 0; turn < 6; turn++) {
        const { width, height, ...near } = scene.box();
        const isFree = (x: number, y: number, margin: number) =>
          Math.min(x, y) >= start - margin &&
          Math.max(x + width, y + height) <= start + SIDE + margin &&
          !all.some(({ outline }) => touches(outline, inset({ x, y, width, height }, margin)));
        let distance = 2 * SIDE;
        try {
          const place = world.findFreePlace({ width, height, near });
          distance = Math.hypot(place.x - near.x, place.y - near.y);
          if (!isFree(place.x, place.y, TOLERANCE)) throw new Error('The place is taken.');
          if (!world.isFree({ ...place, width, height })) throw new Error('The place is taken, as the world sees it.');
        } catch (error) {
          if ((error as { code?: string }).code !== 'not-found') throw error;
        }
        const step = distance / 8;
        const lattice = Array.from(
          { length: 17 * 17 },
          (_, index) => [(index % 17) - 8, Math.floor(index / 17) - 8] as const,
        );
        const nearer = lattice.filter(([across, down]) => Math.hypot(across, down) * step < distance - 1e-4);
        expect(
          nearer.find(([across, down]) => isFree(near.x + across * step, near.y + down * step, 1e-9)),
        ).toBeUndefined();
        if (distance > 0) moved++;
      }
    });
    expect(moved).toBeGreaterThan(20);
  });
});
