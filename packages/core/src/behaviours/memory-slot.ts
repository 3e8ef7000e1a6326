import type { Actor } from '../world/actor.js';
import type { PlainRecord } from '../world/plain-data.js';

/**
 * One behaviour's typed state in `actor.memory`. It uses a single key, so a behaviour that wraps this one can use the
 * others.
 */
export class MemorySlot<State extends PlainRecord> {
  readonly #name: string;
  readonly #create: () => State;

  constructor(name: string, create: () => State) {
    this.#name = name;
    this.#create = create;
  }

  /** The actor's state, which is made when first asked for. */
  of(actor: Actor): State {
    return this.peek(actor) ?? (actor.memory[this.#name] = this.#create());
  }

  peek(actor: Actor): State | undefined {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Only `of` writes under this name.
    return actor.memory[this.#name] as State | undefined;
  }
}
