import { writeHeights } from './heights.js';
import { createPiece } from '../../geometry/solids/piece.js';
import { AIRBORNE, type Body } from '../../collision/body.js';
import { defaultStepHeight } from '../../collision/height-field.js';
import type { Hit } from '../../collision/hit.js';
import type { Cell } from '../../map/grid.js';
import { actorOf } from '../actor-of.js';
import { actorInternals } from '../actor.js';
import type { Occupant } from '../contact.js';
import { refill } from '../plain-data.js';
import { setStyle } from '../sprite.js';
import { Touch } from '../touch.js';
import { type Bindings, type Binding, canPlay } from './bindings.js';
import { freeActors } from './free-actors.js';
import type { SavedActor, SavedContact, SavedOccupant, SavedTouch } from './model/format.js';
import type { WorldParts } from './model/parts.js';
import { type RestoreReport, lossOfDoors } from './model/report.js';
import { writeMotion } from './motion.js';
import type { CarriedOver } from './update/carry-over.js';
import { writeMap } from './write-map.js';

/** A checked snapshot in the terms of the world's present map, and what to do with it. */
export interface Restoration extends CarriedOver {
  /** Whether to set the style of every layer. */
  readonly hasStyles: boolean;
  /** Whether it is of version 1, which does not say who was in a wall on purpose, and its map has not changed. */
  readonly isOnVersion1Map: boolean;
  /** A streamed map writes its own state. It may add to `lost`. */
  readonly writeMap?: (thrown: unknown[]) => void;
  /** Where a saved cell is now, if anywhere. The levels of a streamed map move one by one, which `shift` cannot tell. */
  readonly findCell?: ((column: number, row: number) => Cell | undefined) | undefined;
}

/** The world's parts, and what the snapshot's ids and indexes stand for in it. */
interface Target extends WorldParts, Pick<CarriedOver, 'objectAt'> {}

/**
 * Puts a world in the state of a checked snapshot, and keeps that snapshot's objects without copying them. It cannot
 * fail halfway, since errors from the map's listeners are collected in `thrown`. Cells are written before actors, so
 * whatever those listeners do to actors is overwritten.
 */
export function writeWorld(
  restoration: Restoration,
  bindings: Bindings,
  world: WorldParts,
  thrown: unknown[],
): RestoreReport {
  const { snapshot, objectAt, mapChanged, shift, newObjects } = restoration;
  const parts = { ...world, objectAt };
  const { map, clock, actorList, space } = parts;
  if (restoration.writeMap) restoration.writeMap(thrown);
  else writeMap(map, snapshot.map, restoration.plan, restoration.hasStyles, thrown);
  space.collisionMap.sync();
  const lostDoors = space.doors.load(snapshot.doors ?? []);

  clock.ticks = snapshot.ticks;
  clock.remainder = snapshot.remainder;
  clock.interpolation = snapshot.interpolation;
  parts.random.state = snapshot.random | 0;
  actorList.nextId = snapshot.nextId;

  for (const body of actorList.bodies) if (bindings.get(body.id)?.body !== body) takeOut(body, parts);
  for (const saved of snapshot.removedActors) takeOut(writeActor(saved, bindings, parts), parts);
  actorList.replace(snapshot.actors.map((saved) => putIn(writeActor(saved, bindings, parts), parts)));

  space.touches.clear();
  for (const saved of snapshot.touches) space.touches.keep(touchOf(saved, bindings, parts));

  const lost = [...restoration.lost];
  if (lostDoors.length > 0) lost.push(lossOfDoors(lostDoors));
  const moved = freeActors(restoration, parts, lost);
  return { mapChanged, shift, moved, lost, newObjects };
}

function takeOut(body: Body, { space }: WorldParts): void {
  if (!body.removed) space.broadPhase.remove(body);
  body.removed = true;
}

function putIn(body: Body, { space }: WorldParts): Body {
  if (body.removed) space.broadPhase.add(body);
  else space.broadPhase.refile(body);
  body.removed = false;
  return body;
}

function writeActor(saved: SavedActor, bindings: Bindings, parts: Target): Body {
  const binding = bindings.get(saved.id)!;
  const { body } = binding;
  const actor = actorOf(body);
  writeBody(body, saved);
  writeMotion(body, parts.space, saved);
  writeHeights(body, parts.space, saved);
  body.response = saved.response === 'function' ? (binding.response ?? 'slide') : saved.response;
  parts.space.hits.release(body.hits);
  body.hits = hitsOf(saved.contacts, bindings, parts);

  actor.stepHeight = saved.stepHeight === null ? Infinity : (saved.stepHeight ?? defaultStepHeight(parts.map.grid));
  actor.light = saved.light;
  actor.colour = saved.colour;
  actor.intent = saved.intent;
  // Listeners often keep hold of the data itself.
  refill(actor.data, saved.data);
  actorInternals.resume(
    actor,
    saved.hasBehaviour ? binding.behaviour : undefined,
    saved.behaviourChanges,
    saved.memory,
  );
  writeSprite(binding, saved);
  return body;
}

function writeBody(body: Body, saved: SavedActor): void {
  body.x = saved.x;
  body.y = saved.y;
  body.vx = saved.vx;
  body.vy = saved.vy;
  body.heading = saved.heading;
  body.previousX = saved.previousX;
  body.previousY = saved.previousY;
  body.previousHeading = saved.previousHeading;
  body.groundSlope = saved.footing ?? AIRBORNE;
  Object.assign(body.blocked, saved.blocked);
  body.solid = saved.solid;
  body.sensor = saved.sensor;
  body.pushable = saved.pushable;
  body.kinematic = saved.kinematic;
  body.oneWay = saved.oneWay;
  body.layer = saved.layer;
  body.mask = saved.mask;
  body.wallResponse = saved.wallResponse;
  body.bounciness = saved.bounciness;
  body.gravity = saved.gravity;
  body.maxSlope = saved.maxSlope;
  body.cornerCorrection = saved.cornerCorrection;
}

/** A server's snapshot has no sprites, and leaves those of a client as they are. */
function writeSprite({ body, sheet }: Binding, { sprite: saved }: SavedActor): void {
  const actor = actorOf(body);
  if (actor.sprite?.sheet !== sheet) actor.sprite = sheet;
  const { sprite } = actor;
  if (!sprite || !saved) return;
  setStyle(sprite, saved.style ?? {});
  if (!canPlay(sprite.sheet, saved.clip)) return;
  sprite.clip = saved.clip ?? undefined;
  sprite.startedAt = saved.startedAt;
}

function hitsOf(contacts: readonly SavedContact[], bindings: Bindings, parts: Target): Hit | undefined {
  let first: Hit | undefined;
  for (let index = contacts.length - 1; index >= 0; index--) {
    const contact = contacts[index]!;
    const { normal, time } = contact;
    const { cell, object } = occupantOf(contact, undefined, parts);
    const hit = parts.space.hits.take();
    hit.normalX = normal.x;
    hit.normalY = normal.y;
    hit.normalZ = normal.z ?? 0;
    hit.time = time;
    hit.body = contact.actor === undefined ? undefined : bindings.get(contact.actor)!.body;
    // Once a move is over, a hit's piece only names a cell or an object.
    hit.piece = createPiece({ left: 0, top: 0, right: 0, bottom: 0, cell, object });
    hit.isWall = false;
    hit.next = first;
    first = hit;
  }
  return first;
}

function touchOf({ actor, with: saved }: SavedTouch, bindings: Bindings, parts: Target): Touch {
  const other = saved.actor === undefined ? undefined : bindings.get(saved.actor)!.body;
  const what = occupantOf(saved, other, parts);
  if ('normal' in saved) Object.assign(what, { normal: saved.normal, time: saved.time });
  const touch = new Touch(bindings.get(actor)!.body, other, what);
  touch.told = true;
  return touch;
}

function occupantOf({ cell, object }: SavedOccupant, body: Body | undefined, { objectAt }: Target): Occupant {
  return { actor: body && actorOf(body), cell, object: object === undefined ? undefined : objectAt(object) };
}
