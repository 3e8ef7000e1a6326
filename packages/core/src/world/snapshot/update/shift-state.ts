import type { Cell } from '../../../map/grid.js';
import type { Point } from '../../../maths/rect.js';
import type { PlainData } from '../../plain-data.js';
import type { SavedOccupant, Snapshot } from '../model/format.js';

/** The entries of `actor.memory` in which every `x` and `y` is a place in the world: goals, paths and the end of a step. */
const BEHAVIOURS_WITH_PLACES = ['pathFollower', 'flowFollower', 'cellWalk'];

/** Moves a checked snapshot's actors, touches and doors by so many cells, which are `shift` in world pixels. */
export function shiftState(snapshot: Snapshot, cells: Cell, shift: Point): void {
  const shiftCell = ({ column, row }: Cell): Cell => ({ column: column + cells.column, row: row + cells.row });
  const shiftOccupant = (occupant: SavedOccupant): void => void (occupant.cell &&= shiftCell(occupant.cell));
  for (const actor of [...snapshot.actors, ...snapshot.removedActors]) {
    actor.x += shift.x;
    actor.y += shift.y;
    actor.previousX += shift.x;
    actor.previousY += shift.y;
    actor.contacts.forEach(shiftOccupant);
    for (const name of BEHAVIOURS_WITH_PLACES) shiftPlacesIn(actor.memory[name], shift);
  }
  for (const touch of snapshot.touches) shiftOccupant(touch.with);
  snapshot.doors = snapshot.doors?.map((door) => ({ ...door, ...shiftCell(door) }));
}

function shiftPlacesIn(data: PlainData | undefined, shift: Point): void {
  if (typeof data !== 'object' || data === null) return;
  for (const entry of Object.values(data)) shiftPlacesIn(entry, shift);
  if (Array.isArray(data) || typeof data.x !== 'number' || typeof data.y !== 'number') return;
  data.x += shift.x;
  data.y += shift.y;
}
