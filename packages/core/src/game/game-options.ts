import { callable, oneOf, record, refuse } from '../checks/arguments.js';
import { optionCheck } from '../checks/option-check.js';
import type { MapObject } from '../map/object-layer.js';
import type { TileMap } from '../map/tile-map.js';
import type { Actor } from '../world/actor.js';
import type { ActorOptions } from '../world/actor-options.js';
import type { RestoreReport } from '../world/snapshot/model/report.js';
import { MAP_MATCHES, type MapMatch } from '../world/snapshot/update/identity.js';
import type { WorldOptions } from '../world/world.js';
import type { Entrance } from './entrance.js';
import type { Game } from './game.js';

/** The options of {@link Game.start}. All its maps share the world's `gravity`, `gravityZ` and `edges`. */
export interface GameOptions<Data extends object = object> extends WorldOptions {
  /** The name of the first map. */
  readonly map: string;
  /** Where on it the hero begins. By default where `findStart` says. */
  readonly at?: Entrance;
  /**
   * Gives the map that has a name. It is called at each visit, and may give a new `TileMap` or one that it has kept.
   *
   * It may give a {@link StreamedMap}. One that never settles holds up every later travel and restore, so give
   * `loadMap` a `signal`. In a page, await `loadMapImages(map)` too, or views are blank until the images arrive.
   */
  readonly load: (name: string) => TileMap | Promise<TileMap>;
  /** What `world.spawn` takes, but for the place. */
  readonly hero: Omit<ActorOptions<Data>, 'x' | 'y' | 'z'>;
  /**
   * Spawns the actor that an object stands for, if any, with `game.spawn`. It is called once in a game for each object:
   * at the first visit to its map, or when an update of the map has added it.
   */
  readonly populate?: (object: MapObject, game: Game<Data>) => void;
  /**
   * Gives an actor what a save cannot hold, by its `kind` and `data`: its behaviour, sprite, response function and
   * listeners. It is called for each actor, the hero too, that is spawned by the game, comes through a door, is
   * returned to or is restored. Listeners that it adds replace those that the actor had, except those that the hero was
   * given elsewhere. An actor that had a behaviour, and gets none from this, fails the travel.
   */
  readonly equip?: (actor: Actor, game: Game<Data>) => void;
  /**
   * Called when all are in place on a map: at the start, after a door and after a restore. Start the music here, or
   * read what an update of the map has changed.
   */
  readonly arrive?: (game: Game<Data>, report: RestoreReport) => void;
  /** Which versions of a map its saved state opens on. `'any'` by default, as the name says which map it is. */
  readonly match?: MapMatch;
}

const checkNames = /* @__PURE__ */ optionCheck<GameOptions>({
  map: true,
  at: true,
  load: true,
  hero: true,
  populate: true,
  equip: true,
  arrive: true,
  match: true,
  gravity: true,
  gravityZ: true,
  edges: true,
  seed: true,
});

export function checkGameOptions<Data extends object>(options: GameOptions<Data>): void {
  const { load, hero, populate, equip, arrive, match = 'any' } = checkNames("A game's options", options);
  callable('load', load);
  record('hero', hero);
  for (const axis of ['x', 'y', 'z']) {
    const value: unknown = Reflect.get(hero, axis);
    if (value !== undefined) refuse(`hero.${axis}`, 'left out, as the option "at" says where he begins', value);
  }
  oneOf('match', match, MAP_MATCHES);
  for (const [name, hook] of Object.entries({ populate, equip, arrive })) if (hook !== undefined) callable(name, hook);
}
