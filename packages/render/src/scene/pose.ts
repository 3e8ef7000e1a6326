import type { Actor, Point, TileMap } from '@tileprism/core';
import type { Lens } from '../optics/lens.js';

export interface Pose {
  x: number;
  y: number;
  z: number;
  heading: number;
}

/** Sets `pose` to the middle of an actor's box, a share of the way from its previous tick to its latest, as a lens shows it. */
export function interpolate(actor: Actor, share: number, pose: Pose, lens?: Lens): void {
  pose.x = actor.previousX + (actor.x - actor.previousX) * share + actor.width / 2;
  pose.y = actor.previousY + (actor.y - actor.previousY) * share + actor.height / 2;
  pose.z = lens?.flattens ? actor.z - actor.elevation : actor.previousZ + (actor.z - actor.previousZ) * share;
  const turn = actor.heading - actor.previousHeading;
  const shortestTurn = turn === 0 ? 0 : turn - Math.round(turn / (2 * Math.PI)) * 2 * Math.PI;
  pose.heading = actor.heading - shortestTurn * (1 - share);
}

/** The height at which a lens shows a point. One without a `z` is on the ground. */
export function drawnZ(lens: Lens, map: TileMap, { x, y, z }: Point & { readonly z?: number }): number {
  const { column, row } = map.grid.worldToCell(x, y);
  const ground = map.elevationAt(column, row);
  return (z ?? ground) - (lens.flattens ? ground : 0);
}
