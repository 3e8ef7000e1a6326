import type { Grid } from '../map/grid.js';
import type { Axis } from './axis.js';
import type { Obstacle } from './hit.js';
import type { Terrain } from './terrain.js';
import { endsInNextLine, nameWall } from './tile-sweep.js';

/** Heights are rounded to 32 bits, so a step of just the limit can come out higher by this share of them. */
const ROUNDING = 2 ** -23;

/** Whatever has a limit to the steps that it climbs. */
export interface Climber {
  readonly stepHeight: number;
}

/** The `stepHeight` of whatever states none: a stair is climbed, and ground as high as a wall is not. */
export function usualStepHeight(grid: Grid): number {
  return grid.cellHeight / 2;
}

/** Whether ground at `to` is too high to step onto from `from`. */
export function isTooHigh(from: number, to: number, climber: Climber): boolean {
  return to - from > climber.stepHeight + (Math.abs(from) + Math.abs(to)) * ROUNDING;
}

/** The highest ground under a box that has been aimed. Where cells interlock, the ground under its middle. */
export function groundUnder(terrain: Terrain, x: Axis, y: Axis): number {
  const { map } = terrain;
  if (map.grid.stagger) {
    const { column, row } = map.grid.worldToCell(x.start + x.size / 2, y.start + y.size / 2);
    return terrain.heightAt(column, row);
  }
  x.locate();
  y.locate();
  let highest = -Infinity;
  for (let row = y.firstLine; row <= y.lastLine; row++) {
    for (let column = x.firstLine; column <= x.lastLine; column++) {
      highest = Math.max(highest, terrain.heightAt(column | 0, row | 0));
    }
  }
  return highest === -Infinity ? 0 : highest;
}

/**
 * Offers the first step on a straight move that is too high, as a wall. Each line that the box enters is measured from
 * the highest ground under it at that moment, so one long move climbs what many short ones would.
 */
export function sweepSteps(terrain: Terrain, x: Axis, y: Axis, climber: Climber, obstacle: Obstacle): void {
  if (!terrain.hasStepsFor(climber)) return;
  x.locate();
  y.locate();
  x.beginLines();
  y.beginLines();
  for (;;) {
    const axis = x.nextTime <= y.nextTime ? x : y;
    if (axis.nextTime > 1) break;
    if (axis.nextTime > obstacle.time || meetStep(terrain, axis, axis === x ? y : x, climber, obstacle)) return;
    axis.enterNextLine();
  }
  if (endsInNextLine(x)) meetStep(terrain, x, y, climber, obstacle);
  if (endsInNextLine(y)) meetStep(terrain, y, x, climber, obstacle);
}

function meetStep(terrain: Terrain, axis: Axis, other: Axis, climber: Climber, obstacle: Obstacle): boolean {
  other.locateAtNextLineOf(axis);
  axis.locateAtNextLineOf(axis);
  const line = axis.nextLine | 0;
  // A box always has the line that it comes from under it, even if it is too thin for its two sides to round apart.
  const behind = line - axis.sign;
  const lastLine = Math.max(axis.lastLine, behind);
  let base = -Infinity;
  for (let lane = other.firstLine; lane <= other.lastLine; lane++) {
    for (let under = Math.min(axis.firstLine, behind); under <= lastLine; under++) {
      base = Math.max(base, terrain.heightAlong(axis, under | 0, lane | 0));
    }
  }

  const middle = (other.start + other.delta * Math.min(axis.nextTime, 1) + other.size / 2) / other.cellSize - 0.5;
  let found = false;
  let nearest = 0;
  for (let lane = other.firstLine; lane <= other.lastLine; lane++) {
    if (!isTooHigh(base, terrain.heightAlong(axis, line, lane | 0), climber)) continue;
    if (!found || Math.abs(lane - middle) < Math.abs(nearest - middle)) nearest = lane | 0;
    found = true;
  }
  if (found && obstacle.offer(axis)) nameWall(obstacle, axis, line, nearest);
  return found;
}
