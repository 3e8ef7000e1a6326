import { finite, notNegative, positive, record, refuse, whole } from '../arguments.js';
import type { Blocked } from '../collision/box.js';
import { TileprismError } from '../error.js';
import type { Point } from '../image.js';
import { clipOf } from '../sheet/clips.js';
import type { Behaviour, Intent } from './behaviour.js';
import { Body } from './body.js';
import type { Clock } from './clock.js';
import type { Space } from './space.js';
import { type Sprite, type SpriteSource, createSprite } from './sprite.js';

const FULL_TURN = 2 * Math.PI;

export interface ActorOptions {
  /** The top-left of the box, in world pixels. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** How far above the ground it is drawn, in pixels. 0 by default. */
  readonly z?: number;
  /** In pixels a second. 0 by default. */
  readonly vx?: number;
  readonly vy?: number;
  /** In radians, clockwise from east. 0 by default. */
  readonly heading?: number;
  /** `false` lets it pass through other actors, and them through it. Walls still stop it. */
  readonly solid?: boolean;
  readonly behaviour?: Behaviour;
  readonly sprite?: SpriteSource;
  /** The `0xRRGGBB` of the box that is drawn when there is no sprite. */
  readonly colour?: number;
}

/** An actor's body, if it was spawned in `space`. The world's private door to its actors. */
export let bodyIn: (space: Space, actor: Actor) => Body | undefined;

/** A box that moves through a world. Make one with `world.spawn`. */
export class Actor {
  static {
    bodyIn = (space, actor) => (actor instanceof Actor && actor.#space === space ? actor.#body : undefined);
  }

  readonly #body: Body;
  readonly #space: Space;
  readonly #clock: Clock;
  #behaviour: Behaviour | undefined;
  #sprite: Sprite | undefined;
  #z = 0;
  #colour = 0xe8564a;
  #intent: Intent = { x: 0, y: 0 };

  /** @internal */
  constructor(options: ActorOptions, space: Space, clock: Clock) {
    record("An actor's options", options);
    this.#body = new Body(positive('width', options.width), positive('height', options.height));
    this.#space = space;
    this.#clock = clock;
    this.x = options.x;
    this.y = options.y;
    this.z = options.z ?? 0;
    this.vx = options.vx ?? 0;
    this.vy = options.vy ?? 0;
    this.heading = options.heading ?? 0;
    this.solid = options.solid ?? true;
    this.colour = options.colour ?? this.#colour;
    this.behaviour = options.behaviour;
    this.sprite = options.sprite;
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

  /** Whether it is inside a solid cell or beyond a solid edge. It can walk out, but no deeper in. */
  get embedded(): boolean {
    return this.#space.isEmbedded(this.#body);
  }

  /** Whether it blocks other solid actors and is blocked by them. Walls stop it either way. */
  get solid(): boolean {
    return this.#body.solid;
  }
  set solid(solid: boolean) {
    this.#body.solid = solid;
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
    if (x !== 0 || y !== 0) this.#body.heading = this.#body.previousHeading = Math.atan2(y, x);
  }

  /** Turns clockwise by `angle` radians, leaving `heading` between -π and π. Within a tick, views blend the turn. */
  turn(angle: number): void {
    const body = this.#body;
    const turned = body.heading + finite('angle', angle);
    const excess = Math.abs(turned) > Math.PI ? Math.round(turned / FULL_TURN) * FULL_TURN : 0;
    body.heading = turned - excess;
    body.previousHeading = this.#clock.ticking ? body.previousHeading - excess : body.heading;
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
