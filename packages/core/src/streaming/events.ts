import { callable, oneOf } from '../checks/arguments.js';
import type { Level } from '../map/level.js';
import type { MapObject } from '../map/object-layer.js';
import type { Loss } from '../world/snapshot/model/report.js';

/** A level that has been loaded. */
export interface LevelArrival {
  /** Which level has been loaded. */
  readonly level: Level;
  /** Whether it is the level's first arrival in this game, counting the game that a snapshot has restored. */
  readonly isFirst: boolean;
  /** Its objects, in world coordinates, less those that the game has changed or removed. */
  readonly objects: readonly MapObject[];
  /**
   * Those that the game has not heard of: all of them the first time, and later only those that an update has added.
   * Actors outlast their level's absence, so spawn creatures from these.
   */
  readonly newObjects: readonly MapObject[];
  /** The saved edits for which an update of the level has left no place. */
  readonly lost: readonly Loss[];
}

/** A level that is about to leave. Its cells and objects are still there. */
export interface LevelDeparture {
  /** Which level is leaving. */
  readonly level: Level;
}

/**
 * A try at loading a level that has failed. The level is named in `map.warnings`, and is tried again after 30 ticks and
 * then less often.
 */
export interface LevelFailure {
  /** Which level has failed. */
  readonly level: Level;
  /** What the load threw. */
  readonly error: unknown;
  /** How many have failed in a row, this one included. */
  readonly tries: number;
}

/** What can happen to the levels of a {@link StreamedMap}, and what a listener learns of it. */
export interface LevelEvents {
  /** A level has been loaded. */
  readonly load: LevelArrival;
  /** A level is about to leave. */
  readonly unload: LevelDeparture;
  /** A level has failed to load. */
  readonly error: LevelFailure;
}

/** Hears of one of the {@link LevelEvents}. See {@link StreamedMap.on}. */
export type LevelListener<Type extends keyof LevelEvents> = (event: LevelEvents[Type]) => void;

/** The listeners of one streamed map. One that throws stops no other, and leaves the map in order. */
export class LevelListeners {
  readonly #byType: { readonly [Type in keyof LevelEvents]: Set<LevelListener<Type>> } = {
    load: new Set(),
    unload: new Set(),
    error: new Set(),
  };

  add<Type extends keyof LevelEvents>(type: Type, listener: LevelListener<Type>): () => void {
    oneOf('type', type, ['load', 'unload', 'error']);
    const listeners = this.#byType[type].add(callable('listener', listener));
    return () => void listeners.delete(listener);
  }

  has(type: keyof LevelEvents): boolean {
    return this.#byType[type].size > 0;
  }

  /** What they throw is added to `thrown`. */
  tell<Type extends keyof LevelEvents>(type: Type, event: LevelEvents[Type], thrown: unknown[]): void {
    for (const listener of Array.from(this.#byType[type])) {
      try {
        listener(event);
      } catch (error) {
        thrown.push(error);
      }
    }
  }
}
