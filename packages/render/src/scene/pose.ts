import type { Actor } from '@tileprism/core';

export interface Pose {
  x: number;
  y: number;
  z: number;
  heading: number;
}

/** Sets `pose` to the middle of an actor's box, a share of the way from its previous tick to its latest. */
export function interpolate(actor: Actor, share: number, pose: Pose): void {
  pose.x = actor.previousX + (actor.x - actor.previousX) * share + actor.width / 2;
  pose.y = actor.previousY + (actor.y - actor.previousY) * share + actor.height / 2;
  pose.z = actor.z;
  const turn = actor.heading - actor.previousHeading;
  const shortestTurn = turn === 0 ? 0 : turn - Math.round(turn / (2 * Math.PI)) * 2 * Math.PI;
  pose.heading = actor.heading - shortestTurn * (1 - share);
}
