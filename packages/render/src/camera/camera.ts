import { type Actor, type Point, type Rect, TileprismError, type World } from '@tileprism/core';
import { streamOf } from '@tileprism/core/internal';
import { measureHeights } from '@tileprism/core/internal';
import { numberBetween, numberFrom, refuse } from '../checks/arguments.js';
import { areaOf } from '../layers/cells.js';
import { createRect } from '../maths/rect.js';
import { ScratchPoint, type WorldPoint, type Writable } from '../maths/vectors.js';
import { confine } from './confine.js';
import { type FollowOptions, Follower, readFollowOptions } from './follower.js';
import { type Insets, NO_INSETS, SafeArea, checkInsets } from './insets.js';
import { type ParallelView, aimParallel } from './parallel.js';
import { Pose, interpolate } from './pose.js';
import type { RenderCamera } from './render-camera.js';
import { type ShakeOptions, Shaker } from './shaker.js';
import { Steadier } from './steadier.js';
import { groundAt } from './surface.js';

/**
 * The point that a view looks at, in world pixels. Flat and isometric views centre on it, Mode 7 and voxel look at it
 * from behind and above, and raycast stands on it. It starts at the middle of the map, or of a level that has
 * streamed in.
 */
export class Camera {
  readonly #world: World;
  /** Where it is asked to be. Bounds apply on reading, so they lose nothing when the zoom or the projection changes. */
  readonly #pose = new Pose();
  readonly #shaker: Shaker;
  readonly #steadierX = new Steadier();
  readonly #steadierY = new Steadier();
  #pitch = 0;
  #roll = 0;
  #zoom = 1;
  #insets = NO_INSETS;
  #bounds: Rect | 'map' | null = null;
  #follower: Follower | undefined;
  #hero: Actor | undefined;
  /** The view without perspective that it was last aimed for, whose screen the bounds must hold. */
  #view: ParallelView | undefined;
  readonly #screen = { width: 0, height: 0 };
  readonly #safe = new SafeArea();
  // These are reused, so that reading the camera makes no garbage.
  readonly #bounded = new Pose();
  readonly #standpoint = new Pose();
  readonly #middle = new ScratchPoint();
  readonly #picture = createRect();

  /** @internal */
  constructor(world: World) {
    const { map } = world;
    const { x, y, width, height } = map.grid.cellsToWorld(streamOf(map)?.loadedAreas()[0] ?? map.bounds);
    this.#world = world;
    this.#pose.x = x + width / 2;
    this.#pose.y = y + height / 2;
    this.#shaker = new Shaker(world);
  }

  /**
   * World pixels east. Reading it gives the place within the bounds, so `camera.x += 1` stops at them and turns back at
   * once. The camera remembers the place that you assigned, and goes there when a closer zoom or another projection
   * allows it.
   */
  get x(): number {
    return this.pose.x;
  }
  set x(value: number) {
    this.#current().x = numberBetween('camera.x', value);
  }

  /** World pixels south. It keeps to the bounds as `x` does. */
  get y(): number {
    return this.pose.y;
  }
  set y(value: number) {
    this.#current().y = numberBetween('camera.y', value);
  }

  /**
   * World pixels up. An isometric picture moves with it. A flat one does not move with the ground's height: on a map
   * with elevation it heeds only how far the followed actor is above the ground.
   */
  get z(): number {
    return this.#current().z;
  }
  set z(value: number) {
    this.#current().z = numberBetween('camera.z', value);
  }

  /** Where views in perspective face: radians, clockwise from east. */
  get heading(): number {
    return this.#current().heading;
  }
  set heading(value: number) {
    this.#current().heading = numberBetween('camera.heading', value);
  }

  /** Radians by which views in perspective look up from their usual angle. */
  get pitch(): number {
    return this.#pitch;
  }
  set pitch(value: number) {
    this.#pitch = numberBetween('camera.pitch', value);
  }

  /** Radians by which views in perspective lean to the right, as a plane does in a right turn. */
  get roll(): number {
    return this.#roll;
  }
  set roll(value: number) {
    this.#roll = numberBetween('camera.roll', value);
  }

  /**
   * Screen pixels to a pixel of art, in views without perspective. In the diorama it multiplies the size at which
   * things show. Mode 7, raycast and voxel ignore it, unless the world is seen from the side.
   */
  get zoom(): number {
    return this.#zoom;
  }
  set zoom(value: number) {
    this.#zoom = numberBetween('camera.zoom', value, 0);
  }

  /**
   * A rectangle of the world, or the map's, at whose edges scrolling stops. One smaller than the view is centred.
   * With `null`, the default, `flat()` keeps to the map and the others roam.
   *
   * Where the rectangle shows as a diamond, as in `isometric()`, scrolling stops at the box around that. In perspective
   * it is the camera's point that stays in the rectangle, and a raycast eye still goes with its actor.
   */
  get bounds(): Rect | 'map' | null {
    return this.#bounds;
  }
  set bounds(bounds: Rect | 'map' | null) {
    this.#bounds = bounds === 'map' || bounds === null ? bounds : copyBounds(bounds);
  }

  /**
   * How far panels of your own reach over each edge of the view, in CSS pixels. A side left out is 0.
   *
   * Every projection frames the rectangle that they leave as if it were the whole view, and goes on drawing round it.
   * So the camera's point, with a followed actor's dead zone, is at its middle; `bounds` stop at its edges, which lets
   * the map's edge scroll in from under a panel; and a `fieldOfView` or a number of `cells` spans its shorter side,
   * though never less than a quarter of the view's. `pick` and `toScreen` still count from the view's own corner.
   *
   * A change shows at once, so assign a little more in each frame for a panel that slides in. Opposite insets that
   * would overlap count as shrunk in proportion until they meet.
   *
   * @example
   * view.camera.insets = { bottom: dialogue.offsetHeight };
   */
  get insets(): Insets {
    return this.#insets;
  }
  set insets(insets: Partial<Insets>) {
    this.#insets = checkInsets(insets);
    this.#safe.fit(this.#screen, this.#insets);
  }

  /** The actor being followed, until it is removed from the world. */
  get target(): Actor | undefined {
    if (this.#follower?.actor.removed) this.#current();
    return this.#follower?.actor;
  }

  /**
   * The player's actor: views keep it in sight through whatever hides it, and first-person views look out of it. By
   * default it is the followed actor. Set it for a fixed or scripted camera, which follows no one.
   */
  get hero(): Actor | undefined {
    if (this.#hero?.removed) this.#hero = undefined;
    return this.#hero ?? this.target;
  }
  set hero(actor: Actor | null | undefined) {
    this.#hero = this.#checkActor(actor, "A camera's hero must be") ?? undefined;
  }

  /**
   * Where a first-person view stands and faces: as the hero does, however the camera trails it, or else as the camera
   * does. Its `z` is never under the ground, and eases over steps for a followed actor.
   */
  get standpoint(): WorldPoint & { readonly heading: number } {
    return { ...this.findStandpoint() };
  }

  /** @internal Its place within the bounds, and its heading. The result is reused. */
  get pose(): Readonly<Pose> {
    const { x, y, z, heading } = this.#current();
    const pose = this.#bounded;
    const area = this.#area();
    pose.x = x;
    pose.y = y;
    pose.z = z;
    pose.heading = heading;
    if (area && !this.#view) confine(pose, area);
    if (!area || !this.#view) return pose;
    const { layout } = this.#view;
    const lift = this.#lift(this.#view);
    const middle = this.#middle;
    const wantedX = (middle.x = layout.pictureX(x, y));
    const wantedY = (middle.y = layout.pictureY(x, y) - lift);
    this.#confineWindow(middle, this.#view);
    if (middle.x === wantedX && middle.y === wantedY) return pose;
    pose.x = layout.worldX(middle.x, middle.y + lift);
    pose.y = layout.worldY(middle.x, middle.y + lift);
    return pose;
  }

  /** @internal How far shaking moves the picture, in screen pixels. */
  get shakeOffset(): Point {
    return this.#shaker.offset;
  }

  /** @internal The same as `standpoint`, but the result is reused. */
  findStandpoint(): Readonly<Pose> {
    const { map } = this.#world;
    const { hero, pose } = this;
    const standpoint = this.#standpoint;
    const follower = this.#follower?.actor === hero ? this.#follower : undefined;
    standpoint.x = pose.x;
    standpoint.y = pose.y;
    if (hero) interpolate(hero, this.#world, standpoint);
    if (follower?.heights) standpoint.z -= follower.heights.stepLag;
    else if (!hero || follower) standpoint.z = pose.z;
    if (!hero || (follower && !follower.turns)) standpoint.heading = pose.heading;
    const { cellWidth, cellHeight } = map.grid;
    const ground = map.elevationAt(Math.floor(standpoint.x / cellWidth), Math.floor(standpoint.y / cellHeight));
    // An actor's box is on a step before its middle is, which leaves room for a ramp.
    standpoint.z = Math.max(standpoint.z, ground, hero ? Math.min(groundAt(map, standpoint), hero.z) : ground);
    return standpoint;
  }

  /**
   * Keeps the camera on the middle of an actor, overruling writes to its position. It starts there, unless smoothing
   * brings it from another actor. `null` leaves it where it is.
   *
   * - The camera moves in the world's ticks, and is blended between them as actors are. Its path is the same at any
   *   frame rate from 30 Hz up, and it pauses with the world. Look-ahead and smoothing therefore need a world that is
   *   stepped.
   * - At a steady speed the actor's sprite keeps to one device pixel and the ground scrolls by even steps, also a
   *   million pixels from the origin.
   * - The actor keeps its place on screen across a wrapping map's seam, through a teleport of more than four cells, and
   *   when an earlier snapshot is restored. A shorter teleport is followed like any move.
   * - For a cut from one actor to the next, call `follow(null)` in between. Following the same actor again only changes
   *   the options. When the actor is removed, the camera stays where it is.
   * - When the actor goes up or down a step of the terrain, `z` follows with a smoothing of 0.1 s. A change that you
   *   make to the actor's `z` shows at once.
   * - In a world with `gravityZ`, views from above stay level through a jump of up to two cells, and ease to the floor
   *   that the actor lands on.
   *
   * @example
   * ```ts
   * view.camera.follow(hero, { deadZone: { x: 24, y: 48 }, lookAhead: { x: 0.4, y: 0 }, smoothing: 0.15 });
   * ```
   */
  follow(actor: Actor | null | undefined, options: FollowOptions = {}): void {
    this.#checkActor(actor, 'A camera can follow only');
    const settings = readFollowOptions(options);
    const place = this.pose;
    const follower = this.#follower;
    if (follower && follower.actor === actor) follower.adjust(settings);
    else this.#follower = actor ? new Follower(this.#world, actor, settings, follower && place) : undefined;
  }

  /**
   * Sets `zoom`, and moves so that what shows at a point of the view stays there. A followed actor or the bounds
   * overrule the move, and in perspective there is none.
   */
  zoomAt(zoom: number, point: Point): void {
    const pointX = numberBetween('point.x', point?.x);
    const pointY = numberBetween('point.y', point.y);
    numberBetween('zoom', zoom, 0);
    if (this.#view) {
      const growth = (1 / this.#zoom - 1 / zoom) / this.#scaleOf(this.#view);
      const { layout } = this.#view;
      const { pose } = this;
      const x = layout.pictureX(pose.x, pose.y) + (pointX - this.#safe.middleX) * growth;
      const y = layout.pictureY(pose.x, pose.y) + (pointY - this.#safe.middleY) * growth;
      Object.assign(this.#pose, { x: layout.worldX(x, y), y: layout.worldY(x, y) });
    }
    this.#zoom = zoom;
  }

  /**
   * Shakes the picture, but not `x` and `y`. It does nothing for a player who prefers reduced motion.
   *
   * Of several shakes at once, the strongest rules. In perspective the eye turns, and does not move. `pick`, `toScreen`
   * and attached containers go with the picture. A shake can show a few pixels past the bounds.
   */
  shake(options: ShakeOptions = {}): void {
    this.#shaker.add(options);
  }

  /** @internal Aims a view without perspective: within the bounds, steady against the followed actor, and shaken. */
  aimParallel(view: ParallelView, out: RenderCamera): void {
    const { layout } = view;
    const { centre, screen } = out;
    const pose = this.#current();
    this.#view = view;
    this.#screen.width = screen.width;
    this.#screen.height = screen.height;
    this.#safe.fit(screen, this.#insets);
    const zoom = (out.zoom = this.#zoom * this.#scaleOf(view));
    const lift = this.#lift(view);
    centre.x = layout.pictureX(pose.x, pose.y);
    centre.y = layout.pictureY(pose.x, pose.y) - lift;
    if (this.#follower) {
      const { x, y } = this.#follower.drawn;
      const { resolution } = screen;
      const actorX = layout.pictureX(x, y) * zoom * resolution;
      const actorY = (layout.pictureY(x, y) - lift) * zoom * resolution;
      centre.x = this.#steadierX.pixelFor(centre.x * zoom * resolution, actorX) / resolution / zoom;
      centre.y = this.#steadierY.pixelFor(centre.y * zoom * resolution, actorY) / resolution / zoom;
    }
    this.#confineWindow(centre, view);
    const shake = this.#shaker.offset;
    centre.x += shake.x / zoom;
    centre.y += shake.y / zoom;
    aimParallel(out, view);
  }

  /** @internal Call it before aiming any view, so that the bounds never go by the screen of an earlier one. */
  forgetView(): void {
    this.#view = undefined;
  }

  #checkActor(actor: Actor | null | undefined, demand: string): Actor | null | undefined {
    if (!actor || (Number.isFinite(actor.id) && this.#world.actor(actor.id) === actor)) return actor;
    throw new TileprismError('invalid-argument', `${demand} an actor that is in its view's world.`);
  }

  #current(): Pose {
    this.#follower?.update(this.#pose);
    if (this.#follower?.actor.removed) this.#follower = undefined;
    return this.#pose;
  }

  /** What a view multiplies the zoom by. */
  #scaleOf({ span }: ParallelView): number {
    return span ? this.#safe.shorterSide / span : 1;
  }

  /** Moves the middle of the safe area, a point of the picture, until that area shows nothing past the bounds. */
  #confineWindow(middle: Writable<Point>, view: ParallelView): void {
    const area = this.#area();
    const { width, height } = this.#safe;
    const zoom = this.#zoom * this.#scaleOf(view);
    if (area) confine(middle, view.layout.toPicture(area, this.#picture), width / zoom, height / zoom);
  }

  /** How far up a picture the camera's height moves it. */
  #lift({ flattens, layout }: ParallelView): number {
    if (flattens && this.#follower?.heights) return this.#follower.heights.painted;
    if (!flattens || this.#world.map.elevation.isLevel) return this.#pose.z * layout.heightScale;
    const actor = this.#follower?.actor;
    if (!actor) return 0;
    const { z, elevation } = measureHeights(actor);
    return z - elevation;
  }

  #area(): Rect | undefined {
    const bounds = this.#bounds ?? (this.#view?.bounded ? 'map' : undefined);
    return bounds === 'map' ? areaOf(this.#world.map) : bounds;
  }
}

function copyBounds(bounds: Rect): Rect {
  if (typeof bounds !== 'object') refuse('camera.bounds', "a rectangle, 'map' or null", bounds);
  return Object.freeze({
    x: numberBetween('camera.bounds.x', bounds.x),
    y: numberBetween('camera.bounds.y', bounds.y),
    width: numberFrom('camera.bounds.width', bounds.width, 0),
    height: numberFrom('camera.bounds.height', bounds.height, 0),
  });
}
