import type { Body } from '../collision/body.js';
import { actorOf } from './actor-of.js';
import type { Actor } from './actor.js';

/** The actors of a world, in the order of their ids. */
export class ActorList {
  nextId = 1;
  /** Removal replaces these lists and never shifts them, so a loop over one may remove as it goes. */
  #actors: Actor[] = [];
  #bodies: Body[] = [];
  #holdsRemoved = false;

  get actors(): readonly Actor[] {
    this.#dropRemoved();
    return this.#actors;
  }

  get bodies(): readonly Body[] {
    this.#dropRemoved();
    return this.#bodies;
  }

  /** Gives a body the next id. */
  add(body: Body): void {
    body.id = this.nextId++;
    this.#actors.push(actorOf(body));
    this.#bodies.push(body);
  }

  /** Call when a body is marked as removed. */
  noteRemoval(): void {
    this.#holdsRemoved = true;
  }

  /** Replaces all the bodies. The new ones must be in the order of their ids. */
  replace(bodies: Body[]): void {
    this.#bodies = bodies;
    this.#actors = bodies.map(actorOf);
    this.#holdsRemoved = false;
  }

  find(id: number): Body | undefined {
    const bodies = this.#bodies;
    let first = 0;
    for (let end = bodies.length; first < end;) {
      const middle = (first + end) >> 1;
      if (bodies[middle]!.id < id) first = middle + 1;
      else end = middle;
    }
    const body = bodies[first];
    return body?.id === id && !body.removed ? body : undefined;
  }

  #dropRemoved(): void {
    if (this.#holdsRemoved) this.replace(this.#bodies.filter((body) => !body.removed));
  }
}
