import type { Point, Rect } from '@tileprism/core';
import { type Box, type Face, placeFace } from '../maths/box.js';
import { Layout } from '../maths/layout.js';
import { Quad } from '../maths/quad.js';
import { createRect } from '../maths/rect.js';
import { type Ray, ScratchPoint, type WorldPoint, type Writable } from '../maths/vectors.js';
import { SafeArea } from './insets.js';

/** The size of a view, in CSS pixels. */
export interface ViewSize {
  /** In CSS pixels. */
  readonly width: number;
  /** In CSS pixels. */
  readonly height: number;
  /** Device pixels to a CSS pixel. */
  readonly resolution: number;
}

/** The maths between the world and a view's own frame at one moment: `view.lens`. */
export interface Lens {
  /** The size of the view. */
  readonly screen: ViewSize;
  /** Whether things shrink with distance. */
  readonly perspective: boolean;
  /** Whether it shows all ground level, as an editor does. Heights then count from the ground. */
  readonly flattens: boolean;
  /** The line of sight through a point of the view. In perspective it starts at the eye, and otherwise at a `z` of 0. */
  ray(screenX: number, screenY: number): Ray;
  /** A rectangle of the world, in pixels, that holds all the visible ground. */
  footprint(): Rect;
}

/** What a camera in perspective needs in order to pass for one without, on its way between two views. */
export class Warp {
  /** The point that it looks at. The eye may be very far from all that it sees. */
  x = 0;
  y = 0;
  /** How much taller the picture is than a pinhole's. Billboards keep their shape. */
  stretch = 1;
  spriteScale = 1;
  /** From 0 to 1: how far sprites and attached containers are placed as in a flat view. */
  plan = 0;
}

/** A sprite, as far as standing it up in perspective goes. */
export interface Standing extends WorldPoint {
  readonly reach: number;
  readonly billboard: { readonly height: number; readonly worldScale: number };
}

/** The screen's four edges, and the near and far planes. */
const PLANES = 6;

/**
 * One matrix for every kind of view, parallel, oblique or in perspective. `aimParallel` and `aimPerspective` set it up
 * for each frame. Methods that take a quad or a box allocate nothing.
 */
export class RenderCamera implements Lens {
  readonly screen = { width: 0, height: 0, resolution: 1 };
  /** Fit it whenever `screen` is set. */
  readonly safe = new SafeArea();
  /** Column by column. It takes a point of the world, less `eye`, to a corner of a `Quad`. */
  readonly matrix = new Float64Array(16);
  /** Without perspective there is no eye, and this is the world's origin. */
  readonly eye = { x: 0, y: 0, z: 0 };
  /** The same as `footprint()`, but reused. */
  readonly area: Writable<Rect> = createRect();
  /** Sprites are sorted by how far they lie along this direction on the ground. */
  readonly ahead = new ScratchPoint();
  perspective = false;
  flattens = false;
  /** Whether it shows the ground as a plan, and the sides of nothing. */
  overhead = false;

  // Of a view in perspective.
  /** `aimPerspective` brings it, so that a game with no such view does not download it. */
  standInPerspective: ((camera: RenderCamera, quad: Quad, sprite: Standing) => boolean) | undefined = undefined;
  heading = 0;
  tilt = 0;
  roll = 0;
  /** The distance, in world pixels, at which one of them covers one pixel of the screen. */
  focalLength = 1;
  near = 0;
  far = Infinity;
  /** The screen y of the camera's axis and of the horizon, before the roll. */
  axisY = 0;
  horizon = 0;
  /** Only a morph's camera has one. */
  warp: Warp | undefined = undefined;

  // Of a view without perspective.
  layout = new Layout({ x: 1, y: 0 }, { x: 0, y: 1 });
  /** Screen pixels to one of the layout's picture. */
  zoom = 1;
  /** The point of that picture at the middle of the safe area. */
  readonly centre = new ScratchPoint();
  /** Where the picture's origin is on screen. It is a whole device pixel, so art does not crawl as it scrolls. */
  readonly origin = new ScratchPoint();
  /** The way along the ground to the eye, for each pixel that the line of sight rises, and its sign on each axis. */
  readonly toEye = new ScratchPoint();
  readonly towardsEye = new ScratchPoint();

  /** The frustum, relative to `eye`. Each plane is a unit normal that points inwards, and an offset. */
  readonly #planes = new Float64Array(4 * PLANES);
  readonly #shift = new ScratchPoint();
  readonly #unshifted = { eyeX: 0, eyeY: 0, areaX: 0, areaY: 0 };

  /** Without perspective, how far outside `area` something may stand and still show, for each pixel of its height. */
  get reachPerHeight(): number {
    return Math.max(Math.abs(this.toEye.x), Math.abs(this.toEye.y));
  }

  /** How far the world is moved, by `shiftWorld`. */
  get shift(): Point {
    return this.#shift;
  }

  /** Call it once the matrix, the eye and the area are set. */
  finishAiming(): void {
    const { matrix, screen } = this;
    const planes = this.#planes;
    for (let part = 0; part < 4; part++) {
      const w = matrix[4 * part + 3]!;
      planes[part] = matrix[4 * part]!;
      planes[4 + part] = screen.width * w - matrix[4 * part]!;
      planes[8 + part] = matrix[4 * part + 1]!;
      planes[12 + part] = screen.height * w - matrix[4 * part + 1]!;
      planes[16 + part] = w;
      planes[20 + part] = part === 3 ? this.far : -w;
    }
    for (let at = 0; at < 4 * PLANES; at += 4) {
      const length = Math.sqrt(planes[at]! ** 2 + planes[at + 1]! ** 2 + planes[at + 2]! ** 2) || 1;
      for (let part = at; part < at + 4; part++) planes[part]! /= length;
    }
    this.#shift.x = this.#shift.y = 0;
    this.#unshifted.eyeX = this.eye.x;
    this.#unshifted.eyeY = this.eye.y;
    this.#unshifted.areaX = this.area.x;
    this.#unshifted.areaY = this.area.y;
  }

  /** Shows the world so many pixels from where it is, as a copy of a map that wraps. 0, 0 puts it back. */
  shiftWorld(x: number, y: number): void {
    this.#shift.x = x;
    this.#shift.y = y;
    this.eye.x = this.#unshifted.eyeX - x;
    this.eye.y = this.#unshifted.eyeY - y;
    this.area.x = this.#unshifted.areaX - x;
    this.area.y = this.#unshifted.areaY - y;
  }

  /** Projects the first `count` corners of a quad, which hold the x, y and z of points of the world. */
  project({ corners }: Quad, count = 4): void {
    const { matrix, eye } = this;
    for (let at = 0; at < 4 * count; at += 4) {
      const x = corners[at]! - eye.x;
      const y = corners[at + 1]! - eye.y;
      const z = corners[at + 2]! - eye.z;
      for (let part = 0; part < 4; part++) {
        corners[at + part] = matrix[12 + part]! + (x * matrix[part]! + y * matrix[4 + part]! + z * matrix[8 + part]!);
      }
    }
  }

  /** Sets `quad` to a level rectangle of the world. False if that is off screen. */
  projectLevel(quad: Quad, rect: Rect, z: number): boolean {
    quad.setLevel(rect, z);
    this.project(quad);
    return this.shows(quad);
  }

  /** Sets `quad` to one face of a box. False if the face is turned away or off screen. */
  projectFace(quad: Quad, box: Box, face: Face): boolean {
    placeFace(quad, box, face);
    this.project(quad);
    return this.shows(quad) && quad.facesEye();
  }

  /** False only if no part of a projected quad is on screen. */
  shows(quad: Quad): boolean {
    return !quad.isOffScreen(this.screen.width, this.screen.height);
  }

  /** False only if no part of a box is on screen and within range. */
  seesBox(box: Box): boolean {
    const planes = this.#planes;
    const { eye } = this;
    for (let at = 0; at < 4 * PLANES; at += 4) {
      const x = planes[at]! * (box.x - eye.x + (planes[at]! > 0 ? box.width : 0));
      const y = planes[at + 1]! * (box.y - eye.y + (planes[at + 1]! > 0 ? box.height : 0));
      const z = planes[at + 2]! * ((planes[at + 2]! > 0 ? box.top : box.bottom) - eye.z);
      if (x + y + z + planes[at + 3]! < 0) return false;
    }
    return true;
  }

  /** The same for a sphere, as its x, y, z and radius. V8 would box them if they were arguments. */
  seesSphere(sphere: Float64Array): boolean {
    const planes = this.#planes;
    const x = sphere[0]! - this.eye.x;
    const y = sphere[1]! - this.eye.y;
    const z = sphere[2]! - this.eye.z;
    for (let at = 0; at < 4 * PLANES; at += 4) {
      if (planes[at]! * x + planes[at + 1]! * y + planes[at + 2]! * z + planes[at + 3]! < -sphere[3]!) return false;
    }
    return true;
  }

  /** Rounds a length on screen to whole device pixels. */
  snap(pixels: number): number {
    return Math.round(pixels * this.screen.resolution) / this.screen.resolution;
  }

  /** Where a point is on screen, or `null` behind the eye. */
  toScreen(point: WorldPoint): Point | null {
    const { corners } = this.#projectPoint(point);
    return corners[3]! > 0 ? { x: corners[0]! / corners[3]!, y: corners[1]! / corners[3]! } : null;
  }

  /** The depth of a point, as a `Quad` has it. */
  depthOf(point: WorldPoint): number {
    const { corners } = this.#projectPoint(point);
    return corners[2]! / corners[3]!;
  }

  /** In perspective a step of 1 along it is one world pixel along the camera's axis, and otherwise one pixel down. */
  ray(screenX: number, screenY: number): Ray {
    const m = this.matrix;
    // The ray is where two planes meet: that of the points with this screen x, and that of those with this y.
    const plane = (axis: number, at: number): number[] =>
      [0, 4, 8, 12].map((part) => m[part + axis]! - at * m[part + 3]!);
    const [ax = 0, ay = 0, az = 0, a = 0] = plane(0, screenX);
    const [bx = 0, by = 0, bz = 0, b = 0] = plane(1, screenY);
    const [x, y, z] = [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx];
    const step = this.perspective ? x * m[3]! + y * m[7]! + z * m[11]! : -z;
    // Adding 0 turns -0 into 0.
    const direction = { x: x / step + 0, y: y / step + 0, z: z / step + 0 };
    if (this.perspective) return { origin: { ...this.eye }, direction };
    return { origin: { x: (ay * b - by * a) / z + 0, y: (bx * a - ax * b) / z + 0, z: 0 }, direction };
  }

  footprint(): Rect {
    return { ...this.area };
  }

  #projectPoint({ x, y, z }: WorldPoint): Quad {
    probe.set(0, x, y, z, 1);
    this.project(probe, 1);
    return probe;
  }
}

const probe = new Quad();
