import type { Axis } from './axis.js';
import type { Terrain } from './terrain.js';

/** Whether the box starts its move inside a solid cell. */
export function startsInWall(terrain: Terrain, x: Axis, y: Axis): boolean {
  for (let row = y.firstLine; row <= y.lastLine; row++) {
    for (let column = x.firstLine; column <= x.lastLine; column++) {
      if (terrain.isWall(column, row)) return true;
    }
  }
  return false;
}

/** Whether the box starts its move partly or wholly beyond a solid edge of the map. */
export function startsBeyondEdge(terrain: Terrain, axis: Axis): boolean {
  if (terrain.edges !== 'solid') return false;
  return axis.start + axis.skin < terrain.startOf(axis) || axis.start + axis.size - axis.skin > terrain.endOf(axis);
}

/**
 * Whether a box inside solid cells is moving away from its nearest way out along `axis`. The ways out are the sides
 * of those cells that have open ground beside them. Deep in a solid mass there are none, and it may go any way.
 */
export function leadsDeeper(terrain: Terrain, axis: Axis, other: Axis): boolean {
  let wayOutBefore = Infinity;
  let wayOutAfter = Infinity;
  for (let lane = other.firstLine; lane <= other.lastLine; lane++) {
    for (let line = axis.firstLine; line <= axis.lastLine; line++) {
      if (!terrain.isWallAlong(axis, line, lane)) continue;
      if (isOpen(terrain, axis, line - 1, lane)) {
        wayOutBefore = Math.min(wayOutBefore, axis.start + axis.size - line * axis.cellSize);
      }
      if (isOpen(terrain, axis, line + 1, lane)) {
        wayOutAfter = Math.min(wayOutAfter, (line + 1) * axis.cellSize - axis.start);
      }
    }
  }
  if (axis.sign > 0) return wayOutBefore + axis.skin < wayOutAfter;
  return axis.sign < 0 && wayOutAfter + axis.skin < wayOutBefore;
}

function isOpen(terrain: Terrain, axis: Axis, line: number, lane: number): boolean {
  return !terrain.isWallAlong(axis, line, lane) && !terrain.isFencedOff(axis, line);
}
