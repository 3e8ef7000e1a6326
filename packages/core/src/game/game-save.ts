import { record, refuse } from '../checks/arguments.js';
import { TileprismError } from '../checks/error.js';
import type { Actor } from '../world/actor.js';
import { count, eachOf, orDamaged, text } from '../world/snapshot/checks.js';
import type { Snapshot } from '../world/snapshot/model/format.js';

declare const structuredClone: <Value>(value: Value) => Value;

export const GAME_VERSION = 1;

/** The state of a whole game. It holds only what JSON can, and shares nothing with the game. */
export interface GameSave {
  /** Of the format, which is now 1. Every release opens the saves of those before it. */
  gameVersion: number;
  /** Each map that has been visited. The hero is on the first. To follow a map that you have renamed, change its `name`. */
  maps: [present: VisitedMap, ...others: VisitedMap[]];
}

/** One map's part of a {@link GameSave}. */
export interface VisitedMap {
  /** What {@link GameOptions.load} is given for it. */
  name: string;
  /** Its state when it was left or saved. */
  snapshot: Snapshot;
}

export function copyOf<Saved extends GameSave | VisitedMap>(saved: Saved): Saved {
  return structuredClone(saved);
}

/** Has the saved hero restored into the game's own, even if an update of the game has changed his kind or size. */
export function adoptHero(snapshot: Snapshot, hero: Actor, { width, height }: Pick<Actor, 'width' | 'height'>): void {
  const { actors } = snapshot;
  const saved = Array.isArray(actors) ? actors.find((actor) => actor?.id === hero.id) : undefined;
  if (!saved) return;
  saved.kind = hero.kind;
  Object.assign(saved.spawnSize ?? saved, { width, height });
}

/** A checked copy. `save` may be anything. Each snapshot is checked in full only against its map. */
export function readGameSave(save: GameSave): GameSave {
  if (typeof save === 'string') refuse('A saved game', 'an object, as JSON.parse gives', save);
  if (record('A saved game', save).gameVersion === undefined) {
    throw new TileprismError(
      'invalid-argument',
      'This is not what game.save() gives. A snapshot goes to world.restore.',
    );
  }
  const version = orDamaged(() => count('gameVersion', save.gameVersion, 1));
  if (version > GAME_VERSION) {
    const problem = `The saved game is of version ${version}, and this release of Tileprism reads up to ${GAME_VERSION}.`;
    throw new TileprismError('unsupported', `${problem} Update Tileprism.`);
  }
  return orDamaged(() => {
    const names = new Set<string>();
    eachOf('maps', save.maps, ({ name, snapshot }) => {
      if (names.has(text('name', name))) refuse('name', 'that of no other map', name);
      names.add(name);
      count('snapshot.version', record('snapshot', snapshot).version, 1);
    });
    if (names.size === 0) refuse('maps', 'a list of one or more maps', save.maps);
    return copyOf(save);
  });
}
