import type { Behaviour, Point, SpriteSheet, World } from '@tileprism/core';

/** In seconds. */
const LIFETIME = 0.45;

const fades: Behaviour = {
  update(piece, world) {
    const age = world.time - piece.sprite!.startedAt;
    if (age > LIFETIME) world.remove(piece);
    else piece.sprite!.alpha = Math.min(1, 3 * (1 - age / LIFETIME));
  },
};

/** Throws out a few pieces that touch no other actor. Being actors, they show in every view. */
export function burst(world: World, { x, y }: Point, sheet: SpriteSheet, count: number, gravity = 600): void {
  for (let piece = 0; piece < count; piece++) {
    const angle = ((piece + world.random()) / count) * 2 * Math.PI;
    const [right, down, speed] = [Math.cos(angle), Math.sin(angle), 30 + world.random() * 40];
    world.spawn({
      x: x + right * 4 - 1,
      y: y + down * 4 - 1,
      width: 2,
      height: 2,
      vx: right * speed,
      vy: down * speed - gravity / 8,
      gravity,
      solid: false,
      mask: 0,
      wallResponse: gravity > 0 ? 'bounce' : 'pass',
      bounciness: 0.4,
      sprite: sheet,
      behaviour: fades,
    });
  }
}
