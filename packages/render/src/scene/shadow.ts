import type { TileMap } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';
import { type Lens, projectLevel } from '../optics/lens.js';
import type { Quad } from '../optics/quad.js';
import { LIFT } from './figure-quad.js';
import type { Figure } from './figure.js';

/** The oval that passes through the corners of a box would be 1.41 times its size. */
const SPREAD = 1.25;
const area = { x: 0, y: 0, width: 0, height: 0 };

/** Sets `quad` to the rectangle that holds a figure's shadow. False if none of it can be seen. */
export function projectShadow(lens: Lens, quad: Quad, figure: Figure, map: TileMap): boolean {
  // From overhead a sprite stands on its box's southern edge, and is itself drawn as if seen from lower down.
  area.width = figure.width * SPREAD;
  area.height = lens.overhead ? area.width / 2 : figure.height * SPREAD;
  area.x = figure.x - area.width / 2;
  area.y = figure.y + (lens.overhead ? figure.reach : 0) - area.height / 2;
  const { cellWidth, cellHeight } = map.grid;
  const block = lens.overhead
    ? 0
    : geometryOf(map).structureAt(Math.floor(figure.x / cellWidth), Math.floor(figure.y / cellHeight)).blockHeight;
  const z = figure.ground + (figure.ground + block <= figure.z ? block : 0);
  const isOnFace = !lens.flattens && (z !== 0 || !map.elevation.isLevel);
  projectLevel(lens, quad, area, isOnFace ? z + LIFT : z);
  if (!isOnFace) lens.rank(quad);
  return !quad.isOffScreen(lens.screen.width, lens.screen.height);
}
