import type { Body } from '../collision/body.js';
import { actorOf } from './actor-of.js';
import type { Actor } from './actor.js';

/** The actors of a world, in the order of their ids. */
export class ActorList {
  nextId = 1;
  /** Removal replaces these lists and never shifts them, so a loop over one may remove as it goes. */
  #actors: Actor[] = [];
  #bodies: Body[] = [];
  /** The bodies that have been removed since `actors` was last read. */
  readonly #removedActors: Body[] = [];
  #holdsRemovedBodies = false;

  get actors(): readonly Actor[] {
    const removed = this.#removedActors;
    if (removed.length === 0) return this.#actors;
    // A game may read the list after each removal, and a plain copy is many times as fast as a filter.
    this.#actors =
      removed.length === 1
        ? this.#actors.toSpliced(indexOfId(this.#actors, removed[0]!.id), 1)
        : this.#actors.filter((actor) => !actor.removed);
    removed.length = 0;
    return this.#actors;
  }

  get bodies(): readonly Body[] {
    if (this.#holdsRemovedBodies) this.#bodies = this.#bodies.filter((body) => !body.removed);
    this.#holdsRemovedBodies = false;
    return this.#bodies;
  }

  /** Gives a body the next id. */
  add(body: Body): void {
    body.id = this.nextId++;
    this.#actors.push(actorOf(body));
    this.#bodies.push(body);
  }

  /** Call when a body is marked as removed. */
  noteRemoval(body: Body): void {
    this.#removedActors.push(body);
    this.#holdsRemovedBodies = true;
  }

  /** Replaces all the bodies. The new ones must be in the order of their ids. */
  replace(bodies: Body[]): void {
    this.#bodies = bodies;
    this.#actors = bodies.map(actorOf);
    this.#removedActors.length = 0;
    this.#holdsRemovedBodies = false;
  }

  find(id: number): Body | undefined {
    const body = this.#bodies[indexOfId(this.#bodies, id)];
    return body?.id === id && !body.removed ? body : undefined;
  }
}

/** Where an id is, or would be, in a list that is in the order of its ids. */
function indexOfId(list: readonly { readonly id: number }[], id: number): number {
  let first = 0;
  for (let end = list.length; first < end;) {
    const middle = (first + end) >> 1;
    if (list[middle]!.id < id) first = middle + 1;
    else end = middle;
  }
  return first;
}
