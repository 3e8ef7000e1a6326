import type { Actor } from '@tileprism/core';
import type { FollowOptions, WorldView } from '@tileprism/render';

/** In world pixels: the least that must show each way for the miner to stay in sight of a camera at full slack. */
const ROOMY = 200;

/**
 * A jump stays almost within the dead zone, so the picture does not bob, and a run shows what lies ahead.
 * @param slack From 0, which keeps the miner in the middle, to 1.
 */
export function following(slack = 1): FollowOptions {
  return {
    heading: false,
    deadZone: { x: 12 * slack, y: 44 * slack },
    lookAhead: { x: 0.4 * slack, y: 0.06 * slack },
    smoothing: { x: 0.14 * slack, y: 0.12 * slack },
  };
}

/** Has a camera keep closer to the miner where the zoom and the panels leave little room. Call it in each frame. */
export function fitFollowing({ camera, lens, screen }: WorldView, miner: Actor): void {
  const { top, right, bottom, left } = camera.insets;
  const from = lens.ray(left, top).origin;
  const to = lens.ray(screen.width - right, screen.height - bottom).origin;
  const room = Math.max(Math.min(to.x - from.x, to.y - from.y), 0);
  camera.follow(miner, following(Math.min(room / ROOMY, 1) ** 2));
}
