import type { Rect } from '@tileprism/core';
import { type Lens, type WorldPoint, projectCorners, projectLevel } from './lens.js';
import { Quad } from './quad.js';

export type Face = 'north' | 'east' | 'south' | 'west' | 'top';
export type Side = Exclude<Face, 'top'>;

export const SIDES: readonly Side[] = ['north', 'east', 'south', 'west'];
export const FACES: readonly Face[] = [...SIDES, 'top'];

/** The step from a cell to the neighbour that each side looks at. */
export const OUTWARD = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
} as const;

export const OPPOSITE = { north: 'south', east: 'west', south: 'north', west: 'east' } as const;

/** How much light each face gets. Faces that meet differ, so that edges show. */
export const SHADE: Readonly<Record<Face, number>> = { top: 1, south: 0.86, north: 0.8, west: 0.7, east: 0.64 };

/** Each side's left and right ends as seen from outside, as shares of the box's width and depth. */
export const ENDS = {
  north: { leftX: 1, leftY: 0, rightX: 0, rightY: 0 },
  east: { leftX: 1, leftY: 1, rightX: 1, rightY: 0 },
  south: { leftX: 0, leftY: 1, rightX: 1, rightY: 1 },
  west: { leftX: 0, leftY: 0, rightX: 0, rightY: 1 },
} as const;

/** A rectangle of ground raised between two heights. Painters reuse one, so it is writable. */
export interface Box extends Rect {
  x: number;
  y: number;
  width: number;
  height: number;
  bottom: number;
  top: number;
}

export function createBox(): Box {
  return { x: 0, y: 0, width: 0, height: 0, bottom: 0, top: 0 };
}

/** Sets `quad` to one face of a box. False if the face is turned away or off screen. */
export function projectFace(lens: Lens, quad: Quad, box: Box, face: Face): boolean {
  return projectEitherWay(lens, quad, box, face) && quad.facesEye();
}

/** The same for a face that also shows from behind. */
export function projectEitherWay(lens: Lens, quad: Quad, box: Box, face: Face): boolean {
  if (face === 'top') {
    projectLevel(lens, quad, box, box.top);
  } else {
    const ends = ENDS[face];
    const { corners } = quad;
    corners[0] = corners[12] = box.x + ends.leftX * box.width;
    corners[1] = corners[13] = box.y + ends.leftY * box.height;
    corners[4] = corners[8] = box.x + ends.rightX * box.width;
    corners[5] = corners[9] = box.y + ends.rightY * box.height;
    corners[2] = corners[6] = box.top;
    corners[10] = corners[14] = box.bottom;
    projectCorners(lens, quad);
  }
  return !quad.isOffScreen(lens.screen.width, lens.screen.height);
}

/** In world pixels. */
const CLEARANCE = 0.25;
const core = createBox();
const coreFace = new Quad();

/**
 * Gives a projected face the depths of a box that is a little thinner all round. A box that touches a wall has an
 * edge at the wall's very depth, and rounding would decide which of the two shows there.
 */
export function keepClear(lens: Lens, quad: Quad, box: Box, face: Face): void {
  const clearance = Math.min(CLEARANCE, box.width / 4, box.height / 4);
  core.x = box.x + clearance;
  core.y = box.y + clearance;
  core.width = box.width - 2 * clearance;
  core.height = box.height - 2 * clearance;
  projectFace(lens, coreFace, core, face);
  for (let at = 2; at < 16; at += 4) quad.corners[at] = coreFace.corners[at]!;
}

/** The point that lies a share `u` across and `v` down a face. */
export function pointOnFace(box: Box, face: Face, u: number, v: number): WorldPoint {
  if (face === 'top') return { x: box.x + u * box.width, y: box.y + v * box.height, z: box.top };
  const { leftX, leftY, rightX, rightY } = ENDS[face];
  return {
    x: box.x + (leftX + u * (rightX - leftX)) * box.width,
    y: box.y + (leftY + u * (rightY - leftY)) * box.height,
    z: box.top + v * (box.bottom - box.top),
  };
}
