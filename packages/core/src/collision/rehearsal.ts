import type { Body } from './body.js';
import type { Crowd } from './crowd.js';

/** Lets moves be made and then taken back. One rehearsal may hold another. */
export class Rehearsal {
  readonly #crowd: Crowd;
  /** Reused. Each body that was moved, and the x and y that it had. */
  readonly #bodies: Body[] = [];
  readonly #places: number[] = [0.5];
  #count = 0;
  #depth = 0;

  constructor(crowd: Crowd) {
    this.#crowd = crowd;
  }

  get isUnderWay(): boolean {
    return this.#depth > 0;
  }

  /** Returns what `undo` takes. */
  begin(): number {
    this.#depth++;
    return this.#count;
  }

  /** Call before a body's position changes. */
  note(body: Body): void {
    if (this.#depth === 0) return;
    this.#places[2 * this.#count] = body.x;
    this.#places[2 * this.#count + 1] = body.y;
    this.#bodies[this.#count++] = body;
  }

  undo(mark: number): void {
    this.#depth--;
    while (this.#count > mark) {
      const body = this.#bodies[--this.#count]!;
      body.x = this.#places[2 * this.#count]!;
      body.y = this.#places[2 * this.#count + 1]!;
      this.#crowd.update(body);
    }
  }
}
