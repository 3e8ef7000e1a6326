import type { Grid, Point, Rect } from '@tileprism/core';
import { optionCheck } from '../arguments.js';
import { type Billboard, type Footing, type Lens, type Ray, type ViewSize } from './lens.js';
import { spreadBillboard } from './lens.js';
import type { Quad } from './quad.js';
import { boundsOf, cornersOf } from './rect.js';

/** A linear way to lay the ground out as a picture. A map's `grid` is one. */
export type Layout = Pick<Grid, 'worldToEditorX' | 'worldToEditorY' | 'editorToWorld'>;

export interface ParallelLensOptions {
  readonly screen: ViewSize;
  readonly layout: Layout;
  /** The point of the picture at the middle of the screen. */
  readonly centre: Point;
  /** Screen pixels to one of the picture's. */
  readonly zoom: number;
  /** Whether the picture counts as a plan, with nothing seen from the side. By default it does if south is straight down. */
  readonly overhead?: boolean;
  /** Whether it shows all ground level, whatever its elevation. By default it does if it is overhead. */
  readonly flattens?: boolean;
}

const checkOptions = /* @__PURE__ */ optionCheck<ParallelLensOptions>({
  screen: true,
  layout: true,
  centre: true,
  zoom: true,
  overhead: true,
  flattens: true,
});

/** Where the world's origin is in the picture, and what a step east and a step south each add. */
interface Axes {
  readonly x: number;
  readonly y: number;
  readonly eastX: number;
  readonly eastY: number;
  readonly southX: number;
  readonly southY: number;
}

/** How far off screen, in world pixels, the feet of something visible may be and still get a depth. */
const DEPTH_MARGIN = 16_384;
/** Behind everything that stands. */
const GROUND_DEPTH = 0.999;

/**
 * A view without perspective. Height goes straight up the screen, and of two things that overlap there, the one
 * that stands lower is in front.
 */
export class ParallelLens implements Lens {
  readonly screen: ViewSize;
  readonly layout: Layout;
  readonly centre: Point;
  readonly zoom: number;
  readonly overhead: boolean;
  readonly flattens: boolean;
  /** Where the picture's origin is on screen. It is a whole device pixel, so art does not crawl as it scrolls. */
  readonly origin: Point;
  /** @internal The sign, on each axis, of the way from the world to the eye. */
  readonly towardsEye: Point;
  /** @internal The screen pixels by which a step of one world pixel moves sideways, along the axis where that is less. */
  readonly leastStep: number;
  /** @internal The view's own lens, if this one was shifted from it. */
  unshifted: ParallelLens = this;
  /** Whether the layout leaves every direction as it is. */
  readonly #keepsAngles: boolean;
  /** What a step east and a step south each add to how far forward a place is. */
  readonly #forward: Point;
  /** The layout as numbers. Once a program has used several layouts, V8 would allocate for each call of one. */
  readonly #axes: Axes;
  readonly #middle: number;
  readonly #depthRange: number;

  constructor(options: ParallelLensOptions) {
    const { screen, layout, centre, zoom, overhead, flattens } = checkOptions("A lens's options", options);
    this.screen = screen;
    this.layout = layout;
    this.centre = centre;
    this.zoom = zoom;
    const top = layout.editorToWorld(0, 0);
    const below = layout.editorToWorld(0, 1);
    const down = { x: below.x - top.x, y: below.y - top.y };
    this.overhead = overhead ?? (down.x === 0 && down.y === 1);
    this.flattens = flattens ?? this.overhead;
    // Counting both axes alike, however the layout slants, makes equally deep the two corners that outline a square.
    const axes = Math.abs(Math.sign(down.x)) + Math.abs(Math.sign(down.y));
    this.#forward = { x: Math.sign(down.x) / axes, y: Math.sign(down.y) / axes };
    this.towardsEye = { x: Math.sign(down.x), y: Math.sign(down.y) };
    this.#axes = axesOf(layout);
    const { eastX, eastY, southX, southY } = this.#axes;
    this.leastStep = zoom * Math.min(Math.abs(eastX), Math.abs(southX));
    this.#keepsAngles = eastX === 1 && eastY === 0 && southX === 0 && southY === 1;
    const middle = layout.editorToWorld(centre.x, centre.y);
    this.#middle = this.#forwardness(middle.x, middle.y);
    this.#depthRange = 2 * ((screen.width + screen.height) / zoom + DEPTH_MARGIN);
    this.origin = {
      x: this.#snap(screen.width / 2) - this.#snap(centre.x * zoom),
      y: this.#snap(screen.height / 2) - this.#snap(centre.y * zoom),
    };
  }

  /** The part of the picture that is on screen. */
  get window(): Rect {
    const { origin, screen, zoom } = this;
    return { x: -origin.x / zoom, y: -origin.y / zoom, width: screen.width / zoom, height: screen.height / zoom };
  }

  /** This lens with the picture moved by so many of its own pixels. */
  shifted(x: number, y: number): ParallelLens {
    const { screen, layout, zoom, overhead, flattens } = this;
    const centre = {
      x: this.centre.x - this.#snap(x * zoom) / zoom,
      y: this.centre.y - this.#snap(y * zoom) / zoom,
    };
    if (x === 0 && y === 0) return this;
    return Object.assign(new ParallelLens({ screen, layout, centre, zoom, overhead, flattens }), {
      unshifted: this.unshifted,
    });
  }

  project(quad: Quad, corner: number, x: number, y: number, z: number): void {
    quad.set(corner, x, y, z, 1);
    this.#projectInPlace(quad, 4 * corner);
  }

  /** @internal */
  projectCorners(quad: Quad): void {
    for (let at = 0; at < 16; at += 4) this.#projectInPlace(quad, at);
  }

  #projectInPlace({ corners }: Quad, at: number): void {
    const axes = this.#axes;
    const x = corners[at]!;
    const y = corners[at + 1]!;
    corners[at] = this.origin.x + (axes.x + (x * axes.eastX + y * axes.southX)) * this.zoom;
    corners[at + 1] = this.origin.y + (axes.y + (x * axes.eastY + y * axes.southY) - corners[at + 2]!) * this.zoom;
    corners[at + 2] = this.#depthAt(x, y);
    corners[at + 3] = 1;
  }

  rank(quad: Quad, x?: number, y = 0): void {
    const depth = x === undefined ? GROUND_DEPTH : this.#depthAt(x, y);
    for (let corner = 0; corner < 4; corner++) quad.corners[corner * 4 + 2] = depth;
  }

  stand(quad: Quad, footing: Footing, billboard: Billboard): boolean {
    const { x, y, z } = footing;
    const { zoom, origin } = this;
    const axes = this.#axes;
    const { resolution } = this.screen;
    const { corners } = quad;
    const feet = this.overhead ? footing.reach * zoom : 0;
    const isTurned = billboard.rotation !== 0;
    if (isTurned) spreadBillboard(quad, billboard, 0, feet, zoom);
    const offsetX = isTurned ? corners[0]! : billboard.x * zoom;
    const offsetY = isTurned ? corners[1]! : feet + billboard.y * zoom;
    // The middle is snapped just as the camera is, so a followed actor keeps still on screen.
    const middleX = Math.floor((axes.x + (x * axes.eastX + y * axes.southX)) * zoom * resolution + 0.5);
    const middleY = Math.floor((axes.y + (x * axes.eastY + y * axes.southY) - z) * zoom * resolution + 0.5);
    // Halves round the other way here, or a picture of an odd size would gain half a pixel twice.
    const left = origin.x + (middleX - Math.floor(0.5 - offsetX * resolution)) / resolution;
    const top = origin.y + (middleY - Math.floor(0.5 - offsetY * resolution)) / resolution;
    if (isTurned) {
      for (let at = 0; at < 16; at += 4) {
        corners[at]! += left - offsetX;
        corners[at + 1]! += top - offsetY;
      }
    } else {
      corners[0] = corners[12] = left;
      corners[4] = corners[8] = left + billboard.width * zoom;
      corners[1] = corners[5] = top;
      corners[9] = corners[13] = top + billboard.height * zoom;
    }
    corners[2] = corners[6] = corners[10] = corners[14] = this.#depthAt(x, y);
    corners[3] = corners[7] = corners[11] = corners[15] = 1;
    return true;
  }

  distanceTo({ x, y, reach }: Footing): number {
    const axes = this.#axes;
    return -(this.overhead ? axes.y + (x * axes.eastY + y * axes.southY) + reach : this.#forwardness(x, y));
  }

  facing(_footing: Footing, heading: number): number {
    if (this.#keepsAngles) return heading;
    const axes = this.#axes;
    const x = Math.cos(heading);
    const y = Math.sin(heading);
    return Math.atan2(x * axes.eastY + y * axes.southY, x * axes.eastX + y * axes.southX);
  }

  ray(screenX: number, screenY: number): Ray {
    const x = (screenX - this.origin.x) / this.zoom;
    const y = (screenY - this.origin.y) / this.zoom;
    const ground = this.layout.editorToWorld(x, y);
    const beyond = this.layout.editorToWorld(x, y - 1);
    return { origin: { ...ground, z: 0 }, direction: { x: beyond.x - ground.x, y: beyond.y - ground.y, z: -1 } };
  }

  footprint(): Rect {
    return boundsOf(cornersOf(this.window).map(({ x, y }) => this.layout.editorToWorld(x, y)));
  }

  #forwardness(x: number, y: number): number {
    return x * this.#forward.x + y * this.#forward.y;
  }

  #depthAt(x: number, y: number): number {
    return (this.#middle - this.#forwardness(x, y)) / this.#depthRange;
  }

  #snap(pixels: number): number {
    return Math.round(pixels * this.screen.resolution) / this.screen.resolution;
  }
}

function axesOf(layout: Layout): Axes {
  const x = layout.worldToEditorX(0, 0);
  const y = layout.worldToEditorY(0, 0);
  // A long step keeps the rounding of the origin out of the slopes.
  const step = 2 ** 24;
  return {
    x,
    y,
    eastX: (layout.worldToEditorX(step, 0) - x) / step,
    eastY: (layout.worldToEditorY(step, 0) - y) / step,
    southX: (layout.worldToEditorX(0, step) - x) / step,
    southY: (layout.worldToEditorY(0, step) - y) / step,
  };
}
