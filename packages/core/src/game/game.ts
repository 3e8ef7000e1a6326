import { refuse } from '../checks/arguments.js';
import { optionCheck } from '../checks/option-check.js';
import type { MapObject } from '../map/object-layer.js';
import { type TileMap, checkMap } from '../map/tile-map.js';
import type { ActorOptions } from '../world/actor-options.js';
import { type Actor, actorInternals, checkActor } from '../world/actor.js';
import type { Snapshot } from '../world/snapshot/model/format.js';
import type { RestoreReport } from '../world/snapshot/model/report.js';
import { lastingListeners, replaceableListenersOf } from '../world/snapshot/revive.js';
import { World } from '../world/world.js';
import { type Entrance, checkEntrance, placeTravellers } from './entrance.js';
import { type GameOptions, checkGameOptions } from './game-options.js';
import { GAME_VERSION, type GameSave, adoptHero, copyOf, readGameSave } from './game-save.js';
import { isStreamed, loadEntrance, loadSurroundings, makeObjectsNew } from './streamed-maps.js';
import { dismissViewers, endTouches, keepOnly, withoutTravellers } from './travellers.js';

/** The options of {@link Game.travel}. */
export interface TravelOptions {
  /** Actors that go with the hero. The rest wait where they are. */
  readonly with?: readonly Actor[];
}

const checkTravelOptions = /* @__PURE__ */ optionCheck<TravelOptions>({ with: true });

/** Each map as it was when a game first had it. A map that `load` has kept may hold the edits of an earlier game. */
const untouched = /* @__PURE__ */ new WeakMap<TileMap, Snapshot>();

/**
 * A game of several maps with doors between them. It has one world and one hero, which stay the same objects, so views,
 * cameras and the world's listeners go on from map to map. A map that is left waits as it was.
 *
 * The actors of a map that is returned to are made anew from their saved state, so keep their ids and not the objects.
 *
 * @example
 * const game = await Game.start({
 *   map: 'town',
 *   load: (name) => loadMap(`maps/${name}.tmx`),
 *   hero: { width: 12, height: 12, behaviour: walker({ speed: 90 }), data: { gold: 0 } },
 * });
 * await game.travel('cellar', 'stairs');
 */
export class Game<Data extends object = object> {
  /** The same world on every map. Advance it and give it to views as you would any other. */
  readonly world: World;
  /** The same actor on every map. Keep quests and flags in its `data`. */
  readonly hero: Actor<Data>;
  readonly #options: GameOptions<Data>;
  /** The function that stops each. */
  readonly #heroListenersFromEquip = new WeakSet<() => void>();
  #mapName: string;
  /** The state of each map that has been left, by name. */
  #waiting = new Map<string, Snapshot>();
  #journey: Promise<void> | undefined;
  #leaveStream: (() => void) | undefined;

  /** Loads the first map, and puts the hero and its creatures on it. */
  static async start<Data extends object = object>(options: GameOptions<Data>): Promise<Game<Data>> {
    checkGameOptions(options);
    checkEntrance(options.at);
    const game = new Game(await loadNamed(options, options.map), options);
    await loadEntrance(game.world.map, options.at);
    await game.#undertake(async () => game.#welcome(game.#enter(game.world.map, options.map, options.at, [game.hero])));
    return game;
  }

  private constructor(map: TileMap, options: GameOptions<Data>) {
    const { gravity, gravityZ, edges, seed } = options;
    this.#options = options;
    this.#mapName = options.map;
    this.world = new World(map, { gravity, gravityZ, edges, seed });
    this.hero = this.world.spawn({ ...options.hero, x: 0, y: 0 });
  }

  /** The name of the map that the hero is on. */
  get mapName(): string {
    return this.#mapName;
  }

  /** Whether a `travel` or a `restore` is waiting for its map. The world goes on meanwhile, unless you stop advancing it. */
  get isTravelling(): boolean {
    return this.#journey !== undefined;
  }

  /** Spawns an actor in the world, and gives it to `equip`. */
  spawn<ActorData extends object = object>(options: ActorOptions<ActorData>): Actor<ActorData> {
    const actor = this.world.spawn(options);
    this.#equip(actor);
    return actor;
  }

  /**
   * Takes the hero to a place on a map, with his `data` and heading, at rest and with an empty `memory`. Call it
   * anywhere, as in a listener: it acts between ticks, once the map has loaded. If it rejects, nothing has changed,
   * unless the error is from `arrive` or from a listener at the place of arrival.
   *
   * A call that is made on the way or on arriving does nothing more than wait. So a hero who arrives on a door stays.
   *
   * @param at By default where `findStart` says.
   */
  travel(map: string, at?: Entrance, options: TravelOptions = {}): Promise<void> {
    return (
      this.#journey ??
      this.#undertake(async () => {
        checkEntrance(at);
        const companions = checkTravelOptions("A travel's options", options).with ?? [];
        if (!Array.isArray(companions)) refuse('with', 'a list of actors', companions);
        const party = new Set([this.hero, ...companions.map((actor: Actor) => checkActor('Each of with', actor))]);
        const next = await (map === this.#mapName ? this.world.map : loadNamed(this.#options, map));
        await loadEntrance(next, at);
        // A hero who has died on the way goes nowhere.
        if (this.hero.removed) return;
        const travellers = [...party].filter((actor) => this.world.actor(actor.id) === actor);
        this.#welcome(this.#allOrNothing(() => this.#leaveFor(next, map, at, travellers)));
      })
    );
  }

  /** The state of every map that has been visited, as plain data. Call it between ticks. */
  save(): GameSave {
    const others = Array.from(this.#waiting, ([name, snapshot]) => copyOf({ name, snapshot }));
    return { gameVersion: GAME_VERSION, maps: [{ name: this.#mapName, snapshot: this.world.snapshot() }, ...others] };
  }

  /**
   * Goes back to a save, after any travel that is under way. It loads only the hero's map; each other is fitted to its
   * updates when it is next visited. If it rejects, nothing has changed, unless the error is from `arrive`, or from
   * `populate` for a streamed level that loads afterwards.
   */
  async restore(save: GameSave): Promise<void> {
    const [present, ...others] = readGameSave(save).maps;
    // Whoever began that travel hears if it fails.
    while (this.#journey) await Promise.allSettled([this.#journey]);
    await this.#undertake(async () => {
      const map = await loadNamed(this.#options, present.name);
      adoptHero(present.snapshot, this.hero, this.#options.hero);
      const report = this.#allOrNothing(() => {
        this.#waiting = new Map(others.map(({ name, snapshot }) => [name, snapshot]));
        keepOnly(this.world, this.hero);
        this.#keepHeroListeners();
        // A map that can have no fog was saved with no viewers.
        if (map.grid.stagger) dismissViewers(this.world, [this.hero]);
        const { behaviour, sprite = this.hero.sprite?.sheet, response = 'slide' } = this.#options.hero;
        // Without its behaviour and its sprite, the restore has the hero equipped for the data that was saved.
        this.hero.behaviour = this.hero.sprite = undefined;
        const restored = this.#open(map, present.name, present.snapshot, { behaviour, sprite, response });
        this.#populate(restored.newObjects);
        return restored;
      });
      await loadSurroundings(map, this.hero.middle);
      this.#options.arrive?.(this, report);
    });
  }

  #undertake(journey: () => Promise<void>): Promise<void> {
    // It begins after this returns, so that the game counts as travelling from its first step.
    this.#journey = Promise.resolve()
      .then(journey)
      .finally(() => (this.#journey = undefined));
    return this.#journey;
  }

  #allOrNothing(change: () => RestoreReport): RestoreReport {
    const { world } = this;
    const before = { map: world.map, name: this.#mapName, waiting: new Map(this.#waiting), state: world.snapshot() };
    try {
      return change();
    } catch (error) {
      this.#leaveStream?.();
      keepOnly(world, undefined);
      world.map = before.map;
      world.restore(before.state);
      this.#populate([]);
      this.#mapName = before.name;
      this.#waiting = before.waiting;
      throw error;
    }
  }

  #leaveFor(map: TileMap, name: string, at: Entrance | undefined, travellers: readonly Actor[]): RestoreReport {
    const { world } = this;
    endTouches(world, travellers);
    const going = travellers.filter((actor) => !actor.removed);
    if (name === this.#mapName) {
      this.#setDown(going, at);
      return { mapChanged: false, shift: { x: 0, y: 0 }, moved: [], lost: [], newObjects: [] };
    }
    // Unlike the snapshot itself, a copy lets go of the actors. So a return makes them anew, just as a save does.
    this.#waiting.set(this.#mapName, { ...withoutTravellers(world, going, () => world.snapshot()) });
    return this.#enter(map, name, at, going);
  }

  #enter(map: TileMap, name: string, at: Entrance | undefined, travellers: readonly Actor[]): RestoreReport {
    const { world } = this;
    const left = this.#waiting.get(name);
    this.#waiting.delete(name);
    const report = withoutTravellers(world, travellers, () => {
      keepOnly(world, undefined);
      return this.#open(map, name, left);
    });
    // Creatures come first, so that the travellers are set down clear of them.
    this.#populate(left ? report.newObjects : map.objects);
    this.#setDown(travellers, at);
    return report;
  }

  /**
   * Makes a map the world's, in a saved state or else as it was loaded.
   * @param heroDefaults What the hero is given before `equip`, if he is in that state.
   */
  #open(map: TileMap, name: string, saved: Snapshot | undefined, heroDefaults?: Partial<ActorOptions>): RestoreReport {
    const { world } = this;
    const { gravity, gravityZ, edges } = world;
    this.#leaveStream?.();
    world.map = map;
    const first = untouched.get(map) ?? blankState(world);
    untouched.set(map, first);
    this.#mapName = name;
    return world.restore(saved ?? { ...first, gravity, gravityZ, edges }, {
      match: this.#options.match ?? 'any',
      revive: (actor) => {
        if (actor === this.hero) Object.assign(actor, heroDefaults);
        this.#equip(actor);
      },
    });
  }

  /** A streamed map says for itself which objects are new, level by level. */
  #populate(objects: readonly MapObject[]): void {
    const { map } = this.world;
    const populate = ({ newObjects }: { newObjects: readonly MapObject[] }): void => {
      // The game may remove from the map the objects that it spawns.
      for (const object of newObjects.slice()) this.#options.populate?.(object, this);
    };
    if (!isStreamed(map)) return populate({ newObjects: objects });
    const stops = [map.on('load', populate), map.follow(this.hero)];
    this.#leaveStream = () => stops.splice(0).forEach((stop) => stop());
  }

  #setDown(travellers: readonly Actor[], at: Entrance | undefined): void {
    placeTravellers(this.world, travellers, at);
    for (const actor of travellers) {
      const { behaviour, gravity, cornerCorrection } = actor;
      // Giving it the same behaviour empties its memory, where the places of the old map are.
      Object.assign(actor, { vx: 0, vy: 0, vz: 0, behaviour });
      // The behaviour's start has overwritten what the game had chosen.
      Object.assign(actor, { gravity, cornerCorrection });
      actor.stopImpulse();
      this.#equip(actor);
    }
  }

  /** Begins the overlaps of the place of arrival while the game still counts as travelling. */
  #welcome(report: RestoreReport): void {
    if (!this.hero.removed) this.world.move(this.hero, 0, 0);
    this.#options.arrive?.(this, report);
  }

  #equip(actor: Actor): void {
    if (actor === this.hero) this.#keepHeroListeners();
    const old = replaceableListenersOf(actor);
    try {
      this.#options.equip?.(actor, this);
    } finally {
      const added = replaceableListenersOf(actor).filter((stop) => !old.includes(stop));
      if (actor === this.hero) for (const stop of added) this.#heroListenersFromEquip.add(stop);
      if (added.length > 0) for (const stop of old) stop();
    }
  }

  /** The hero outlasts doors and restores, and so do the listeners that `equip` would not give him again. */
  #keepHeroListeners(): void {
    for (const stop of actorInternals.listenersOf(this.hero)) {
      if (!this.#heroListenersFromEquip.has(stop)) lastingListeners.add(stop);
    }
  }
}

/** The state of a world's map, with nothing that the world has put on it. */
function blankState(world: World): Snapshot {
  const state = world.snapshot();
  if (isStreamed(world.map)) makeObjectsNew(state);
  return { ...state, actors: [], removedActors: [], touches: [], doors: undefined, fogs: undefined };
}

async function loadNamed({ load }: Pick<GameOptions, 'load'>, name: string): Promise<TileMap> {
  if (typeof name !== 'string') refuse("A map's name", 'a string', name);
  return checkMap(await load(name));
}
