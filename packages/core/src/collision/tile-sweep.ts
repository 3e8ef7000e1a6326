import type { Axis } from './axis.js';
import type { Contact } from './contact.js';
import { leadsDeeper, startsInSolidCell } from './embedding.js';
import type { Terrain } from './terrain.js';

/**
 * Offers the first solid cell or map edge on a straight move. The columns and rows are read in the order in which
 * the box enters them, so the cost follows the cells swept and not the size of the map.
 */
export function sweepTiles(terrain: Terrain, x: Axis, y: Axis, contact: Contact): void {
  if (terrain.edges === 'solid') {
    meetEdge(terrain, x, contact);
    meetEdge(terrain, y, contact);
  }
  const embedded = startsInSolidCell(terrain, x, y);
  if (embedded && leadsDeeper(terrain, x, y)) return contact.hold(x);
  if (embedded && leadsDeeper(terrain, y, x)) return contact.hold(y);

  x.beginLines();
  y.beginLines();
  for (;;) {
    const axis = x.nextTime <= y.nextTime ? x : y;
    if (axis.nextTime > 1) break;
    if (axis.nextTime > contact.time) return;
    if (nextLineBlocks(terrain, axis, axis === x ? y : x, embedded)) return contact.offer(axis, axis.nextFace);
    axis.enterNextLine();
  }
  // A move that ends less than a skin into a wall still stops flush, so that rounding never leaves an overlap.
  if (endsInNextLine(x) && nextLineBlocks(terrain, x, y, embedded)) contact.offer(x, x.nextFace);
  if (endsInNextLine(y) && nextLineBlocks(terrain, y, x, embedded)) contact.offer(y, y.nextFace);
}

function meetEdge(terrain: Terrain, axis: Axis, contact: Contact): void {
  const edge = axis.sign > 0 ? terrain.endOf(axis) : terrain.startOf(axis);
  if (!axis.endsPast(edge)) return;
  if ((axis.lead - edge) * axis.sign > axis.skin) contact.hold(axis);
  else contact.offer(axis, edge);
}

function endsInNextLine(axis: Axis): boolean {
  return axis.nextTime !== Infinity && axis.endsPast(axis.nextFace);
}

function nextLineBlocks(terrain: Terrain, axis: Axis, other: Axis, embedded: boolean): boolean {
  const time = Math.min(axis.nextTime, 1);
  // On its leading side the box spans the lanes entered so far. Working that out from its position instead could
  // round both ways at an exact corner, and let it slip between two tiles.
  const firstLane = other.sign < 0 ? other.nextLine + 1 : other.firstLineAt(time);
  const lastLane = other.sign > 0 ? other.nextLine - 1 : other.lastLineAt(time);
  for (let lane = firstLane; lane <= lastLane; lane++) {
    if (!terrain.isSolidAlong(axis, axis.nextLine, lane)) continue;
    // The seam between two solid cells is no wall to a box that is on its way out of them.
    if (!embedded || !terrain.isSolidAlong(axis, axis.nextLine - axis.sign, lane)) return true;
  }
  return false;
}
