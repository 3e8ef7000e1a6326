import type { Point } from '../maths/rect.js';
import { EPSILON } from '../paths/endpoints.js';
import { MAP_ONLY } from '../paths/segment.js';
import type { Actor } from '../world/actor.js';
import type { Occupant } from '../world/contact.js';
import type { World } from '../world/world.js';

/** In cells: a door that is further along the way is not what holds an actor up. */
const REACH = 2;

/** Whether a door stands at the start of an actor's move. If so it is opened, unless it is opening already. */
export function opensDoor(actor: Actor, world: World, { x, y }: Point): boolean {
  const { cellWidth, cellHeight } = world.map.grid;
  const share = Math.min(1, REACH / Math.max(Math.abs(x) / cellWidth, Math.abs(y) / cellHeight));
  // A sweep that starts inside a wall reports that wall and would miss the door, so look at all that the actor touches.
  const met = actor.embedded ? occupantsAround(actor, world) : [world.sweep(actor, x * share, y * share, MAP_ONLY)];
  let isShut = false;
  for (const occupant of met) {
    const door = occupant?.cell && world.doorAt(occupant.cell.column, occupant.cell.row);
    if (!door || door.isOpen) continue;
    if (door.openness <= door.previousOpenness) door.open();
    isShut = true;
  }
  return isShut;
}

/** The parts of the map that an actor overlaps or touches. */
function occupantsAround({ x, y, z, width, height, sizeZ }: Actor, world: World): Occupant[] {
  return world.queryBox(
    { x: x - EPSILON, y: y - EPSILON, width: width + 2 * EPSILON, height: height + 2 * EPSILON, z, sizeZ },
    MAP_ONLY,
  );
}
