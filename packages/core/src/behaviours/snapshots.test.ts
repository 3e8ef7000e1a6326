import { expect, it } from 'vitest';
import { dice, spawnIn } from '../../../../tests/support/mazes.js';
import { run, worldOf } from '../../../../tests/support/worlds.js';
import { type Behaviour, type World, pathFollower, platformer, walker, wanderer } from '../index.js';

const ROWS = ['..........', '.#..H--.#.', '....H.....', '.##.H..#..', '....H.....', '../#H..L..', '##########'];

function behaviours() {
  return {
    compass: walker({ speed: 70, directions: 4 }),
    cells: walker({ speed: 70, directions: 8, cellByCell: true }),
    platformer: platformer(),
    wanderer: wanderer({ speed: 70, walkTime: Infinity }),
    chaser: pathFollower({ speed: 50 }),
    guard: pathFollower({ speed: 70 }),
  };
}

/** Plays on with random intents, and now and then an edit. Returns where everyone was in each tick. */
function play(world: World, seed: number, ticks: number) {
  const random = dice(seed);
  const trace: number[] = [];
  run(world, ticks, () => {
    if (random() < 0.05) world.map.layer('tiles').set(6, 2, Number(random() < 0.5));
    for (const actor of world.actors) {
      if (random() < 0.1)
        actor.intent = { x: Math.round(2 * random()) - 1, y: Math.round(2 * random()) - 1, jump: random() < 0.4 };
      trace.push(actor.x, actor.y, actor.heading);
    }
  });
  return trace;
}

it('shared behaviours go on alike from a snapshot that went through JSON, in a new world with new behaviours', () => {
  const world = worldOf(ROWS);
  const kinds = behaviours();
  const [hero, , , , chaser, guard] = [0, 4].flatMap((row) =>
    Object.entries(kinds).map(([kind, behaviour], column) => spawnIn(world, { column, row }, { kind, behaviour })),
  );
  kinds.chaser.chase(chaser!, hero!);
  kinds.guard.patrol(guard!, [
    { x: 152, y: 8 },
    { x: 8, y: 72 },
  ]);

  for (let round = 0; round < 30; round++) {
    const saved = JSON.stringify(world.snapshot());
    const copy = worldOf(ROWS);
    const fresh: Record<string, Behaviour> = behaviours();
    copy.restore(JSON.parse(saved), { revive: (actor) => (actor.behaviour = fresh[actor.kind]) });
    expect(play(copy, round, 23), `round ${round}`).toEqual(play(world, round, 23));
  }
});
