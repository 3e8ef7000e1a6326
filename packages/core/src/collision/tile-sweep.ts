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
  x.locate();
  y.locate();
  const embedded = startsInSolidCell(terrain, x, y);
  if (embedded && leadsDeeper(terrain, x, y)) return contact.hold(x);
  if (embedded && leadsDeeper(terrain, y, x)) return contact.hold(y);

  x.beginLines();
  y.beginLines();
  for (;;) {
    const axis = x.nextTime <= y.nextTime ? x : y;
    if (axis.nextTime > 1) break;
    if (axis.nextTime > contact.time) return;
    if (nextLineBlocks(terrain, axis, axis === x ? y : x, embedded)) return contact.offer(axis);
    axis.enterNextLine();
  }
  // A move that ends less than a skin into a wall still stops flush, so that rounding never leaves an overlap.
  if (endsInNextLine(x) && nextLineBlocks(terrain, x, y, embedded)) contact.offer(x);
  if (endsInNextLine(y) && nextLineBlocks(terrain, y, x, embedded)) contact.offer(y);
}

function meetEdge(terrain: Terrain, axis: Axis, contact: Contact): void {
  axis.face = axis.sign > 0 ? terrain.endOf(axis) : terrain.startOf(axis);
  if (!axis.endsPastFace) return;
  if ((axis.lead - axis.face) * axis.sign > axis.skin) contact.hold(axis);
  else contact.offer(axis);
}

function endsInNextLine(axis: Axis): boolean {
  return axis.nextTime !== Infinity && axis.endsPastFace;
}

function nextLineBlocks(terrain: Terrain, axis: Axis, other: Axis, embedded: boolean): boolean {
  other.locateAtNextLineOf(axis);
  for (let lane = other.firstLine; lane <= other.lastLine; lane++) {
    if (!terrain.isSolidAlong(axis, axis.nextLine, lane)) continue;
    // The seam between two solid cells is no wall to a box that is on its way out of them.
    if (!embedded || !terrain.isSolidAlong(axis, axis.nextLine - axis.sign, lane)) return true;
  }
  return false;
}
