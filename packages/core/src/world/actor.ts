import { callable, finite, notNegative, positive, record, refuse, whole } from '../arguments.js';
import { type Blocked, Body } from '../collision/body.js';
import { TileprismError } from '../error.js';
import type { Point } from '../image.js';
import { clipOf } from '../sheet/clips.js';
import { atan2 } from '../trigonometry.js';
import type { ActorOptions } from './actor-options.js';
import type { Behaviour, Intent } from './behaviour.js';
import type { Clock } from './clock.js';
import { Collider } from './collider.js';
import { type Contact, contactsOf } from './contact.js';
import type { ActorEvent, ActorEvents } from './events.js';
import { type PlainRecord, copyPlain } from './plain-data.js';
import type { Space } from './space.js';
import { type Sprite, type SpriteSource, createSprite } from './sprite.js';

const FULL_TURN = 2 * Math.PI;

/** An actor's body, if it was spawned in `space`. The world's private door to its actors. */
export let bodyIn: (space: Space, actor: Actor) => Body | undefined;

/** A box that moves through a world. Make one with `world.spawn`. */
export class Actor extends Collider {
  static {
    bodyIn = (space, actor) => (actor instanceof Actor && actor.#space === space ? actor.#body : undefined);
  }

  /** Your name for what it is. */
  readonly kind: string;

  readonly #body: Body;
  readonly #space: Space;
  readonly #clock: Clock;
  #behaviour: Behaviour | undefined;
  #sprite: Sprite | undefined;
  #z = 0;
  #colour = 0xe8564a;
  #intent: Intent = { x: 0, y: 0 };
  #data: PlainRecord | undefined;
  #memory: PlainRecord | undefined;

  /** @internal */
  constructor(options: ActorOptions, space: Space, clock: Clock, worldGravity: number) {
    const { width, height, kind = '', data } = record("An actor's options", options);
    const body = new Body(positive('width', width), positive('height', height));
    super(body, options, worldGravity);
    body.actor = this;
    this.kind = typeof kind === 'string' ? kind : refuse('kind', 'a string', kind);
    this.#data = data === undefined ? undefined : copyPlain('data', data);
    this.#body = body;
    this.#space = space;
    this.#clock = clock;
    this.x = options.x;
    this.y = options.y;
    this.z = options.z ?? 0;
    this.vx = options.vx ?? 0;
    this.vy = options.vy ?? 0;
    this.heading = options.heading ?? 0;
    this.colour = options.colour ?? this.#colour;
    this.sprite = options.sprite;
    this.behaviour = options.behaviour;
    this.cornerCorrection = options.cornerCorrection ?? this.cornerCorrection;
  }

  /** Names it in its world and in snapshots. Ids rise in the order of spawning, from 1. */
  get id(): number {
    return this.#body.id;
  }

  /** Whether it has been taken out of its world. */
  get removed(): boolean {
    return this.#body.removed;
  }

  /** Your own state for it. Keep to what JSON can hold, and snapshots include it. */
  get data(): PlainRecord {
    return (this.#data ??= {});
  }

  /** The same for its behaviour, which can so drive many actors. A new behaviour starts with an empty one. */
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
    this.#behaviour = behaviour || undefined;
    this.#memory = undefined;
    this.#behaviour?.start?.(this);
  }

  /** What it looks like. It takes what `spawn` takes, and the clip starts from its beginning. */
  get sprite(): Sprite | undefined {
    return this.#sprite;
  }
  set sprite(source: SpriteSource | undefined) {
    this.#sprite = source ? createSprite(source, this.#clock.time) : undefined;
  }

  /** The left of the box, in world pixels. Setting it is a jump: nothing blocks it, and views do not blend it. */
  get x(): number {
    return this.#body.x;
  }
  set x(x: number) {
    this.#space.place(this.#body, finite('x', x), this.#body.y);
    this.#body.previousX = this.#body.x;
  }

  /** The top of the box. Setting it is a jump, as with `x`. */
  get y(): number {
    return this.#body.y;
  }
  set y(y: number) {
    this.#space.place(this.#body, this.#body.x, finite('y', y));
    this.#body.previousY = this.#body.y;
  }

  /** How far above the ground it is drawn, in pixels. Collisions ignore it. */
  get z(): number {
    return this.#z;
  }
  set z(z: number) {
    this.#z = finite('z', z);
  }

  get width(): number {
    return this.#body.width;
  }

  get height(): number {
    return this.#body.height;
  }

  /** Pixels a second eastwards. A tick that is stopped on the left or right sets it to 0. */
  get vx(): number {
    return this.#body.vx;
  }
  set vx(vx: number) {
    this.#body.vx = finite('vx', vx);
  }

  /** Pixels a second southwards. A tick that is stopped above or below sets it to 0. */
  get vy(): number {
    return this.#body.vy;
  }
  set vy(vy: number) {
    this.#body.vy = finite('vy', vy);
  }

  /** Where it faces, in radians clockwise from east. Setting it shows at once; `turn` shows smoothly. */
  get heading(): number {
    return this.#body.heading;
  }
  set heading(heading: number) {
    this.#body.heading = this.#body.previousHeading = finite('heading', heading);
  }

  /** `x` before the last tick. Views draw the actor `world.interpolation` of the way from here. */
  get previousX(): number {
    return this.#body.previousX;
  }

  /** `y` before the last tick. */
  get previousY(): number {
    return this.#body.previousY;
  }

  /** `heading` before the last tick, counted so that `heading - previousHeading` is the angle turned. */
  get previousHeading(): number {
    return this.#body.previousHeading;
  }

  /** The sides on which its last move or tick was stopped. The object is reused. */
  get blocked(): Readonly<Blocked> {
    return this.#body.blocked;
  }

  /** What its last move or tick met, in order. Each reading makes a new list. */
  get contacts(): Contact[] {
    return contactsOf(this.#body.hits, this.#space.terrain);
  }

  /** Whether it is inside a solid of the map or beyond a solid edge. It can walk out, but no deeper in. */
  get embedded(): boolean {
    return this.#space.isEmbedded(this.#body);
  }

  /** The `0xRRGGBB` of the box that is drawn when there is no sprite. */
  get colour(): number {
    return this.#colour;
  }
  set colour(colour: number) {
    this.#colour = whole('colour', colour, 0, 0xffffff);
  }

  /** What it is asked to do, until asked otherwise. Its behaviour reads this each tick. */
  get intent(): Intent {
    return this.#intent;
  }
  set intent(intent: Intent) {
    finite('intent.x', record('intent', intent).x);
    finite('intent.y', intent.y);
    finite('intent.turn', intent.turn ?? 0);
    this.#intent = intent;
  }

  /** Sets `vx` and `vy` to `speed` along `direction`. A direction shorter than 1 gives that share of the speed. */
  go(direction: Point, speed: number): void {
    checkDirection(direction);
    const { x, y } = direction;
    const pace = notNegative('speed', speed) / Math.max(Math.sqrt(x * x + y * y), 1);
    this.#body.vx = x * pace;
    this.#body.vy = y * pace;
  }

  /** Sets `heading` to look along `direction`. One of no length leaves it as it is. */
  face(direction: Point): void {
    checkDirection(direction);
    const { x, y } = direction;
    if (x !== 0 || y !== 0) this.#body.heading = this.#body.previousHeading = atan2(y, x);
  }

  /** Turns clockwise by `angle` radians, leaving `heading` between -π and π. Within a tick, views blend the turn. */
  turn(angle: number): void {
    const body = this.#body;
    const turned = body.heading + finite('angle', angle);
    const excess = Math.abs(turned) > Math.PI ? Math.round(turned / FULL_TURN) * FULL_TURN : 0;
    body.heading = turned - excess;
    body.previousHeading = this.#clock.ticking ? body.previousHeading - excess : body.heading;
  }

  /** Lets it fall through the one-way platform or ladder that it stands on. False if it stands on none, or not only. */
  dropThrough(): boolean {
    return this.#space.dropThrough(this.#body);
  }

  /** Calls `listener` when this happens to the actor, until the returned function is called. */
  on<Type extends ActorEvent>(type: Type, listener: (what: ActorEvents[Type]) => void): () => void {
    callable('The listener', listener);
    return this.#space.events.on(this.#body, type, (_actor, what) => listener(what));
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
}

/** Runs for each walker in each tick, so it passes no fraction to a call, where V8 might allocate for it. */
function checkDirection(direction: Point): void {
  if (Number.isFinite(direction.x) && Number.isFinite(direction.y)) return;
  finite('direction.x', direction.x);
  finite('direction.y', direction.y);
}
