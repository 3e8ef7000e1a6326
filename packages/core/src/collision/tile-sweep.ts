import type { Axis } from './axis.js';
import { leadsDeeper, startsInWall } from './embedding.js';
import type { Obstacle } from './hit.js';
import type { Terrain } from './terrain.js';

/**
 * Offers the first wall or map edge on a straight move. The columns and rows are read in the order in which
 * the box enters them, so the cost follows the cells swept and not the size of the map.
 */
export function sweepTiles(terrain: Terrain, x: Axis, y: Axis, obstacle: Obstacle): void {
  if (terrain.edges === 'solid') {
    meetEdge(terrain, x, obstacle);
    meetEdge(terrain, y, obstacle);
  }
  x.locate();
  y.locate();
  const embedded = startsInWall(terrain, x, y);
  if (embedded && leadsDeeper(terrain, x, y)) return holdInWall(terrain, x, y, obstacle);
  if (embedded && leadsDeeper(terrain, y, x)) return holdInWall(terrain, y, x, obstacle);

  x.beginLines();
  y.beginLines();
  for (;;) {
    const axis = x.nextTime <= y.nextTime ? x : y;
    if (axis.nextTime > 1) break;
    if (axis.nextTime > obstacle.time) return;
    if (meetNextLine(terrain, axis, axis === x ? y : x, embedded, obstacle)) return;
    axis.enterNextLine();
  }
  // A move that ends less than a skin into a wall still stops flush, so that rounding never leaves an overlap.
  if (endsInNextLine(x)) meetNextLine(terrain, x, y, embedded, obstacle);
  if (endsInNextLine(y)) meetNextLine(terrain, y, x, embedded, obstacle);
}

function meetEdge(terrain: Terrain, axis: Axis, obstacle: Obstacle): void {
  axis.face = axis.sign > 0 ? terrain.endOf(axis) : terrain.startOf(axis);
  if (!axis.endsPastFace) return;
  if ((axis.lead - axis.face) * axis.sign > axis.skin) obstacle.hold(axis);
  else obstacle.offer(axis);
}

export function endsInNextLine(axis: Axis): boolean {
  return axis.nextTime !== Infinity && axis.endsPastFace;
}

/** Of several walls that are met at once, it names the one nearest the box's middle: the block that a head bumps. */
function meetNextLine(terrain: Terrain, axis: Axis, other: Axis, embedded: boolean, obstacle: Obstacle): boolean {
  other.locateAtNextLineOf(axis);
  const line = axis.nextLine | 0;
  const middle = (other.start + other.delta * Math.min(axis.nextTime, 1) + other.size / 2) / other.cellSize - 0.5;
  let found = false;
  let nearest = 0;
  for (let lane = other.firstLine; lane <= other.lastLine; lane++) {
    if (!terrain.isWallAlong(axis, line, lane | 0)) continue;
    // The seam between two walls does not stop a box that is on its way out of them.
    if (embedded && terrain.isWallAlong(axis, line - axis.sign, lane | 0)) continue;
    if (!found || Math.abs(lane - middle) < Math.abs(nearest - middle)) nearest = lane | 0;
    found = true;
  }
  if (found && obstacle.offer(axis)) {
    nameWall(obstacle, axis, line, nearest);
    waitForLane(obstacle, axis, other, nearest);
  }
  return found;
}

/** Puts a meeting with a wall off until the box has entered the wall's lane. */
export function waitForLane(obstacle: Obstacle, axis: Axis, other: Axis, lane: number): void {
  if (other.sign === 0) return;
  const side = (other.sign > 0 ? lane : lane + 1) * other.cellSize;
  obstacle.alongside = (side - other.lead + other.sign * other.skin) / other.delta;
  obstacle.waitUntilAlongside(axis, other);
}

function holdInWall(terrain: Terrain, axis: Axis, other: Axis, obstacle: Obstacle): void {
  obstacle.hold(axis);
  for (let lane = other.firstLine; lane <= other.lastLine; lane++) {
    for (let line = axis.firstLine; line <= axis.lastLine; line++) {
      if (terrain.isWallAlong(axis, line, lane)) return nameWall(obstacle, axis, line, lane);
    }
  }
}

export function nameWall(obstacle: Obstacle, axis: Axis, line: number, lane: number): void {
  obstacle.isWall = true;
  obstacle.column = axis.horizontal ? line : lane;
  obstacle.row = axis.horizontal ? lane : line;
}
