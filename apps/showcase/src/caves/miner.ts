import { type Actor, type Point, type TileMap, type World, platformer } from '@tileprism/core';
import { MINER } from './sheets.js';

/** The box is small enough to run through a tunnel one cell high, and to drop down a hole without aiming. */
const [WIDTH, HEIGHT] = [10, 14];

/** Upward speeds in px/s. A springcap throws the miner seven cells high, and lava four. */
const BOUNCES: Readonly<Record<string, number>> = { springcap: 440, lava: 340 };

const moves = platformer({
  speed: 118,
  timeToSpeed: 0.11,
  airControl: 0.8,
  // Three cells, with room to spare for a late press.
  jumpHeight: 55,
  minJumpHeight: 20,
  timeToPeak: 0.36,
  fallSpeed: 340,
  climbSpeed: 76,
  graceTime: 0.1,
  jumpBuffer: 0.13,
});

/** The class of the springcap or the lava that the miner is in, if any. */
export function bouncerUnder(miner: Actor, world: World): string | undefined {
  const { map } = world;
  // A little above the feet, so that they sink in first.
  const { column, row } = map.grid.worldToCell(miner.x + WIDTH / 2, miner.y + HEIGHT - 6);
  const classes = ['Fixtures', 'Scenery'].map((layer) => map.tile(map.layer(layer).get(column, row))?.class);
  return classes.find((name) => name && name in BOUNCES);
}

/** The top-left of a miner who stands in the cell with this middle. */
export function minerAt({ grid }: TileMap, { x, y }: Point): Point {
  return { x: x - WIDTH / 2, y: y + grid.cellHeight / 2 - HEIGHT };
}

export function spawnMiner(world: World, start: Point, onBounce: (bouncer: string) => void): Actor {
  return world.spawn({
    kind: 'miner',
    ...minerAt(world.map, start),
    width: WIDTH,
    height: HEIGHT,
    sprite: MINER,
    light: { colour: 0xffe2bc, radius: 104, strength: 1.05 },
    behaviour: {
      start: (miner) => moves.start?.(miner),
      update(miner, _, seconds) {
        moves.update(miner, world, seconds);
        const bouncer = miner.vy >= 0 && bouncerUnder(miner, world);
        if (!bouncer) return;
        miner.vy = -BOUNCES[bouncer]!;
        onBounce(bouncer);
      },
    },
  });
}
