import type { Rect } from '@tileprism/core';
import { type Pixels, cut } from '../../art/pixels.js';
import { blueOf, greenOf, isBody, isWaterBlue, redOf, valueOf } from '../../pop-up/evidence/colours.js';
import { type Region, maskOf, regionsOf } from '../regions.js';

/** Panes of one sort that only mullions part, and the rectangle around them. */
export interface Window extends Region {
  readonly panes: readonly Region[];
}

/** One way to paint a window. */
interface Glazing {
  /** Whether a pixel could be a pane's. */
  readonly matches: (pixel: number) => boolean;
  /** Whether a group of such panes, which is already known to be compact and framed, is a window. */
  readonly accepts: (window: Window, wall: Pixels, cell: number) => boolean;
}

/** In cells: the shortest and the longest side of a window, and the widest mullion. */
const [SMALLEST, LARGEST, MULLION] = [0.15, 2.3, 1 / 8];
/** No window is longer than this many times its breadth. */
const SLIMMEST = 3.6;
/** More panes than this together are bricks or slates. */
const MOST_PANES = 64;
/** In cells. A pane this large both ways is a window by itself, whatever stripes and trim run near it. */
const WHOLE_PANE = 0.4;
/** In pixels. */
const SHORTEST_LETTER = 5;

const GLAZINGS: readonly Glazing[] = [
  // Glass that shows the sky. Its lighter blues alone part it from a frame that is a darker blue.
  { matches: (pixel) => isWaterBlue(pixel) && blueOf(pixel) > 135, accepts: isGlass },
  { matches: (pixel) => isWaterBlue(pixel) && blueOf(pixel) > 180, accepts: isGlass },
  // The dark of an unlit room.
  {
    matches: (pixel) =>
      valueOf(pixel) <= 58 && redOf(pixel) <= blueOf(pixel) + 10 && greenOf(pixel) <= blueOf(pixel) + 10,
    accepts: (window, wall, cell) =>
      isOffTheGround(window, wall, cell / 4) &&
      frameValueOf(window, wall) > 64 &&
      (isLattice(window, 4) || isDarkOpening(window, cell)),
  },
  // Paper, or panes that are painted lit.
  {
    matches: (pixel) => Math.min(redOf(pixel), greenOf(pixel)) > 190 && valueOf(pixel) > 220,
    accepts: (window, wall, cell) =>
      isLattice(window, 4) &&
      frameValueOf(window, wall) < 125 &&
      window.panes.every(({ width, height }) => Math.max(width, height) <= 0.4 * cell),
  },
];

/**
 * Guesses the windows in a picture of a wall, whose lower edge is on the ground. It would rather miss one than take a
 * stripe, a door or a sign for one.
 * @param cell The height of a cell, in pixels.
 */
export function findWindows(wall: Pixels, cell: number): Window[] {
  return GLAZINGS.flatMap(({ matches, accepts }) => {
    const mask = maskOf(wall.data, (pixel) => isBody(pixel) && matches(pixel));
    const panes = regionsOf(mask, wall.width).filter(({ width, height }) => Math.max(width, height) <= LARGEST * cell);
    const isWhole = ({ width, height }: Region): boolean => Math.min(width, height) >= WHOLE_PANE * cell;
    const small = group(
      panes.filter((pane) => !isWhole(pane)),
      Math.max(Math.round(MULLION * cell), 1),
    );
    return [...panes.filter(isWhole).map((pane) => windowOf([pane])), ...small]
      .filter((window) => isCompact(window, cell) && isFramed(window, wall, mask) && accepts(window, wall, cell))
      .map((window) => withHighlights(window, wall));
  });
}

/**
 * Joins the panes that are at most `gap` pixels apart.
 * @param panes From the top down, as `regionsOf` gives them.
 */
function group(panes: readonly Region[], gap: number): Window[] {
  const parents = panes.map((_, index) => index);
  const rootOf = (index: number): number =>
    parents[index] === index ? index : (parents[index] = rootOf(parents[index]!));
  panes.forEach(({ x, y, width, height }, index) => {
    for (let next = index + 1; next < panes.length && panes[next]!.y <= y + height + gap; next++) {
      const other = panes[next]!;
      if (other.x <= x + width + gap && x <= other.x + other.width + gap) parents[rootOf(next)] = rootOf(index);
    }
  });
  const groups = panes.map((): Region[] => []);
  panes.forEach((pane, index) => groups[rootOf(index)]!.push(pane));
  return groups.filter(({ length }) => length > 0 && length <= MOST_PANES).map(windowOf);
}

function windowOf(panes: readonly Region[]): Window {
  const [x, y] = [Math.min(...panes.map((pane) => pane.x)), panes[0]!.y];
  const width = Math.max(...panes.map((pane) => pane.x + pane.width)) - x;
  const height = Math.max(...panes.map((pane) => pane.y + pane.height)) - y;
  return { x, y, width, height, panes, pixels: panes.flatMap(({ pixels }) => pixels) };
}

function fillOf({ pixels, width, height }: Region): number {
  return pixels.length / (width * height);
}

function isCompact(window: Window, cell: number): boolean {
  const [short, long] = [Math.min(window.width, window.height), Math.max(window.width, window.height)];
  return (
    short >= SMALLEST * cell &&
    long >= 2 * SMALLEST * cell &&
    long <= Math.min(LARGEST * cell, SLIMMEST * short) &&
    fillOf(window) > 0.3
  );
}

/** The pixels just outside a rectangle. */
function ringOf({ x, y, width, height }: Rect, stride: number): number[] {
  const corner = y * stride + x;
  const across = Array.from({ length: width }, (_, step) => [corner + step - stride, corner + step + height * stride]);
  const down = Array.from({ length: height }, (_, step) => [
    corner + step * stride - 1,
    corner + step * stride + width,
  ]);
  return [...across, ...down].flat();
}

/** Whether the wall goes all round it, and has other colours there. */
function isFramed(window: Window, { width, height, data }: Pixels, mask: Uint8Array): boolean {
  if (window.x < 1 || window.y < 1 || window.x + window.width >= width || window.y + window.height >= height)
    return false;
  const ring = ringOf(window, width);
  return ring.every((at) => isBody(data[at]!)) && ring.filter((at) => mask[at]).length <= 0.1 * ring.length;
}

/** The mean brightness around its panes. */
function frameValueOf({ panes }: Window, { width, data }: Pixels): number {
  const ring = panes.flatMap((pane) => ringOf(pane, width));
  return ring.reduce((sum, at) => sum + valueOf(data[at]!), 0) / ring.length;
}

/** Whether it has this many pixels of wall under it, as a door has not. */
function isOffTheGround({ x, y, width, height }: Window, wall: Pixels, least: number): boolean {
  const below = (y + height + Math.ceil(least)) * wall.width + x + (width >> 1);
  return below < wall.data.length && isBody(wall.data[below]!);
}

function isGlass(window: Window, wall: Pixels, cell: number): boolean {
  if (Math.min(window.width, window.height) < 0.3 * cell || !isOffTheGround(window, wall, cell / 16)) return false;
  if (isLettered(window, wall) || isPlankDoor(window, wall, cell)) return false;
  return window.panes.length > 1 || isSheet(window, wall, cell);
}

/** Whether it is near the ground, and has a pane as tall and narrow as a door's plank. */
function isPlankDoor(window: Window, wall: Pixels, cell: number): boolean {
  const hasPlank = window.panes.some(({ width, height }) => height >= 0.75 * cell && height >= 4 * width);
  return hasPlank && !isOffTheGround(window, wall, cell / 2);
}

/** Whether a single pane is one of glass, and no blue door or ornament. */
function isSheet(window: Window, wall: Pixels, cell: number): boolean {
  const isDoor = window.height > 1.05 * cell && !isOffTheGround(window, wall, cell / 2);
  return !isDoor && fillOf(withHighlights(window, wall)) > 0.72;
}

/** Whether it has marks with upright stems in it, as a sign has. Reflections are slanted. */
function isLettered(window: Window, wall: Pixels): boolean {
  const hasStem = ({ x, width, height, pixels }: Region): boolean =>
    Array.from({ length: width }, (_, across) => pixels.filter((at) => at % wall.width === x + across).length).includes(
      height,
    );
  const marks = marksIn(window, wall, (pixel) => !isWaterBlue(pixel));
  return marks.some((mark) => mark.height >= SHORTEST_LETTER && hasStem(mark));
}

/** Whether it is one square-cut pane, or two beside a closed shutter. A door's panels and its handle are smaller. */
function isDarkOpening(window: Window, cell: number): boolean {
  if (Math.max(window.width, window.height) >= 0.9 * cell) return false;
  const large = window.panes.filter(({ width, height }) => Math.min(width, height) >= SMALLEST * cell);
  return fillOf(window) > 0.9 || (large.length >= 2 && isLattice(window, 2));
}

/** Whether at least so many panes stand in rows and columns. */
function isLattice({ panes }: Window, fewest: number): boolean {
  const largest = Math.max(...panes.map(({ pixels }) => pixels.length));
  const whole = panes.filter(({ pixels }) => 3 * pixels.length >= largest);
  if (whole.length < fewest || largest < 2 || whole.some((pane) => fillOf(pane) < 0.5)) return false;
  const [columns, rows] = [new Set(whole.map(({ x }) => x)), new Set(whole.map(({ y }) => y))];
  return whole.length >= 0.75 * columns.size * rows.size;
}

/** Adds the reflections in a window. A white mullion is none, as it runs on into the frame. */
function withHighlights(window: Window, wall: Pixels): Window {
  const highlights = marksIn(
    window,
    wall,
    (pixel) => isWaterBlue(pixel) || blueOf(pixel) >= Math.max(redOf(pixel), 170),
  );
  return { ...window, pixels: [...window.pixels, ...highlights.flatMap(({ pixels }) => pixels)] };
}

/** The regions of some colours that lie wholly within a window, and are no part of its panes. */
function marksIn(window: Window, wall: Pixels, matches: (pixel: number) => boolean): Region[] {
  const area = { x: window.x - 1, y: window.y - 1, width: window.width + 2, height: window.height + 2 };
  const inWall = (at: number): number =>
    (area.y + Math.floor(at / area.width)) * wall.width + area.x + (at % area.width);
  const own = new Set(window.pixels);
  const mask = maskOf(cut(wall, area).data, (pixel, at) => matches(pixel) && !own.has(inWall(at)));
  return regionsOf(mask, area.width)
    .filter(({ x, y, width, height }) => x > 0 && y > 0 && x + width < area.width && y + height < area.height)
    .map(({ x, y, width, height, pixels }) => ({
      x: area.x + x,
      y: area.y + y,
      width,
      height,
      pixels: pixels.map(inWall),
    }));
}
