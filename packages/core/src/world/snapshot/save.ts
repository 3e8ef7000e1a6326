import { TileprismError } from '../../checks/error.js';
import { AIRBORNE, type Body } from '../../collision/body.js';
import { defaultStepHeight } from '../../collision/height-field.js';
import { actorOf } from '../actor-of.js';
import { copyIntent, actorInternals } from '../actor.js';
import { saveFogs } from './fogs.js';
import { saveHeights } from './heights.js';
import { type Occupant, normalOf, occupantOf } from '../contact.js';
import { copyPlain } from '../plain-data.js';
import type { Space } from '../space.js';
import { type Sprite, copyStyle } from '../sprite.js';
import {
  type SavedActor,
  type SavedContact,
  type SavedOccupant,
  type SavedSprite,
  type SavedTouch,
  type Snapshot,
  VERSION,
  asContact,
} from './model/format.js';
import type { WorldParts } from './model/parts.js';
import { saveMotion } from './motion.js';
import { hideNegativeZeros } from './negative-zeros.js';
import { NamedObjects, saveMap } from './save-map.js';
import { streamedSnapshots } from './streamed.js';

/** The removed bodies that can still be reached through the contacts of these. */
export function removedAmongContacts(bodies: readonly Body[]): Body[] {
  const removed = new Set<Body>();
  const collect = (body: Body): void => {
    for (let hit = body.hits; hit; hit = hit.next) if (hit.body?.removed) removed.add(hit.body);
  };
  bodies.forEach(collect);
  removed.forEach(collect);
  return [...removed].toSorted((a, b) => a.id - b.id);
}

export function saveWorld(parts: WorldParts, removed: readonly Body[]): Snapshot {
  const { map, clock, actorList, space } = parts;
  const doors = space.doors.active.map((door) => door.save());
  const fogs = saveFogs(parts);
  const objects = new NamedObjects(map);
  const actors = actorList.bodies.map((body) => saveActorOrRefuse(body, space, objects));
  const removedActors = removed.map((body) => saveActorOrRefuse(body, space, objects));
  const touches = Array.from(space.touches.open, ({ body, what, contact }) => {
    const occupant = saveOccupant(what, objects);
    return hideNegativeZeros<SavedTouch>({
      actor: body.id,
      with: contact ? asContact(occupant, { ...contact.normal }, contact.time) : occupant,
    });
  });
  return {
    version: VERSION,
    // Adding 0 turns -0, whose sign means nothing here, into 0.
    gravity: parts.gravity + 0,
    ...(space.gravityZ > 0 && { gravityZ: space.gravityZ }),
    edges: parts.edges,
    ticks: clock.ticks,
    remainder: clock.remainder,
    interpolation: clock.interpolation,
    random: parts.random.state >>> 0,
    nextId: actorList.nextId,
    map: streamedSnapshots.get(space)?.saveMap(parts, objects.save()) ?? saveMap(map, objects),
    actors,
    removedActors,
    touches,
    ...(doors.length > 0 && { doors }),
    ...(fogs.length > 0 && { fogs }),
  };
}

function saveActorOrRefuse(body: Body, space: Space, objects: NamedObjects): SavedActor {
  try {
    return hideNegativeZeros(saveActor(body, space, objects));
  } catch (error) {
    if (!(error instanceof TileprismError)) throw error;
    const actor = `actor ${body.id} of kind ${JSON.stringify(actorOf(body).kind)}`;
    throw new TileprismError(error.code, `A snapshot cannot hold ${actor}: ${error.message}`);
  }
}

/** A removed actor does nothing more, so it is saved without the functions that a game would have to give back. */
function saveActor(body: Body, space: Space, objects: NamedObjects): SavedActor {
  const actor = actorOf(body);
  const { blocked, response, removed, stepHeight } = body;
  const { sprite, light } = actor;
  const saved: SavedActor = {
    id: body.id,
    kind: actor.kind,
    width: body.width,
    height: body.height,
    x: body.x,
    y: body.y,
    z: body.z,
    vx: body.vx,
    vy: body.vy,
    heading: body.heading,
    previousX: body.previousX,
    previousY: body.previousY,
    previousHeading: body.previousHeading,
    footing: body.groundSlope === AIRBORNE ? null : body.groundSlope,
    blocked: { left: blocked.left, right: blocked.right, up: blocked.up, down: blocked.down },
    contacts: saveHits(body, space, objects),
    solid: body.solid,
    sensor: body.sensor,
    pushable: body.pushable,
    kinematic: body.kinematic,
    oneWay: body.oneWay,
    layer: actor.layer,
    mask: actor.mask,
    response: typeof response === 'string' ? response : removed ? 'slide' : 'function',
    wallResponse: body.wallResponse,
    bounciness: body.bounciness,
    gravity: body.gravity,
    maxSlope: body.maxSlope,
    cornerCorrection: body.cornerCorrection,
    colour: actor.colour,
    sprite: sprite && !removed ? saveSprite(sprite) : null,
    intent: copyIntent(actor.intent),
    data: copyPlain('data', actor.data),
    memory: copyPlain('memory', actor.memory),
    hasBehaviour: actor.behaviour !== undefined && !removed,
    behaviourChanges: actorInternals.behaviourChangesOf(actor),
  };
  if (stepHeight !== defaultStepHeight(space.collisionMap.map.grid)) {
    saved.stepHeight = stepHeight === Infinity ? null : stepHeight;
  }
  if (!removed && space.surroundings.isEmbedded(body)) saved.embedded = true;
  saveHeights(body, space, saved);
  saveMotion(body, saved);
  if (light) saved.light = { ...light };
  return saved;
}

function saveSprite(sprite: Sprite): SavedSprite {
  const saved = { clip: sprite.clip ?? null, startedAt: sprite.startedAt };
  const style = copyStyle(sprite);
  return style ? { ...saved, style } : saved;
}

function saveHits({ hits }: Body, { collisionMap }: Space, objects: NamedObjects): SavedContact[] {
  const contacts: SavedContact[] = [];
  for (let hit = hits; hit; hit = hit.next) {
    const occupant = saveOccupant(occupantOf(hit, collisionMap), objects);
    contacts.push(asContact(occupant, normalOf(hit), hit.time));
  }
  return contacts;
}

function saveOccupant({ actor, cell, object }: Occupant, objects: NamedObjects): SavedOccupant {
  if (actor) return { actor: actor.id };
  if (cell) return { cell: { column: cell.column, row: cell.row } };
  return object ? { object: objects.indexOf(object) } : {};
}
