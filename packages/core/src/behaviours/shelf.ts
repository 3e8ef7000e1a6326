import type { Actor } from '../world/actor.js';
import type { PlainRecord } from '../world/plain-data.js';

/** One behaviour's part of each actor's memory. Under a name of its own, it leaves the rest to a behaviour that wraps it. */
export class Shelf<State extends PlainRecord> {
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
