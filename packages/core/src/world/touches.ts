import { HAS_HEIGHT } from '../checks/optional-parts.js';
import { type Gap, SLACK, gapFor } from '../collision/gap.js';
import type { Body } from '../collision/body.js';
import { BoxCaster } from '../collision/box-caster.js';
import type { BroadPhase } from '../collision/broad-phase.js';
import type { CollisionMap } from '../collision/collision-map.js';
import { type Hit, facesAlike } from '../collision/hit.js';
import type { MoveTrace } from '../collision/move-record.js';
import { masksMatch, responseBetween } from '../collision/pair-response.js';
import { type Piece, SENSOR } from '../geometry/solids/piece.js';
import { actorOf } from './actor-of.js';
import { type Contact, contactOf } from './contact.js';
import type { Events } from './events.js';
import { Touch } from './touch.js';

/** Things this many skins apart, or fewer, still touch. */
const TOUCHING_SKINS = 8;
const NO_TOUCHES: readonly Touch[] = [];

/**
 * Tracks contacts and overlaps, and emits events when they begin and end. It tracks only bodies that have listeners.
 */
export class Touches {
  /** In the order they began. */
  readonly open = new Set<Touch>();
  readonly #byBody = new Map<Body, Touch[]>();
  #collisionMap: CollisionMap;
  readonly #events: Events;
  #caster: BoxCaster;
  #gap: Gap | undefined;
  /** The overlaps that one leg has begun, and when. */
  readonly #entered: { touch: Touch; time: number }[] = [];
  /** Counts ticks, and moves made between them. */
  #round = 1;

  constructor(collisionMap: CollisionMap, broadPhase: BroadPhase, events: Events) {
    this.#collisionMap = collisionMap;
    this.#events = events;
    this.#caster = new BoxCaster(collisionMap, broadPhase);
    this.#gap = gapFor(collisionMap, broadPhase);
  }

  /** Begins the touches that a move has caused. */
  follow(body: Body, trace: MoveTrace): void {
    const { counts } = this.#events;
    if (counts.enter + counts.exit > 0) {
      for (let at = 0; at === 0 || at + 2 < trace.length; at += 2) this.#sweepLeg(body, trace, at);
    }
    if (counts.contact + counts.separate > 0) for (let hit = trace.hits; hit; hit = hit.next) this.#meet(body, hit);
  }

  /** Ends the touches that no longer hold: those of `bodies`, or by default all. */
  review(bodies?: readonly Body[]): void {
    if (bodies) for (const body of bodies) this.#of(body).slice().forEach(this.#reviewTouch);
    else if (this.open.size > 0) this.open.forEach(this.#reviewTouch);
    this.#round++;
  }

  endAllOf(body: Body): void {
    for (const touch of this.#of(body).slice()) this.#end(touch);
  }

  /**
   * Ends the touches with the old map. If the new map is a revision of it, touches with cells and with surviving
   * objects continue.
   */
  changeMap(collisionMap: CollisionMap, broadPhase: BroadPhase, isRevision: boolean): void {
    this.#collisionMap = collisionMap;
    this.#caster = new BoxCaster(collisionMap, broadPhase);
    this.#gap = gapFor(collisionMap, broadPhase);
    for (const touch of this.open) {
      if (touch.other) continue;
      const { object: old } = touch.what;
      const object = old && collisionMap.map.objects.find(({ id, iid }) => (old.iid ? iid === old.iid : id === old.id));
      if (isRevision && (object || !old)) touch.what = { ...touch.what, object };
      else this.#end(touch);
    }
  }

  /** Adds a touch without emitting an event. */
  keep(touch: Touch): void {
    this.open.add(touch);
    for (const party of [touch.body, touch.other]) {
      if (party && !this.#byBody.has(party)) this.#byBody.set(party, []);
      if (party) this.#byBody.get(party)!.push(touch);
    }
  }

  /** Drops all touches without emitting events. */
  clear(): void {
    this.open.clear();
    this.#byBody.clear();
  }

  #of(body: Body): readonly Touch[] {
    return this.#byBody.get(body) ?? NO_TOUCHES;
  }

  #begin(touch: Touch): void {
    touch.round = this.#round;
    this.#events.enqueue(() => touch.announceBeginning(this.#events));
  }

  #end(touch: Touch): void {
    this.open.delete(touch);
    for (const party of [touch.body, touch.other]) {
      const touches = party && this.#byBody.get(party);
      touches?.splice(touches.indexOf(touch), 1);
      if (touches?.length === 0) this.#byBody.delete(party!);
    }
    this.#events.enqueue(() => touch.announceEnd(this.#events));
  }

  #hasListener(body: Body | undefined, asContact: boolean): boolean {
    const events = this.#events;
    return (
      events.hasListener(body, asContact ? 'contact' : 'enter') ||
      events.hasListener(body, asContact ? 'separate' : 'exit')
    );
  }

  #between(body: Body, other: Body, asContact: boolean): Touch | undefined {
    const touches = this.#of(this.#of(body).length <= this.#of(other).length ? body : other);
    for (let index = 0; index < touches.length; index++) {
      const touch = touches[index]!;
      const joins = touch.body === body ? touch.other === other : touch.body === other && touch.other === body;
      if (joins && (touch.contact !== undefined) === asContact) return touch;
    }
    return undefined;
  }

  /** The parts of the map that face one way count as one surface, so a slide along many tiles is one contact. */
  #onSurface(body: Body, hit: Hit): Touch | undefined {
    const touches = this.#of(body);
    for (let index = 0; index < touches.length; index++) {
      const { other, contact } = touches[index]!;
      if (!other && contact && facesAlike(hit, contact.normal) && hit.normalZ === (contact.normal.z ?? 0))
        return touches[index];
    }
    return undefined;
  }

  #meet(body: Body, hit: Hit): void {
    if (!this.#hasListener(body, true) && !this.#hasListener(hit.body, true)) return;
    const known = hit.body ? this.#between(body, hit.body, true) : this.#onSurface(body, hit);
    if (known) {
      known.round = this.#round;
    } else {
      const touch = new Touch(body, hit.body, contactOf(hit, this.#collisionMap));
      this.keep(touch);
      this.#begin(touch);
    }
  }

  #sweepLeg(body: Body, { points, length, feet, hasSteps }: MoveTrace, at: number): void {
    const caster = this.#caster;
    const { x, y, impact, bodies, pieces } = caster;
    const next = Math.min(at + 2, length - 2);
    caster.load(body);
    const from = feet[hasSteps ? at >> 1 : 0]!;
    const to = hasSteps ? feet[next >> 1]! : body.z;
    // A box that has stepped up is set down only at the end of its move, so it may be above the floor on this leg.
    caster.band.feet = Math.min(from, to, body.z);
    caster.band.head = Math.max(from, to) + body.sizeZ;
    x.start = points[at]!;
    y.start = points[at + 1]!;
    x.goal = points[next]!;
    y.goal = points[next + 1]!;
    caster.aimAtGoal();

    const heard = this.#hasListener(body, false);
    caster.findBodies(body, heard ? 'overlapping' : 'listening');
    for (let index = 0; index < bodies.count; index++) {
      const other = bodies.items[index]!;
      if (!impact.meetsBody(bodies, index) || impact.enter > 1 || !(heard || this.#hasListener(other, false))) continue;
      if (!this.#between(body, other, false) && canOverlap(body, other)) this.#enter(body, other, undefined);
    }
    if (heard && caster.flagsOnPath() & SENSOR) {
      caster.findPieces(SENSOR);
      for (let index = 0; index < pieces.count; index++) {
        const piece = pieces.items[index]!;
        if (piece.role !== 'sensor' || !impact.meetsPiece(pieces, index) || impact.enter > 1) continue;
        if (!this.#isIn(body, piece)) this.#enter(body, undefined, piece);
      }
    }
    if (this.#entered.length === 0) return;
    for (const { touch } of this.#entered.splice(0).toSorted((a, b) => a.time - b.time)) this.#begin(touch);
  }

  #enter(body: Body, other: Body | undefined, piece: Piece | undefined): void {
    const touch = new Touch(body, other, { actor: other && actorOf(other), cell: piece?.cell, object: piece?.object });
    this.keep(touch);
    this.#entered.push({ touch, time: Math.max(this.#caster.impact.enter, 0) });
  }

  #isIn(body: Body, piece: Piece): boolean {
    const touches = this.#of(body);
    for (let index = 0; index < touches.length; index++) if (isWithSensor(touches[index]!, piece)) return true;
    return false;
  }

  readonly #reviewTouch = (touch: Touch): void => {
    const { contact } = touch;
    // What a body touched is still there when its level comes back.
    if (!touch.other && this.#collisionMap.stream?.isAbsentUnder(touch.body)) return;
    if (contact ? touch.round === this.#round || this.#stillTouches(touch, contact) : this.#stillOverlaps(touch))
      return;
    this.#end(touch);
  };

  #stillTouches({ body, other }: Touch, { normal }: Contact): boolean {
    const caster = this.#caster;
    const { x, y, obstacle } = caster;
    caster.load(body);
    caster.rest();
    if (HAS_HEIGHT && normal.z) return this.#touchesAlongZ(body, other, normal.z > 0);
    x.delta = -normal.x * x.skin * TOUCHING_SKINS;
    y.delta = -normal.y * y.skin * TOUCHING_SKINS;
    caster.aim();
    if (other) return this.#caster.meets(other) && responseBetween(body, other) !== 'pass';
    return caster.cast(body) && !obstacle.body && facesAlike(obstacle, normal);
  }

  #touchesAlongZ(body: Body, other: Body | undefined, isBelow: boolean): boolean {
    const { band } = this.#caster;
    if (other) {
      if (isBelow) band.feet -= SLACK;
      else band.head += SLACK;
      return this.#caster.meets(other) && responseBetween(body, other) !== 'pass';
    }
    const { floor, ceiling } = this.#gap!.beginAt(this.#caster).measureFor(undefined);
    return isBelow ? band.feet <= floor + SLACK : band.head >= ceiling - SLACK;
  }

  #stillOverlaps(touch: Touch): boolean {
    const { body, other } = touch;
    const caster = this.#caster;
    const { impact, pieces } = caster;
    caster.load(body);
    caster.rest();
    if (other) return caster.meets(other) && canOverlap(body, other);
    caster.findPieces(SENSOR);
    for (let index = 0; index < pieces.count; index++) {
      if (isWithSensor(touch, pieces.items[index]!) && impact.meetsPiece(pieces, index)) return true;
    }
    return false;
  }
}

function canOverlap(body: Body, other: Body): boolean {
  return masksMatch(body, other) && responseBetween(body, other) === 'pass';
}

function isWithSensor({ other, contact, what }: Touch, { role, cell, object }: Piece): boolean {
  if (other || contact || role !== 'sensor') return false;
  return what.object === object && what.cell?.column === cell?.column && what.cell?.row === cell?.row;
}
