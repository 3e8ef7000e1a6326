import { type Client, type InputAPI, Room, type RoomException, ServerError } from '@colyseus/core';
import { type Actor, type Place, TileprismError, World } from '@tileprism/core';
import { TICKS_PER_SECOND, MapJournal, partsOf, refuse, streamOf, versionOf } from '@tileprism/core/internal';
import { attempt } from '../protocol/attempt.js';
import { CLOSE_CODES, OTHER_MAP, TICKS_PER_PATCH, VERSION_OPTION } from '../protocol/constants.js';
import { type Input, IntentCodec, type IntentFields } from '../protocol/intents.js';
import { Seat, WorldState } from '../protocol/state.js';
import { ActorIndex } from './actor-index.js';
import { AreaOfInterest, type Surroundings } from './area-of-interest.js';
import { forgetRemoved } from './forget-removed.js';
import { Player } from './player.js';
import { Replicas, enlargeBuffers } from './replicas.js';
import { mayReconnect, watchClient } from './watch-client.js';

/** What a client passed as `options` to `joinWorld`. It may be anything, so check each value. */
export type ClientOptions = Readonly<Record<string, unknown>>;

/**
 * A Colyseus room that runs one {@link World} at 60 ticks a second, and has the last word on it. Write `createWorld` and
 * `createHero`. If you override one of Colyseus's own methods, such as `onJoin` or `onLeave`, call `super`'s too.
 *
 * Clients send one intent a tick. A client is disconnected for a frame that is malformed, of over 4 kB or of a type that
 * the room has no handler for, and for sending more than 120 frames a second, or 360 at once. To dismiss a player
 * yourself, call `client.leave()`. What the game's code throws is logged, and the room goes on.
 *
 * @typeParam Hero The type of the players' actors, such as `Actor<{ score: number }>`.
 */
export abstract class WorldRoom<Hero extends Actor = Actor> extends Room {
  /** The fields of actors' `data` that nearby players are sent. All others stay on the server. At most 65,536 characters of JSON an actor. */
  publicData: readonly string[] = [];
  /** The fields of a hero's `data` that its own player is sent besides, such as an inventory. */
  ownerData: readonly string[] = [];
  /** What players may put in `hero.intent` besides `x`, `y`, `turn` and `jump`. */
  intents: IntentFields = {};
  /** Whether a client's `hero.turn(angle)` counts, which lets a player face any way at once. `false` by default. */
  mouseLook = false;
  /**
   * How far from its hero a player is told of things, in pixels. 24 cells by default. An actor stays in view until it is
   * a cell further off. Doors go by the square round that circle, and changes to the map by the 8 × 8 cells that it touches.
   */
  viewDistance: number | undefined;
  /** How long the hero of a dropped player stands waiting, in seconds. 30 by default. */
  reconnectSeconds = 30;
  /** When the room is full, `joinWorld` opens another. 100 by default. */
  override maxClients = 100;

  readonly #players = new Map<string, Player<Hero>>();
  readonly #sessions = new WeakMap<Actor, string>();
  readonly #state = new WorldState();
  #running: Running | undefined;

  /** The room's world, once `createWorld` has returned it. */
  get world(): World {
    return this.#parts.world;
  }

  /** The actors of the players, the dropped ones included. */
  get heroes(): Hero[] {
    return Array.from(this.#players.values(), ({ hero }) => hero);
  }

  /**
   * Makes the room's world. Load a map for each room, as edits are made to the map itself. It cannot be a streamed one.
   * Assigning another map to the world later closes the room, and its players are told that the map has changed.
   */
  abstract createWorld(options: ClientOptions): World | Promise<World>;

  /** Spawns a player's actor, on joining and again whenever the game removes it. Load a profile in `onAuth`. */
  abstract createHero(client: Client, options: ClientOptions): Hero;

  /** Runs the game's rules before each tick, once every hero has its intent. */
  onTick?(): void;

  /** Whether a player is told of an actor that is near enough. Write it to hide those behind walls, or traps. If it throws, the actor is hidden. */
  sees?(hero: Actor, actor: Actor): boolean;

  /** A client's actor, until `onLeave` has run. */
  heroOf({ sessionId }: Pick<Client, 'sessionId'>): Hero | undefined {
    return this.#players.get(sessionId)?.hero;
  }

  /**
   * Where a player saw an actor when choosing the hero's present intent, at most half a second ago. Judge shots and blows
   * by this, as others are drawn a little in the past. For an actor that nobody sees, it is where that is now.
   */
  seenBy(hero: Actor, actor: Actor): Required<Place> {
    const session = this.#sessions.get(hero) ?? refuse('hero', 'the actor of a player', hero);
    return (actor !== hero && this.#parts.replicas.seenBy(session, actor)) || { x: actor.x, y: actor.y, z: actor.z };
  }

  override async onCreate(options: ClientOptions): Promise<void> {
    const codec = new IntentCodec(this.intents);
    const world = checkWorld(await this.createWorld(options));
    const { map, gravity, gravityZ, edges } = world;
    const { viewDistance = 24 * map.grid.cellWidth } = this;
    if (!(viewDistance > 0 && viewDistance < Infinity)) refuse('viewDistance', 'a number above 0', viewDistance);
    const state = this.#state;
    state.assign({
      version: versionOf(map),
      gravity,
      gravityZ,
      edges,
      intents: JSON.stringify(this.intents),
      mouseLook: this.mouseLook,
    });
    enlargeBuffers();
    this.state = state;
    this.#running = {
      world,
      codec,
      viewDistance,
      inputs: this.defineInput(codec.Input),
      journal: new MapJournal(map),
      replicas: new Replicas(state, world, this.publicData, this.allowRewindState()),
      index: new ActorIndex(world, viewDistance + map.grid.cellWidth),
      sees: (hero, actor) => !this.sees || Boolean(attempt(() => this.sees!(hero, actor))),
    };
    this.#guardOnLeave();
    this.setFixedTimestep(({ tick }) => this.#tick(tick + 1), TICKS_PER_SECOND);
    // Patches follow ticks. Before `setFixedTimestep`, this would start a timer that takes time from the room's clock.
    this.patchRate = null;
  }

  override onJoin(client: Client, options: ClientOptions): void {
    const { world } = this;
    if (options?.[VERSION_OPTION] !== this.#state.version) throw new ServerError(CLOSE_CODES.otherMap, OTHER_MAP);
    const player = new Player(() => {
      const hero = this.createHero(client, options);
      if (!hero || world.actor(hero.id ?? 0) !== hero) refuse("createHero's result", 'an actor of the world', hero);
      this.#sessions.set(hero, client.sessionId);
      return hero;
    });
    this.#players.set(client.sessionId, player);
    this.#connect(client, player);
  }

  override onDrop(client: Client, code?: number): void {
    const player = this.#players.get(client.sessionId);
    this.#disconnect(client);
    if (!player || !mayReconnect(client, code)) return;
    // Colyseus holds no seat for a client that has yet to answer its greeting, even for one that was coming back.
    if (player.token) Reflect.deleteProperty(client, '_enqueuedMessages');
    player.token = client.reconnectionToken;
    // It rejects when the time is up, and Colyseus then calls `onLeave`.
    this.allowReconnection(client, this.reconnectSeconds).catch(() => {});
  }

  override onReconnect(client: Client): void {
    const player = this.#players.get(client.sessionId)!;
    // A new token would be lost if the line were cut again before the greeting arrived.
    client.reconnectionToken = player.token;
    this.#connect(client, player);
  }

  override onLeave(client: Client, _code?: number): void {
    this.#dismiss(client);
  }

  override onDispose(): void {
    this.#running?.journal.close();
  }

  /** Logs what the game's code throws, and the room goes on. Without this, Colyseus would end the process. */
  override onUncaughtException(error: RoomException): void {
    if (!(error.cause instanceof ServerError)) console.error(error.cause);
  }

  get #parts(): Running {
    if (this.#running) return this.#running;
    throw new TileprismError('not-found', 'The room has no world until createWorld has returned it.');
  }

  /** Colyseus logs an error in the game's `onLeave`, but then ends the process for it. */
  #guardOnLeave(): void {
    const onLeave = this.onLeave.bind(this);
    const leave = async (client: Client, code?: number): Promise<void> => onLeave(client, code);
    const guarded = (client: Client, code?: number): Promise<void> =>
      leave(client, code)
        .catch(() => {})
        .then(() => this.#dismiss(client));
    Object.assign(this, { onLeave: guarded });
  }

  /** It passes on the result of `onTick`, so that Colyseus catches the error of one that is async. */
  #tick(ticks: number): void {
    const { world, journal, inputs, codec } = this.#parts;
    if (world.map !== journal.map) return void this.disconnect(CLOSE_CODES.otherMap);
    for (const [session, player] of this.#players) player.steer(inputs.get(session), codec, this.mouseLook);
    try {
      return this.onTick?.();
    } finally {
      attempt(() => world.step());
      if (ticks % TICKS_PER_PATCH === 0) this.#patch(ticks);
    }
  }

  #patch(ticks: number): void {
    const { world, journal, index, replicas } = this.#parts;
    const ownData = [...this.publicData, ...this.ownerData];
    this.#keepOneHeroEach();
    this.#state.patch++;
    journal.commit();
    index.refresh();
    for (const player of this.#players.values()) attempt(() => player.publish(ticks, ownData));
    replicas.refresh();
    this.#state.ticks = partsOf(world).clock.ticks;
    this.broadcastPatch();
    if (ticks % TICKS_PER_SECOND === 0) forgetRemoved(this.#state);
  }

  /** The game may have removed a hero, and a restore may have brought back an earlier one, even of a player who has left. */
  #keepOneHeroEach(): void {
    for (const hero of this.world.actors.filter((actor): actor is Hero => this.#sessions.has(actor))) {
      const player = this.#players.get(this.#sessions.get(hero)!);
      if (player?.hero.removed) player.hero = hero;
      else if (player?.hero !== hero) this.world.remove(hero);
    }
    for (const [session, player] of this.#players) {
      if (!player.hero.removed) continue;
      const hero = attempt(player.spawn);
      if (hero) player.hero = hero;
      else this.kickClient(session);
    }
  }

  #dismiss(client: Client): void {
    const hero = this.heroOf(client);
    if (!hero) return;
    this.#disconnect(client);
    this.#players.delete(client.sessionId);
    this.world.remove(hero);
  }

  #connect(client: Client, player: Player<Hero>): void {
    this.#disconnect(client);
    watchClient(this, client, this.#parts.codec.sizes);
    const seat = new Seat();
    this.#state.seats.set(client.sessionId, seat);
    player.connection = { seat, area: new AreaOfInterest(client, seat, player.hero, this.#parts) };
  }

  #disconnect({ sessionId }: Client): void {
    const player = this.#players.get(sessionId);
    if (!player?.connection) return;
    player.connection.area.close();
    player.connection = undefined;
    this.#state.seats.delete(sessionId);
  }
}

interface Running extends Surroundings {
  readonly codec: IntentCodec;
  readonly inputs: InputAPI<Input>;
}

function checkWorld(world: World): World {
  if (!(world instanceof World)) refuse("createWorld's result", 'a World', world);
  if (!streamOf(world.map)) return world;
  throw new TileprismError('unsupported', 'A room cannot run a streamed map. Give each level a room of its own.');
}
