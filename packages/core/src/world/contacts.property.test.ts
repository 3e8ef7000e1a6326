import { afterEach, describe, expect, it, vi } from 'vitest';
import { ContactWitness } from '../../../../tests/support/contact-witness.js';
import { type Dice, SIDE, Scene, withDice } from '../../../../tests/support/random-scene.js';
import type { ColliderOptions } from '../index.js';

afterEach(() => void vi.restoreAllMocks());

function anyCollider(dice: Dice): ColliderOptions {
  return dice.pick<ColliderOptions>([
    {},
    { cornerCorrection: dice.length(1, 8) },
    { response: dice.pick(['bounce', 'stop'] as const) },
    { pushable: true },
    { pushable: true, gravity: 0 },
    { kinematic: true },
    { kinematic: true, oneWay: dice.chance(0.5) },
  ]);
}

/** Often level or upright, and sometimes off that by only the error of a cosine. */
function anyMove(dice: Dice): [number, number] {
  const most = dice.pick([2, 4, 16, SIDE / 2]);
  const [dx, dy] = [dice.length(-most, most), dice.length(-most, most)];
  return [dice.pick([dx, dx, dx, 0, 0, dx * 1e-15]), dice.pick([dy, dy, dy, 0, 0, dx, dy * 1e-15])];
}

/** What a game may do between ticks. */
function meddle(dice: Dice, scene: Scene, witness: ContactWitness): void {
  const { world } = scene;
  const actor = dice.pick(world.actors);
  const { x, y } = scene.point();
  witness.beginRound();
  dice.pick([
    () => world.move(actor, ...anyMove(dice)),
    () => Object.assign(actor, { x, y }),
    () => witness.edit(Math.floor(x / 16), Math.floor(y / 16), dice.chance(0.4)),
    () => {
      world.spawn({ ...scene.box(), ...anyCollider(dice) });
      world.remove(actor);
    },
  ])();
}

describe.each(['solid', 'open', 'wrap'] as const)('among lifts, crates and edits, with %s edges', (edges) => {
  it.each([0, 900])('and a gravity of %d, every contact and squash is with something that was touched', (gravity) => {
    let [contacts, squashes] = [0, 0];
    withDice(8, (dice) => {
      const scene = new Scene(dice, edges, gravity);
      const { world } = scene;
      world.spawn({ ...scene.box(), kinematic: true });
      for (const box of scene.freeBoxes(28)) world.spawn({ ...box, ...anyCollider(dice) });
      const witness = new ContactWitness(scene);
      for (let tick = 0; tick < 40; tick++) {
        if (dice.chance(0.3)) meddle(dice, scene, witness);
        for (const actor of world.actors) {
          if (actor.pushable || !dice.chance(0.2)) continue;
          const [dx, dy] = anyMove(dice);
          Object.assign(actor, { vx: dx * 60, vy: dy * 60 });
        }
        witness.beginRound();
        world.step();
        witness.endTick();
      }
      contacts += witness.contacts;
      squashes += witness.squashes;
    });
    expect(contacts).toBeGreaterThan(500);
    expect(squashes).toBeGreaterThan(20);
  });
});
