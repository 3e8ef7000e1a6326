import type { Body } from '../collision/body.js';
import { actorOf } from './actor-of.js';
import type { Actor } from './actor.js';
import { lazySlice } from './lazy-slice.js';

/** A list is copied this many times between two ticks before slices of it are given out instead. */
const MOST_COPIES = 16;

/** The actors of a world, in the order of their ids. */
export class ActorList {
  nextId = 1;
  /** Removal replaces these lists and never shifts them, so a loop over one may remove as it goes. */
  #actors: Actor[] = [];
  #bodies: Body[] = [];
  /** How many have been removed since `actors` was last read, and the last of them. */
  #removals = 0;
  #lastRemoved: Actor | undefined;
  #holdsRemovedBodies = false;
  #copies = 0;
  /** Stands for `#actors` while a game empties the world from either end and reads the list after each removal. */
  #slice: { start: number; end: number; actors: readonly Actor[] } | undefined;

  get actors(): readonly Actor[] {
    if (this.#removals > 0) this.#dropRemovedActors();
    return this.#slice?.actors ?? this.#actors;
  }

  /** Each tick reads this. */
  get bodies(): readonly Body[] {
    if (this.#holdsRemovedBodies) {
      this.#bodies = this.#bodies.filter((body) => !body.removed);
      this.#holdsRemovedBodies = false;
      this.#copies = 0;
      this.#endSlice();
    }
    return this.#bodies;
  }

  /** Gives a body the next id. */
  add(body: Body): void {
    body.id = this.nextId++;
    this.#endSlice();
    this.#actors.push(actorOf(body));
    this.#bodies.push(body);
  }

  /** Call when a body is marked as removed. */
  noteRemoval(body: Body): void {
    this.#removals++;
    this.#lastRemoved = actorOf(body);
    this.#holdsRemovedBodies = true;
  }

  /** Replaces all the bodies. The new ones must be in the order of their ids. */
  replace(bodies: Body[]): void {
    this.#bodies = bodies;
    this.#actors = bodies.map(actorOf);
    this.#slice = undefined;
    this.#removals = 0;
    this.#holdsRemovedBodies = false;
  }

  find(id: number): Body | undefined {
    const body = this.#bodies[indexOfId(this.#bodies, id)];
    return body?.id === id && !body.removed ? body : undefined;
  }

  #dropRemovedActors(): void {
    const only = this.#removals === 1 ? this.#lastRemoved : undefined;
    const actors = this.#actors;
    let start = this.#slice?.start ?? 0;
    let end = this.#slice?.end ?? actors.length;
    this.#removals = 0;
    this.#lastRemoved = undefined;
    if (this.#copies >= MOST_COPIES && (only === actors[start] || only === actors[end - 1])) {
      if (only === actors[start]) start++;
      else end--;
      this.#slice = { start, end, actors: lazySlice(actors, start, end) };
      return;
    }
    this.#copies++;
    // A plain copy is many times as fast as a filter.
    this.#actors =
      only && !this.#slice ? actors.toSpliced(indexOfId(actors, only.id), 1) : actors.filter(({ removed }) => !removed);
    this.#slice = undefined;
  }

  #endSlice(): void {
    if (this.#slice) this.#actors = this.#actors.slice(this.#slice.start, this.#slice.end);
    this.#slice = undefined;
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
