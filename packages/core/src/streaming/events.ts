import { callable, oneOf } from '../checks/arguments.js';
import type { Level } from '../map/level.js';
import type { MapObject } from '../map/object-layer.js';
import type { Loss } from '../world/snapshot/model/report.js';

/** A level that has come in. */
export interface LevelArrival {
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
  readonly level: Level;
}

/** A try at loading a level that has failed. */
export interface LevelFailure {
  readonly level: Level;
  readonly error: unknown;
  /** How many have failed in a row, this one included. */
  readonly tries: number;
}

export interface LevelEvents {
  readonly load: LevelArrival;
  readonly unload: LevelDeparture;
  readonly error: LevelFailure;
}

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
