import type { Rect } from '@tileprism/core';
import type { Quad } from './quad.js';
import type { WorldPoint, Writable } from './vectors.js';

/** A side of a block, by the way that it looks, or its top. */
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

/** Each side's left and right ends as seen from outside, as shares of the box's width and depth. */
export const ENDS = {
  north: { leftX: 1, leftY: 0, rightX: 0, rightY: 0 },
  east: { leftX: 1, leftY: 1, rightX: 1, rightY: 0 },
  south: { leftX: 0, leftY: 1, rightX: 1, rightY: 1 },
  west: { leftX: 0, leftY: 0, rightX: 0, rightY: 1 },
} as const;

/** A rectangle of ground raised between two heights. */
export interface Box extends Writable<Rect> {
  bottom: number;
  top: number;
}

export function createBox(): Box {
  return { x: 0, y: 0, width: 0, height: 0, bottom: 0, top: 0 };
}

/** Puts the world's x, y and z of one face of a box into the corners of `quad`, ready to be projected. */
export function placeFace(quad: Quad, box: Box, face: Face): void {
  if (face === 'top') return quad.setLevel(box, box.top);
  const ends = ENDS[face];
  const { corners } = quad;
  corners[0] = corners[12] = box.x + ends.leftX * box.width;
  corners[1] = corners[13] = box.y + ends.leftY * box.height;
  corners[4] = corners[8] = box.x + ends.rightX * box.width;
  corners[5] = corners[9] = box.y + ends.rightY * box.height;
  corners[2] = corners[6] = box.top;
  corners[10] = corners[14] = box.bottom;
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

/** The smallest box that holds both. */
export function encloseBoxes(a: Box, b: Box): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const [width, height] = [Math.max(a.x + a.width, b.x + b.width) - x, Math.max(a.y + a.height, b.y + b.height) - y];
  return { x, y, width, height, bottom: Math.min(a.bottom, b.bottom), top: Math.max(a.top, b.top) };
}
