import type { Blocked, Body } from '../collision/body.js';
import type { Point } from '../maths/rect.js';
import { Bearing } from '../maths/trigonometry.js';
import type { ActorOptions } from './actor-options.js';
import type { Clock } from './clock.js';
import { Collider } from './collider.js';
import { type Contact, contactsOf } from './contact.js';
import { type ImpulseOptions, activeImpulses, createImpulse } from './impulses.js';
import { LARGEST, amount, bounded, checkDirection } from './magnitudes.js';
import type { Space } from './space.js';

const FULL_TURN = 2 * Math.PI;
const bearing = /* @__PURE__ */ new Bearing();

/** The part of an `Actor` that says where it is and how it moves. */
export abstract class MovingBox extends Collider {
  readonly #body: Body;
  readonly #space: Space;
  readonly #clock: Clock;

  /** @internal */
  protected constructor(body: Body, options: ActorOptions, space: Space, clock: Clock, worldGravity: number) {
    super(body, options, space.broadPhase, worldGravity);
    this.#body = body;
    this.#space = space;
    this.#clock = clock;
    this.x = options.x;
    this.y = options.y;
    this.vx = options.vx ?? 0;
    this.vy = options.vy ?? 0;
    this.heading = options.heading ?? 0;
  }

  /** The left of the box, in world pixels. Setting it is a jump: nothing blocks it, and views do not blend it. */
  get x(): number {
    return this.#body.x;
  }
  set x(x: number) {
    this.#space.place(this.#body, bounded('x', x), this.#body.y);
    this.#body.previousX = this.#body.x;
  }

  /** The top of the box. Setting it is a jump, as with `x`. */
  get y(): number {
    return this.#body.y;
  }
  set y(y: number) {
    this.#space.place(this.#body, this.#body.x, bounded('y', y));
    this.#body.previousY = this.#body.y;
  }

  /** The width of the box, in world pixels. {@link Actor.resize} changes it. */
  get width(): number {
    return this.#body.width;
  }

  /** The size of the box along y. How tall it stands above the ground is `sizeZ`. */
  get height(): number {
    return this.#body.height;
  }

  /** The middle of the box, as a new point. Paths and rays run between middles. */
  get middle(): Point {
    return { x: this.x + this.width / 2, y: this.y + this.height / 2 };
  }

  /** Pixels a second eastwards. A tick that is stopped on the left or right sets it to 0. */
  get vx(): number {
    return this.#body.vx;
  }
  set vx(vx: number) {
    this.#body.vx = bounded('vx', vx);
  }

  /** Pixels a second southwards. A tick that is stopped above or below sets it to 0. */
  get vy(): number {
    return this.#body.vy;
  }
  set vy(vy: number) {
    this.#body.vy = bounded('vy', vy);
  }

  /** Where it faces, in radians clockwise from east. Setting it shows at once; `turn` shows smoothly. */
  get heading(): number {
    return this.#body.heading;
  }
  set heading(heading: number) {
    this.#body.heading = this.#body.previousHeading = bounded('heading', heading);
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
    return contactsOf(this.#body.hits, this.#space.collisionMap);
  }

  /**
   * Whether it is inside a solid of the map or beyond a solid edge. It can walk out, but no deeper in.
   *
   * It is never thrown out. It can walk along the wall or out by the near side, and deep among solid cells any way.
   * Gravity leaves it alone while its middle is in a solid. No actor is ever embedded in the ground.
   */
  get embedded(): boolean {
    return this.#space.surroundings.isEmbedded(this.#body);
  }

  /** Sets `vx` and `vy` to `speed` along `direction`. A direction shorter than 1 gives that share of the speed. */
  go(direction: Point, speed: number): void {
    if (!isDirection(direction)) checkDirection('direction', direction);
    const { x, y } = direction;
    const pace = amount('speed', speed) / Math.max(Math.sqrt(x * x + y * y), 1);
    this.#body.vx = x * pace;
    this.#body.vy = y * pace;
  }

  /** Sets `heading` to look along `direction`. One of no length leaves it as it is. */
  face(direction: Point): void {
    if (!isDirection(direction)) checkDirection('direction', direction);
    if (direction.x === 0 && direction.y === 0) return;
    bearing.x = direction.x;
    bearing.y = direction.y;
    bearing.measure();
    this.#body.heading = this.#body.previousHeading = bearing.angle;
  }

  /** Turns clockwise by `angle` radians, leaving `heading` between -π and π. Within a tick, views blend the turn. */
  turn(angle: number): void {
    const body = this.#body;
    const turned = body.heading + bounded('angle', angle);
    const excess = Math.abs(turned) > Math.PI ? Math.round(turned / FULL_TURN) * FULL_TURN : 0;
    body.heading = turned - excess;
    body.previousHeading = this.#clock.ticking ? body.previousHeading - excess : body.heading;
  }

  /**
   * Carries it along at a velocity for a time, on top of whatever its behaviour does: for knock-back, a dash or a
   * conveyor. It collides as any move does, and leaves `vx` and `vy` alone. One that walks cell by cell ends on a cell.
   *
   * It pushes crates, and shows in `blocked`, `contacts` and events. Snapshots hold it. For a hop, set `vz` too. A cell
   * walker leaves the grid while it is carried, and then walks to the nearest free cell. If all those in reach are
   * taken, it waits for one or can be steered out.
   *
   * @param velocity In pixels a second.
   * @example
   * hero.impulse({ x: -240, y: 0 }, { duration: 0.2, stun: true });
   */
  impulse(velocity: Point, options: ImpulseOptions = {}): void {
    this.#space.refuseWhileBusy();
    this.#space.impulses.add(this.#body, createImpulse(velocity, options));
  }

  /** Whether an impulse with this name, or else any, has time left. */
  hasImpulse(name?: string): boolean {
    return activeImpulses(this.#body, name).length > 0;
  }

  /** Ends the impulse with this name, or else all. */
  stopImpulse(name?: string): void {
    this.#space.refuseWhileBusy();
    this.#space.impulses.stop(this.#body, name);
  }

  /**
   * Lets it fall through the one-way platform or ladder that it stands on. Returns `false` if it stands on none, or on
   * something solid as well. A sinking platform must move by its `vy`, or it gets back under the actor.
   */
  dropThrough(): boolean {
    return this.#space.dropThrough(this.#body);
  }
}

/** Runs for each walker in each tick, so it checks inline: V8 may allocate to pass a non-integer to a call. */
function isDirection(direction: Point): boolean {
  if (!direction || typeof direction.x !== 'number' || typeof direction.y !== 'number') return false;
  return Math.abs(direction.x) + Math.abs(direction.y) <= LARGEST;
}
