import { hashOfText, savedChecksumOf } from '../map/checksum.js';
import type { MapObject } from '../map/object-layer.js';
import type { Loss } from '../world/snapshot/model/report.js';
import type { LevelArrival, LevelEvents, LevelListener, LevelListeners } from './events.js';
import { inOrder } from './level-index.js';
import { type LevelSlot, hasChangedSince } from './level-slot.js';
import type { WorldObjects } from './world-objects.js';

/** Tells a game of the levels that have come in. An object counts as new until some listener has been offered it. */
export class Arrivals {
  /** The levels that are in, in another version than the game last saw, and may have put walls where actors are. */
  readonly updated = new Set<LevelSlot>();
  /** Is called before listeners hear of an arrival, and what it returns afterwards. */
  watchTelling: () => (() => void)[] = () => [];
  readonly #listeners: LevelListeners;
  readonly #objects: WorldObjects;
  /** Each level that is in is in one of these two. */
  readonly #untold = new Map<LevelSlot, readonly Loss[]>();
  readonly #told = new Map<LevelSlot, LevelArrival>();

  constructor(listeners: LevelListeners, objects: WorldObjects) {
    this.#listeners = listeners;
    this.#objects = objects;
  }

  get hasNews(): boolean {
    return this.#untold.size > 0 && this.#listeners.has('load');
  }

  /** A `load` listener hears at once of the levels that are in. If that throws, it is not kept, as nobody could stop it. */
  listen<Type extends keyof LevelEvents>(type: Type, listener: LevelListener<Type>): () => void {
    const stop = this.#listeners.add(type, listener);
    const told = [...this.#told.values()];
    const past: { [Each in keyof LevelEvents]: LevelEvents[Each][] } = { load: told, unload: [], error: [] };
    const thrown: unknown[] = [];
    try {
      this.#telling(() => past[type].forEach((event) => listener(event)));
      if (type === 'load') this.tell(thrown);
      if (thrown.length > 0) throw thrown[0];
      return stop;
    } catch (error) {
      stop();
      throw error;
    }
  }

  /** Call when a level has come in. */
  note(slot: LevelSlot, lost: readonly Loss[]): void {
    const state = slot.state!;
    if (hasChangedSince(slot, state.visit)) this.updated.add(slot);
    state.visit = { ...state.visit, checksum: savedChecksumOf(slot.content!.source) };
    this.#told.delete(slot);
    this.#untold.set(slot, lost);
  }

  /** Call for each level that is in after a restore. Listeners hear again of one that has news for the restored game. */
  review(slot: LevelSlot): void {
    this.note(slot, []);
    // The restore itself frees the actors of the levels that are in.
    this.updated.delete(slot);
    const arrival = this.#describe(slot, []);
    if (arrival.isFirst || arrival.newObjects.length > 0) return;
    this.#untold.delete(slot);
    this.#told.set(slot, arrival);
  }

  forget(slot: LevelSlot): void {
    for (const table of [this.updated, this.#untold, this.#told]) table.delete(slot);
  }

  /** What listeners throw is added to `thrown`. */
  tell(thrown: unknown[]): void {
    if (!this.hasNews) return;
    for (const slot of [...this.#untold.keys()].toSorted(inOrder)) {
      const lost = this.#untold.get(slot);
      // A listener may have stopped listening, or restored a snapshot.
      if (!lost || !this.hasNews) continue;
      const arrival = this.#describe(slot, lost);
      const objects = Array.from(slot.content!.objects.values(), ({ object }) => hashOf(object)).join();
      slot.state!.visit = { ...slot.state!.visit!, objects };
      this.#untold.delete(slot);
      this.#told.set(slot, arrival);
      this.#telling(() => this.#listeners.tell('load', arrival, thrown));
    }
  }

  #describe(slot: LevelSlot, lost: readonly Loss[]): LevelArrival {
    const heard = slot.state!.visit!.objects;
    const known = new Set(heard?.split(','));
    const objects = this.#objects.originalsOf(slot);
    const newObjects = objects.filter((object) => !known.has(hashOf(object)));
    return { level: slot.level, isFirst: heard === undefined, objects, newObjects, lost };
  }

  #telling(tell: () => void): void {
    const watchers = this.watchTelling();
    try {
      tell();
    } finally {
      for (const end of watchers) end();
    }
  }
}

function hashOf({ iid }: MapObject): string {
  return hashOfText(iid!).toString(36);
}
