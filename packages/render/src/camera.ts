import { type Actor, type Point, type Rect, TileprismError, type World } from '@tileprism/core';
import { numberBetween, numberFrom, refuse } from './arguments.js';
import { confine, confineWindow, inPicture } from './camera/confine.js';
import { type FollowOptions, Follower, readFollowOptions } from './camera/follower.js';
import { type ShakeOptions, Shaker } from './camera/shaker.js';
import { Steadier } from './camera/steadier.js';
import { groundAt } from './camera/surface.js';
import type { ViewSize, WorldPoint } from './optics/lens.js';
import type { Layout } from './optics/parallel-lens.js';
import type { PerspectiveLensOptions } from './optics/perspective-lens.js';
import { checkLensOptions } from './optics/perspective-options.js';
import type { Pose } from './scene/pose.js';

/** How a view without perspective shows the world. */
export interface Framing {
  readonly screen: ViewSize;
  readonly layout: Layout;
  /** Whether it keeps to the map while the camera has no `bounds`. */
  readonly bounded?: boolean;
  /** Whether it shows all ground as level, so that the ground's height must not move the picture. */
  readonly flattens?: boolean;
}

/** The view's private door: it calls this before each look, so that a framing never outlasts its projection. */
export let forgetFraming: (camera: Camera) => void;

/**
 * The point that a view looks at, in world pixels. Flat and isometric views centre on it, Mode 7 and voxel look at it
 * from behind and above, and raycast stands on it. It starts at the middle of the map.
 */
export class Camera {
  static {
    forgetFraming = (camera) => (camera.#framing = undefined);
  }

  readonly #world: World;
  /** Where it is asked to be. Bounds apply on reading, so they lose nothing when the zoom or the projection changes. */
  readonly #pose: Pose;
  readonly #shaker: Shaker;
  readonly #steadiers = { x: new Steadier(), y: new Steadier() };
  #pitch = 0;
  #roll = 0;
  #zoom = 1;
  #bounds: Rect | 'map' | null = null;
  #follower: Follower | undefined;
  #framing: Framing | undefined;

  /** @internal */
  constructor(world: World) {
    const { x, y, width, height } = world.map.grid.cellsToWorld(world.map.bounds);
    this.#world = world;
    this.#pose = { x: x + width / 2, y: y + height / 2, z: 0, heading: 0 };
    this.#shaker = new Shaker(world);
  }

  /** Reading it gives the place within the bounds, so `camera.x += 1` stops at them. */
  get x(): number {
    return this.#confined().x;
  }
  set x(value: number) {
    this.#current().x = numberBetween('camera.x', value);
  }

  get y(): number {
    return this.#confined().y;
  }
  set y(value: number) {
    this.#current().y = numberBetween('camera.y', value);
  }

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

  /** Radians by which Mode 7 and voxel views lean to the right, as a plane does in a right turn. */
  get roll(): number {
    return this.#roll;
  }
  set roll(value: number) {
    this.#roll = numberBetween('camera.roll', value);
  }

  /** Screen pixels to a pixel of art, in flat and isometric views. */
  get zoom(): number {
    return this.#zoom;
  }
  set zoom(value: number) {
    this.#zoom = numberBetween('camera.zoom', value, 0);
  }

  /**
   * A rectangle of the world, or the map's, at whose edges scrolling stops. One smaller than the view is centred.
   * With `null`, the default, `flat()` keeps to the map and the others roam.
   */
  get bounds(): Rect | 'map' | null {
    return this.#bounds;
  }
  set bounds(bounds: Rect | 'map' | null) {
    this.#bounds = bounds === 'map' || bounds === null ? bounds : copyBounds(bounds);
  }

  /** The actor being followed, until it is removed from the world. */
  get target(): Actor | undefined {
    this.#current();
    return this.#follower?.actor;
  }

  /**
   * Where a first-person view stands and faces: as the followed actor does, however the camera trails it, or as the
   * camera does. Its `z` eases over steps, and is never under the ground.
   */
  get standpoint(): WorldPoint & { readonly heading: number } {
    const { map } = this.#world;
    const { z, heading } = this.#current();
    const follower = this.#follower;
    const { x, y } = follower?.drawn ?? this.#confined();
    const ground = map.elevationAt(Math.floor(x / map.grid.cellWidth), Math.floor(y / map.grid.cellHeight));
    // An actor's box is on a step before its middle is, which leaves room for a ramp.
    const ramp = follower ? Math.min(groundAt(map, { x, y }), follower.actor.z) : ground;
    return { x, y, z: Math.max(z, ground, ramp), heading: follower?.turns ? follower.drawn.heading : heading };
  }

  /**
   * Keeps the camera on the middle of an actor, overruling writes to its position. It starts there, unless smoothing
   * brings it from another actor. `null` leaves it where it is.
   */
  follow(actor: Actor | null | undefined, options: FollowOptions = {}): void {
    if (actor && !(Number.isFinite(actor.id) && this.#world.actor(actor.id) === actor)) {
      throw new TileprismError('invalid-argument', "A camera can follow only an actor that is in its view's world.");
    }
    const settings = readFollowOptions(options);
    const place = this.#confined();
    const follower = this.#follower;
    if (follower && follower.actor === actor) follower.adjust(settings);
    else this.#follower = actor ? new Follower(this.#world, actor, settings, follower && place) : undefined;
  }

  /** Sets `zoom`, and moves so that what shows at a point of the view stays there. A followed actor overrules the move. */
  zoomAt(zoom: number, point: Point): void {
    const pointX = numberBetween('point.x', point?.x);
    const pointY = numberBetween('point.y', point.y);
    const growth = 1 / this.#zoom - 1 / numberBetween('zoom', zoom, 0);
    if (this.#framing) {
      const { layout, screen } = this.#framing;
      const middle = inPicture(layout, this.#confined());
      const x = middle.x + (pointX - screen.width / 2) * growth;
      const y = middle.y + (pointY - screen.height / 2) * growth;
      Object.assign(this.#pose, layout.editorToWorld(x, y));
    }
    this.#zoom = zoom;
  }

  /** Shakes the picture, but not `x` and `y`. It does nothing for a player who prefers reduced motion. */
  shake(options: ShakeOptions = {}): void {
    this.#shaker.add(options);
  }

  /** For projections: the `centre` of a `ParallelLens`, within the bounds, steady against the followed actor, and shaken. */
  frame(framing: Framing): Point {
    const { layout, screen } = framing;
    const pose = this.#current();
    const zoom = this.#zoom;
    this.#framing = framing;
    const lift = this.#lift(framing);
    let centre = inPicture(layout, pose, lift);
    if (this.#follower) {
      const actor = inPicture(layout, this.#follower.drawn, lift);
      const steady = (axis: keyof Point): number =>
        this.#steadiers[axis].pixelFor(centre[axis] * zoom * screen.resolution, actor[axis] * zoom * screen.resolution);
      centre = { x: steady('x') / screen.resolution / zoom, y: steady('y') / screen.resolution / zoom };
    }
    const area = this.#area();
    if (area) centre = confineWindow(centre, area, layout, screen, zoom);
    const shake = this.#shaker.offset;
    return { x: centre.x + shake.x / zoom, y: centre.y + shake.y / zoom };
  }

  /** For projections: the options of a `PerspectiveLens`, shaken. The eye turns and does not move, so it enters no wall. */
  aim(options: PerspectiveLensOptions): PerspectiveLensOptions {
    const { screen, fieldOfView, heading, shear = 0 } = checkLensOptions("aim's options", options);
    const { x, y } = this.#shaker.offset;
    if (x === 0 && y === 0) return options;
    const perPixel = (2 * Math.tan(fieldOfView / 2)) / Math.max(Math.min(screen.width, screen.height), 1);
    return { ...options, heading: heading + Math.atan(x * perPixel), shear: Math.atan(Math.tan(shear) - y * perPixel) };
  }

  #current(): Pose {
    this.#follower?.update(this.#pose);
    if (this.#follower?.actor.removed) this.#follower = undefined;
    return this.#pose;
  }

  #confined(): Point {
    const pose = this.#current();
    const area = this.#area();
    if (!area) return pose;
    if (!this.#framing) return confine(pose, area);
    const { layout, screen } = this.#framing;
    const lift = this.#lift(this.#framing);
    const wanted = inPicture(layout, pose, lift);
    const { x, y } = confineWindow(wanted, area, layout, screen, this.#zoom);
    return x === wanted.x && y === wanted.y ? pose : layout.editorToWorld(x, y + lift);
  }

  /** How far up a picture the camera's height moves it. */
  #lift({ flattens }: Framing): number {
    if (!flattens || this.#world.map.elevation.isLevel) return this.#pose.z;
    const actor = this.#follower?.actor;
    return actor ? actor.z - actor.elevation : 0;
  }

  #area(): Rect | undefined {
    const { map } = this.#world;
    const bounds = this.#bounds ?? (this.#framing?.bounded ? 'map' : undefined);
    return bounds === 'map' ? map.grid.cellsToWorld(map.bounds) : bounds;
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
