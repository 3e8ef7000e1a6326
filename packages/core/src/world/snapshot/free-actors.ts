import type { Body } from '../../collision/body.js';
import type { Point, Rect } from '../../maths/rect.js';
import { actorOf } from '../actor-of.js';
import { Queries } from '../queries.js';
import type { WorldParts } from './model/parts.js';
import type { Loss, MovedActor } from './model/report.js';
import { Places } from './update/places.js';
import { wasEmbeddedInVersion1 } from './version-1-solids.js';
import type { Restoration } from './write.js';

/**
 * Moves each restored actor that is in a wall or off the map, and was not when it was saved, to a free place nearby.
 * A change of traits alone can do that, so it looks even if the map seems unchanged. Those with no place go into `lost`.
 */
export function freeActors(restored: Restoration, parts: WorldParts, lost: Loss[]): MovedActor[] {
  const { snapshot, mapChanged, savedArea, isOnVersion1Map } = restored;
  const { map, actorList, space } = parts;
  const area = map.grid.cellsToWorld(map.bounds);
  const moved: MovedActor[] = [];
  const places = new Places(parts);

  for (const [index, body] of actorList.bodies.entries()) {
    const actor = actorOf(body);
    const { x, y } = body;
    const isLeftOutside = mapChanged && !ignoresWalls(body) && overlap(body, savedArea) && !overlap(body, area);
    const isNewlyWalledIn =
      !snapshot.actors[index]!.embedded &&
      isWalledIn(body, parts) &&
      !(isOnVersion1Map && wasEmbeddedInVersion1(body, parts));
    const mustMove = isLeftOutside || isNewlyWalledIn;
    const place = mustMove ? places.near(body) : undefined;
    if (place) {
      putAt(body, place, parts);
      moved.push({ actor, from: { x, y } });
    } else if (mustMove) {
      const message = `The map has no free place for actor ${actor.id} of kind ${JSON.stringify(actor.kind)}.`;
      lost.push({ kind: 'place', actor, message });
    } else if (mapChanged && space.collisionMap.wraps) {
      space.collisionMap.wrap(body);
      if (body.x !== x || body.y !== y) putAt(body, body, parts);
    }
  }
  return moved;
}

/** The same for the bodies of a streamed level, which may come in long after the restore. */
export function freeBodies(bodies: readonly Body[], parts: WorldParts): void {
  const places = new Places(parts);
  for (const body of bodies) {
    const place = isWalledIn(body, parts) ? places.near(body) : undefined;
    if (place) putAt(body, place, parts);
  }
}

function ignoresWalls({ kinematic, wallResponse }: Body): boolean {
  return kinematic || wallResponse === 'pass';
}

function isWalledIn(body: Body, parts: WorldParts): boolean {
  // A trigger is meant to cover an area, and still works with a wall in part of it.
  return (
    !ignoresWalls(body) && parts.space.surroundings.isEmbedded(body) && (!body.sensor || isMiddleInWall(body, parts))
  );
}

function isMiddleInWall(body: Body, { space }: WorldParts): boolean {
  const middle = { ...actorOf(body).middle, width: 0, height: 0 };
  return new Queries(space).about(middle, { mask: 0, mapMask: body.mask }).isBlocked();
}

/** What its last move met is no longer beside it. Its touches end in the next tick. */
function putAt(body: Body, { x, y }: Point, { space }: WorldParts): void {
  space.place(body, x, y);
  body.savePrevious();
  space.hits.forgetHitsOf(body);
}

function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
