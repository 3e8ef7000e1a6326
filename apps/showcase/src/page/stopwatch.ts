import type { World } from '@tileprism/core';

/** Times a game by its world's clock. */
export class Stopwatch {
  readonly #world: World;
  #startedAt = 0;
  #stoppedAt: number | undefined;

  constructor(world: World) {
    this.#world = world;
  }

  get isStopped(): boolean {
    return this.#stoppedAt !== undefined;
  }

  /** From the start until now, or until it was stopped. */
  get seconds(): number {
    return (this.#stoppedAt ?? this.#world.time) - this.#startedAt;
  }

  restart(): void {
    this.#startedAt = this.#world.time;
    this.#stoppedAt = undefined;
  }

  stop(): void {
    this.#stoppedAt = this.#world.time;
  }
}
