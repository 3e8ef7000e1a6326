import type { Axis } from './axis.js';
import type { CollisionMap } from './collision-map.js';

/** Whether the box starts its move inside a solid cell. */
export function startsInWall(collisionMap: CollisionMap, x: Axis, y: Axis): boolean {
  for (let row = y.firstLine; row <= y.lastLine; row++) {
    for (let column = x.firstLine; column <= x.lastLine; column++) {
      if (collisionMap.isWall(column, row)) return true;
    }
  }
  return false;
}

/** Whether the box starts its move partly or wholly beyond a solid edge of the map. */
export function startsBeyondEdge(collisionMap: CollisionMap, axis: Axis): boolean {
  if (collisionMap.edges !== 'solid') return false;
  return (
    axis.start + axis.skin < collisionMap.startOf(axis) || axis.start + axis.size - axis.skin > collisionMap.endOf(axis)
  );
}

/**
 * Whether a box inside solid cells is moving away from its nearest exit along `axis`. An exit is a side of one of those
 * cells with open space beyond it. Deep in a solid mass there is none, and the box may move in any direction.
 */
export function leadsDeeper(collisionMap: CollisionMap, axis: Axis, other: Axis): boolean {
  let wayOutBefore = Infinity;
  let wayOutAfter = Infinity;
  for (let lane = other.firstLine; lane <= other.lastLine; lane++) {
    for (let line = axis.firstLine; line <= axis.lastLine; line++) {
      if (!collisionMap.isWallAlong(axis, line, lane)) continue;
      if (isOpen(collisionMap, axis, line - 1, lane)) {
        wayOutBefore = Math.min(wayOutBefore, axis.start + axis.size - line * axis.cellSize);
      }
      if (isOpen(collisionMap, axis, line + 1, lane)) {
        wayOutAfter = Math.min(wayOutAfter, (line + 1) * axis.cellSize - axis.start);
      }
    }
  }
  if (axis.sign > 0) return wayOutBefore + axis.skin < wayOutAfter;
  return axis.sign < 0 && wayOutAfter + axis.skin < wayOutBefore;
}

function isOpen(collisionMap: CollisionMap, axis: Axis, line: number, lane: number): boolean {
  return !collisionMap.isWallAlong(axis, line, lane) && !collisionMap.isFencedOff(axis, line);
}
