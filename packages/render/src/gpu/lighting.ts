// Where each kind of quad takes its light.

import type { Grid, Point } from '@tileprism/core';
import { packColour } from '../art/pixels.js';
import { type Box, ENDS, type Face, OUTWARD } from '../optics/faces.js';
import type { ParallelLens } from '../optics/parallel-lens.js';
import type { Quad } from '../optics/quad.js';
import { groundUnder } from '../scene/figure-quad.js';
import type { Figure } from '../scene/figure.js';
import type { DrawList, FrameLight } from './draw-list.js';
import type { Uniforms } from './programs.js';
import type { Skin } from './skin.js';

/** A wall has the light of the ground this share of a cell in front of it, and not that of its other side. */
const STAND_OFF = 1 / 8;

export function setLight(uniforms: Uniforms, { area, period, ambient }: FrameLight): void {
  // A batch counts from the area's corner, which keeps its numbers exact far from the world's origin.
  const [left, top] = [(area.x / period.x) % 1, (area.y / period.y) % 1];
  uniforms.lightMapping.set([left, top, 1 / period.x, 1 / period.y]);
  uniforms.lightArea.set([left, top, left + area.width / period.x, top + area.height / period.y]);
  // Rounded as the texture's halves are, so that the area has no visible edge.
  uniforms.ambient.set([16, 8, 0].map((shift) => (2 * Math.ceil(((ambient >> shift) & 255) / 2)) / 255));
}

/** The packed colour of a backdrop in the frame's ambient light. */
export function dimmed({ light }: DrawList, colour: number, opacity = 1): number {
  const ambient = light?.ambient ?? 0xffffff;
  const channel = (shift: number): number =>
    Math.round((((colour >> shift) & 255) * ((ambient >> shift) & 255)) / 255) << shift;
  return packColour(channel(16) | channel(8) | channel(0), opacity);
}

/** For a quad of the editor's picture: the light of the world behind it, whatever its layer's offset and parallax. */
export function lightUnder(skin: Skin, { unshifted }: ParallelLens, { corners }: Quad): void {
  const under = (corner: number): Point => unshifted.ray(corners[4 * corner]!, corners[4 * corner + 1]!).origin;
  skin.lightBetween(under(0), under(1), under(3));
}

/** For a face of a box that is one cell, or a sheet across one. */
export function lightFace(skin: Skin, box: Box, face: Face): void {
  const { lit } = skin.lightOver(box);
  if (face === 'top') return;
  const { leftX, leftY, rightX, rightY } = ENDS[face];
  const away = STAND_OFF * Math.max(box.width, box.height);
  lit[0]! += leftX * box.width + OUTWARD[face].x * away;
  lit[1]! += leftY * box.height + OUTWARD[face].y * away;
  lit[2] = (rightX - leftX) * box.width;
  lit[3] = (rightY - leftY) * box.height;
  lit[5] = 0;
}

export function lightFigure(skin: Skin, figure: Figure, grid: Grid): void {
  if (!figure.lying) return void skin.lightAt(figure);
  const corners = groundUnder(figure, grid);
  skin.lightBetween(corners[0]!, corners[1]!, corners[3]!);
}
