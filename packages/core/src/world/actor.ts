import { callable, flag, record, refuse, whole } from '../checks/arguments.js';
import { TileprismError } from '../checks/error.js';
import { Body } from '../collision/body.js';
import { defaultStepHeight } from '../collision/height-field.js';
import type { Obstacle } from '../collision/hit.js';
import { type Light, type StatedLight, resolveLight } from '../map/light.js';
import { checkTraits } from '../map/stated-traits.js';
import { clipOf } from '../sheet/clips.js';
import { type ActorOptions, checkActorOptions } from './actor-options.js';
import type { Behaviour, Intent } from './behaviour.js';
import type { Clock } from './clock.js';
import type { ActorEvent, ActorEvents } from './events.js';
import { LARGEST, checkDirection, positiveAmount } from './magnitudes.js';
import type { Footholds } from './footholds.js';
import { StandingBox } from './standing-box.js';
import { type PlainRecord, copyPlain } from './plain-data.js';
import type { Space } from './space.js';
import { Sprite, type SpriteSource } from './sprite.js';
import { ActorHeights } from './surroundings.js';

// prettier-ignore
const JSON_PROPERTIES = [
  'id', 'kind', 'removed',
  'x', 'y', 'z', 'width', 'height', 'vx', 'vy', 'heading', 'blocked',
  'solid', 'sensor', 'pushable', 'kinematic', 'oneWay', 'layer', 'mask', 'response', 'wallResponse',
  'bounciness', 'gravity', 'maxSlope', 'cornerCorrection', 'stepHeight',
  'colour', 'light', 'sprite', 'intent', 'data', 'memory',
] as const;
const HEIGHT_PROPERTIES = ['sizeZ', 'vz', 'gravityZ', 'onGround'] as const;

/** Access to an actor's private fields, for worlds, snapshots and views only. */
export let actorInternals: {
  create<Data extends object>(options: ActorOptions<Data>, space: Space, clock: Clock, gravity: number): Actor<Data>;
  /** Its body, if it was spawned in `space`. */
  bodyIn(space: Space, actor: Actor): Body | undefined;
  /** How often it has been given another behaviour, or none. */
  behaviourChangesOf(actor: Actor): number;
  /** Restores a behaviour and its memory, without calling its `start`. */
  resume(actor: Actor, behaviour: Behaviour | undefined, changes: number, memory: PlainRecord): void;
  /** The function that stops each of its listeners. */
  listenersOf(actor: Actor): (() => void)[];
  measureHeights(actor: Actor, out: ActorHeights): ActorHeights;
  /** Whether its world has `gravityZ`. */
  hasHeight(actor: Actor): boolean;
  bodyOf(actor: Actor): Body;
  footholdsOf(actor: Actor): Footholds;
  /** See `Space.bump`. */
  bump(actor: Actor, obstacle: Obstacle): void;
};

const heights = /* @__PURE__ */ new ActorHeights();

/** An actor's `elevation`, `z` and `previousZ` at once. The result is reused. */
export function measureHeights(actor: Actor): Readonly<ActorHeights> {
  return actorInternals.measureHeights(actor, heights);
}

/**
 * A box that moves through a world. Make one with {@link World.spawn}, which also works out the type of its `data`.
 *
 * An actor is upright, has no mass and does not rotate. Its members are accessors, so `{ ...actor }` is empty.
 */
export class Actor<Data extends object = object> extends StandingBox {
  static {
    actorInternals = {
      create: (options, space, clock, gravity) => new Actor(options, space, clock, gravity),
      bodyIn: (space, actor) => (actor instanceof Actor && actor.#space === space ? actor.#body : undefined),
      behaviourChangesOf: (actor) => actor.#behaviourChanges,
      resume(actor, behaviour, changes, memory) {
        actor.#behaviour = behaviour;
        actor.#behaviourChanges = changes;
        actor.#memory = memory;
      },
      listenersOf: (actor) => [...(actor.#listeners ?? [])],
      hasHeight: (actor) => actor.#space.gravityZ > 0,
      bodyOf: (actor) => actor.#body,
      bump: (actor, obstacle) => actor.#space.bump(actor.#body, obstacle),
      footholdsOf: (actor) => actor.#space.surroundings.footholds!.look(actor.#body),
      measureHeights: (actor, out) => actor.#space.surroundings.measureHeights(actor.#body, out),
    };
  }

  readonly #kind: string;
  readonly #body: Body;
  readonly #space: Space;
  readonly #clock: Clock;
  #behaviour: Behaviour | undefined;
  #behaviourChanges = 0;
  #listeners: Set<() => void> | undefined;
  #sprite: Sprite | undefined;
  #light: Light | undefined;
  #colour = 0xe8564a;
  #intent: Intent = { x: 0, y: 0 };
  #data: PlainRecord | undefined;
  #memory: PlainRecord | undefined;

  private constructor(options: ActorOptions<Data>, space: Space, clock: Clock, worldGravity: number) {
    const { width, height, kind = '', data } = checkActorOptions("An actor's options", options);
    const body = new Body(positiveAmount('width', width), positiveAmount('height', height));
    body.stepHeight = defaultStepHeight(space.collisionMap.map.grid);
    super(body, options, space, clock, worldGravity);
    body.owner = this;
    this.#kind = typeof kind === 'string' ? kind : refuse('kind', 'a string', kind);
    this.#data = data === undefined ? undefined : copyPlain('data', data);
    this.#body = body;
    this.#space = space;
    this.#clock = clock;
    this.light = options.light;
    this.colour = options.colour ?? this.#colour;
    this.sprite = options.sprite;
    this.behaviour = options.behaviour;
    this.cornerCorrection = options.cornerCorrection ?? this.cornerCorrection;
  }

  /** Names it in its world and in snapshots. Ids rise in the order of spawning, from 1. */
  get id(): number {
    return this.#body.id;
  }

  /** Your name for what it is. */
  get kind(): string {
    return this.#kind;
  }

  /** Whether it has been taken out of its world. */
  get removed(): boolean {
    return this.#body.removed;
  }

  /**
   * Your own state for it, which snapshots include. It takes `null`, booleans, finite numbers, strings, arrays and
   * plain objects. A snapshot refuses anything else by its path, and leaves out entries that are `undefined`. To refer
   * to another actor, keep its `id` and look it up with {@link World.actor}.
   *
   * It stays the same object through a restore. The objects inside it are replaced, as are `memory` and `intent`, so
   * read them afresh. Two entries that share one object come back as two. A tile id or an object's index that you keep
   * here is not translated when the map is updated.
   *
   * @example
   * const hero = world.spawn({ x: 20, y: 20, width: 12, height: 12, kind: 'hero', data: { health: 3 } });
   * hero.data.health -= 1; // typed as a number
   * world.on('enter', (actor) => {
   *   if (actor.kind === 'hero') (actor as Actor<{ health: number }>).data.health += 1;
   * });
   */
  get data(): Data & PlainRecord {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- It began as a copy of a `Data`.
    return (this.#data ??= {}) as Data & PlainRecord;
  }

  /**
   * The state that its behaviour keeps for it, which lets one behaviour drive many actors. A new behaviour starts with
   * it empty.
   *
   * It takes the same values as `data`. The built-in behaviours use the names `compass`, `cellWalk`, `jump`,
   * `platformer`, `wanderer`, `pathFollower`, `flowFollower` and `escape`, which one that wraps them must leave alone.
   */
  get memory(): PlainRecord {
    return (this.#memory ??= {});
  }

  /** What drives it each tick. */
  get behaviour(): Behaviour | undefined {
    return this.#behaviour;
  }
  set behaviour(behaviour: Behaviour | undefined) {
    if (behaviour && typeof behaviour.update !== 'function') {
      refuse('behaviour', 'an object with an update method, such as walker({ speed: 90 }) returns', behaviour);
    }
    if ((behaviour || undefined) !== this.#behaviour) this.#behaviourChanges++;
    this.#behaviour = behaviour || undefined;
    this.#memory = undefined;
    this.#behaviour?.start?.(this);
  }

  /** What it looks like. It takes what `spawn` takes, and the clip starts from its beginning. */
  get sprite(): Sprite | undefined {
    return this.#sprite;
  }
  set sprite(source: SpriteSource | undefined) {
    this.#sprite = source ? new Sprite(source, this.#clock.time) : undefined;
  }

  /** The lamp that it carries. It takes what `spawn` takes, and gives a complete lamp that cannot be written to. */
  get light(): Light | undefined {
    return this.#light;
  }
  set light(light: StatedLight | undefined) {
    const { cellHeight } = this.#space.collisionMap.map.grid;
    this.#light = light === undefined ? light : resolveLight(cellHeight, [checkTraits({ light }, 'of an actor').light]);
  }

  /** The `0xRRGGBB` of the box that is drawn when there is no sprite. */
  get colour(): number {
    return this.#colour;
  }
  set colour(colour: number) {
    this.#colour = whole('colour', colour, 0, 0xffffff);
  }

  /**
   * What it is asked to do, until asked otherwise. Its behaviour reads this each tick. The actor keeps a copy. A bad
   * value that is written into one of its fields throws in the next tick.
   */
  get intent(): Intent {
    return this.#intent;
  }
  set intent(intent: Intent) {
    this.#intent = withDirection({ ...checkIntent(intent) }, intent);
  }

  /**
   * Calls `listener` when this happens to the actor, until the returned function is called. {@link ActorEvents} says
   * when and in what order.
   */
  on<Type extends ActorEvent>(type: Type, listener: (what: ActorEvents[Type]) => void): () => void {
    callable('The listener', listener);
    const listeners = (this.#listeners ??= new Set());
    const stopCalling = this.#space.events.on(this.#body, type, (_actor, what) => listener(what));
    if (type === 'enter' || type === 'exit') {
      this.#body.listens = true;
      this.#space.broadPhase.refile(this.#body);
    }
    const stop = (): void => {
      listeners.delete(stop);
      stopCalling();
    };
    listeners.add(stop);
    return stop;
  }

  /** Starts a clip of the sprite's sheet, unless it is the one playing. Refuses a name that the sheet lacks. */
  play(clip: string): void {
    const { sprite } = this;
    if (!sprite) {
      throw new TileprismError('not-found', `The actor has no sprite to play "${clip}". Spawn it with a sprite sheet.`);
    }
    if (sprite.clip === clip) return;
    clipOf(sprite.sheet, clip);
    sprite.clip = clip;
    sprite.startedAt = this.#clock.time;
  }

  /**
   * What `JSON.stringify` writes: its properties, for a log or a message. Functions are left out, and so are `contacts`,
   * which can lead back to the actor. To save a game, use `world.snapshot()`.
   */
  toJSON(): object {
    const names = this.#space.gravityZ > 0 ? [...JSON_PROPERTIES, ...HEIGHT_PROPERTIES] : JSON_PROPERTIES;
    return Object.fromEntries(names.map((name) => [name, this[name]]));
  }
}

export function checkActor(name: string, actor: Actor): Actor {
  return actor instanceof Actor ? actor : refuse(name, 'an actor', actor);
}

/** A deep copy of an intent, with any fields that a game has added. */
export function copyIntent(intent: Intent): Intent {
  return withDirection(copyPlain('intent', checkIntent(intent)), intent);
}

/** Copying misses an `x` and a `y` that are getters. */
function withDirection(copy: object, { x, y }: Intent): Intent {
  return Object.assign(copy, { x, y });
}

/**
 * A game may write to an intent's fields, so behaviours check them again in each tick. A valid intent allocates
 * nothing.
 */
export function checkIntent(intent: Intent): Intent {
  const { x, y } = record('intent', intent);
  const isSound = typeof x === 'number' && typeof y === 'number' && Math.abs(x) + Math.abs(y) <= LARGEST;
  if (!isSound) checkDirection('intent', intent);
  if (intent.turn !== undefined && !Number.isFinite(intent.turn)) refuse('intent.turn', 'a finite number', intent.turn);
  if (intent.jump !== undefined) flag('intent.jump', intent.jump);
  return intent;
}
