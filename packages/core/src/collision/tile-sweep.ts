import type { Axis } from './axis.js';
import type { CollisionMap } from './collision-map.js';
import { leadsDeeper, startsInWall } from './embedding.js';
import type { Obstacle } from './hit.js';

/**
 * Offers the first wall or map edge on a straight move. The columns and rows are read in the order in which
 * the box enters them, so the cost follows the cells swept and not the size of the map.
 */
export function sweepTiles(collisionMap: CollisionMap, x: Axis, y: Axis, obstacle: Obstacle): void {
  if (collisionMap.edges === 'solid') {
    meetEdge(collisionMap, x, obstacle);
    meetEdge(collisionMap, y, obstacle);
  }
  x.locate();
  y.locate();
  const embedded = startsInWall(collisionMap, x, y);
  if (embedded && leadsDeeper(collisionMap, x, y)) return holdInWall(collisionMap, x, y, obstacle);
  if (embedded && leadsDeeper(collisionMap, y, x)) return holdInWall(collisionMap, y, x, obstacle);

  x.beginLines();
  y.beginLines();
  for (;;) {
    const axis = x.nextTime <= y.nextTime ? x : y;
    if (axis.nextTime > 1) break;
    if (axis.nextTime > obstacle.time) return;
    if (meetNextLine(collisionMap, axis, axis === x ? y : x, embedded, obstacle)) return;
    axis.enterNextLine();
  }
  // A move that ends less than a skin into a wall still stops flush, so that rounding never leaves an overlap.
  if (endsInNextLine(x)) meetNextLine(collisionMap, x, y, embedded, obstacle);
  if (endsInNextLine(y)) meetNextLine(collisionMap, y, x, embedded, obstacle);
}

function meetEdge(collisionMap: CollisionMap, axis: Axis, obstacle: Obstacle): void {
  axis.face = axis.sign > 0 ? collisionMap.endOf(axis) : collisionMap.startOf(axis);
  if (!axis.endsPastFace) return;
  if ((axis.lead - axis.face) * axis.sign > axis.skin) obstacle.hold(axis);
  else obstacle.offer(axis);
}

export function endsInNextLine(axis: Axis): boolean {
  return axis.nextTime !== Infinity && axis.endsPastFace;
}

/**
 * Offers a wall in the line that the box enters next. Of several it reports the one nearest the box's centre, such as
 * the block that a head bumps.
 */
function meetNextLine(
  collisionMap: CollisionMap,
  axis: Axis,
  other: Axis,
  embedded: boolean,
  obstacle: Obstacle,
): boolean {
  other.locateAtNextLineOf(axis);
  const line = axis.nextLine | 0;
  const middle = (other.start + other.delta * Math.min(axis.nextTime, 1) + other.size / 2) / other.cellSize - 0.5;
  let found = false;
  let nearest = 0;
  for (let lane = other.firstLine; lane <= other.lastLine; lane++) {
    if (!collisionMap.isWallAlong(axis, line, lane | 0)) continue;
    // The seam between two walls does not stop a box that is on its way out of them.
    if (embedded && collisionMap.isWallAlong(axis, line - axis.sign, lane | 0)) continue;
    if (!found || Math.abs(lane - middle) < Math.abs(nearest - middle)) nearest = lane | 0;
    found = true;
  }
  if (found && obstacle.offer(axis)) {
    nameWall(obstacle, axis, line, nearest);
    waitForLane(obstacle, axis, other, nearest);
  }
  return found;
}

/** Delays the hit until the box has entered the wall's lane: see `Obstacle.waitUntilAlongside`. */
export function waitForLane(obstacle: Obstacle, axis: Axis, other: Axis, lane: number): void {
  if (other.sign === 0) return;
  const side = (other.sign > 0 ? lane : lane + 1) * other.cellSize;
  obstacle.alongside = (side - other.lead + other.sign * other.skin) / other.delta;
  obstacle.waitUntilAlongside(axis, other);
}

function holdInWall(collisionMap: CollisionMap, axis: Axis, other: Axis, obstacle: Obstacle): void {
  obstacle.hold(axis);
  for (let lane = other.firstLine; lane <= other.lastLine; lane++) {
    for (let line = axis.firstLine; line <= axis.lastLine; line++) {
      if (collisionMap.isWallAlong(axis, line, lane)) return nameWall(obstacle, axis, line, lane);
    }
  }
}

export function nameWall(obstacle: Obstacle, axis: Axis, line: number, lane: number): void {
  obstacle.isWall = true;
  obstacle.column = axis.horizontal ? line : lane;
  obstacle.row = axis.horizontal ? lane : line;
}
