import { vi } from 'vitest';
import type { Body } from '../../packages/core/src/collision/body.js';
import { MoveRecord, type MoveTrace } from '../../packages/core/src/collision/move-record.js';
import type { Actor, Contact, Occupant, Point, Rect } from '../../packages/core/src/index.js';
import { contactsOf } from '../../packages/core/src/world/contact.js';
import { Touches } from '../../packages/core/src/world/touches.js';
import { collisionMapOf } from '../../packages/core/src/world/world.js';
import { type Outline, inset, outlineOf, timeTo } from './brute-force.js';
import { type Scene, TOLERANCE } from './random-scene.js';
import { actorOf } from '../../packages/core/src/world/actor-of.js';

const { follow } = Object.getOwnPropertyDescriptors(Touches.prototype);
const WALL_TILE = 1;
/** In pixels: actors this close have no room between them. */
const JAM_GAP = 1e-3;

/** Checks what a world reports against the ways that its actors really went, by brute force. */
export class ContactWitness {
  contacts = 0;
  squashes = 0;
  readonly #scene: Scene;
  /** Whether each edited cell is now a wall. */
  readonly #edits = new Map<string, boolean>();
  /** The boxes that each actor has had during the present tick or move. */
  readonly #boxes = new Map<Actor, Rect[]>();
  /** Who has met which actor during it. */
  readonly #met: [Actor, Actor][] = [];
  /** For each kinematic actor that was stopped during it, the actors that it then touched, directly or through others. */
  readonly #jams = new Map<Actor, Set<Actor>>();
  /** The kinematic actors that could not move at all during it, and have squashed nobody yet. */
  readonly #halted = new Set<Actor>();
  /** The contacts between actors that have begun and not ended. */
  readonly #open = new Map<string, [Actor, Actor]>();

  constructor(scene: Scene) {
    this.#scene = scene;
    const see = (body: Body, trace: MoveTrace) => this.#seeMove(actorOf(body), trace);
    vi.restoreAllMocks();
    vi.spyOn(Touches.prototype, 'follow').mockImplementation(function (this: Touches, body, trace) {
      see(body, trace);
      follow.value!.call(this, body, trace);
    });
    const { world } = scene;
    world.on('contact', (actor, { actor: other }) => {
      if (!other) return;
      if (!this.#haveMet(actor, other)) throw new Error(`Actor ${actor.id} was told of ${other.id}, but never met it.`);
      this.#open.set(`${actor.id} ${other.id}`, [actor, other]);
    });
    world.on('separate', (actor, { actor: other }) => void this.#open.delete(`${actor.id} ${other?.id}`));
    world.on('squash', (actor, { actor: solid }) => {
      this.squashes++;
      this.#halted.delete(solid!);
      if (!this.#jams.get(solid!)?.has(actor)) throw new Error(`Actor ${solid!.id} squashed ${actor.id} from afar.`);
    });
  }

  edit(column: number, row: number, isWall: boolean): void {
    this.#scene.world.map.layer('tiles').set(column, row, isWall ? WALL_TILE : 0);
    this.#edits.set(`${column} ${row}`, isWall);
  }

  /** Call before each tick, and each move between ticks. */
  beginRound(): void {
    this.#boxes.clear();
    this.#met.length = 0;
    this.#jams.clear();
    this.#halted.clear();
  }

  /** Call after each tick. A contact may outlast it only if the two met in it, or still touch. */
  endTick(): void {
    for (const { id, vx, vy } of this.#halted) {
      if (Math.hypot(vx, vy) > JAM_GAP) throw new Error(`Actor ${id} has no room, and squashed nobody.`);
    }
    for (const [actor, other] of this.#open.values()) {
      if (this.#haveMet(actor, other) || this.#touches(actor, actor, [outlineOf(other)])) continue;
      throw new Error(`Actors ${actor.id} and ${other.id} have parted, and were not told.`);
    }
  }

  #seeMove(actor: Actor, trace: MoveTrace): void {
    const { points, length, hits } = trace;
    const { width, height } = actor;
    const turns = Array.from({ length: length / 2 }, (_, at) => ({
      x: points[2 * at]!,
      y: points[2 * at + 1]!,
      width,
      height,
    }));
    this.#boxes.set(actor, [...(this.#boxes.get(actor) ?? []), ...turns]);
    if (actor.kinematic && trace instanceof MoveRecord && Object.values(trace.blocked).includes(true)) {
      this.#jams.set(actor, this.#jamAt(actor));
      if (turns.every(({ x, y }) => x === points[0] && y === points[1])) this.#halted.add(actor);
    }
    let time = 0;
    for (const contact of contactsOf(hits, collisionMapOf(this.#scene.world))) {
      this.contacts++;
      if (contact.time < time - TOLERANCE) throw new Error(`The contacts of actor ${actor.id} are out of order.`);
      ({ time } = contact);
      if (contact.actor) this.#met.push([actor, contact.actor]);
      const outlines = this.#outlinesOf(contact);
      if (turns.some((box, at) => this.#touches(box, turns[at + 1] ?? box, outlines))) continue;
      throw new Error(`Actor ${actor.id} never touched ${describeContact(contact)}: ${JSON.stringify(turns)}`);
    }
  }

  /** An actor that was pushed is met at a place that it has left by the end of its pusher's move. */
  #outlinesOf({ actor, cell, object }: Occupant): Outline[] {
    const { world, solids, platforms } = this.#scene;
    if (actor) return [actor, ...(this.#boxes.get(actor) ?? [])].map(outlineOf);
    if (cell) {
      const square = outlineOf({ x: cell.column * 16, y: cell.row * 16, width: 16, height: 16 });
      const isWall = this.#edits.get(`${cell.column} ${cell.row}`);
      if (isWall !== undefined) return isWall ? [square] : [];
      if (world.map.traitsAt(cell.column, cell.row).ladder) return [square];
    }
    return [...solids, ...platforms]
      .filter((it) => it.object === object && it.cell?.column === cell?.column && it.cell?.row === cell?.row)
      .map(({ outline }) => outline);
  }

  #touches(box: Rect, goal: Point, outlines: readonly Outline[]): boolean {
    const grown = inset(box, -TOLERANCE);
    return this.#scene
      .repeat(outlines.map((outline) => ({ outline })))
      .some(({ outline }) => timeTo(outline, grown, goal.x - box.x, goal.y - box.y) <= 1);
  }

  #haveMet(one: Actor, other: Actor): boolean {
    return this.#met.some((pair) => pair.includes(one) && pair.includes(other));
  }

  #jamAt(solid: Actor): Set<Actor> {
    const jam = new Set([solid]);
    for (const one of jam) {
      for (const other of this.#scene.world.actors) {
        if (!jam.has(other) && this.#touches(one, one, [outlineOf(inset(other, -JAM_GAP))])) jam.add(other);
      }
    }
    return jam;
  }
}

function describeContact({ actor, cell, object, normal }: Contact): string {
  return JSON.stringify({ actor: actor?.id, cell, object: object?.id, normal });
}
