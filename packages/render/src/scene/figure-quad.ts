import type { Grid, Point, Rect, TileMap } from '@tileprism/core';
import { type Lens, spreadBillboard } from '../optics/lens.js';
import { ParallelLens } from '../optics/parallel-lens.js';
import { Quad } from '../optics/quad.js';
import { boundsOf } from '../optics/rect.js';
import type { Figure } from './figure.js';

/** In world pixels: how far above a face something lies on it, so that rounding cannot sink it. */
export const LIFT = 0.5;

/** Sets `quad` to a figure's picture. False if none of it can be seen. */
export function projectFigure(lens: Lens, quad: Quad, figure: Figure, map: TileMap): boolean {
  if (figure.lying) layOnGround(lens, quad, figure, map);
  else if (figure.layer && fallsBetweenPixels(lens)) standExactly(lens, quad, figure);
  else if (!lens.stand(quad, figure, figure.billboard)) return false;
  return !quad.isOffScreen(lens.screen.width, lens.screen.height);
}

/** Whether a lens without perspective makes a pixel of art other than a whole number of device pixels wide. */
export function fallsBetweenPixels(lens: Lens): lens is ParallelLens {
  return lens instanceof ParallelLens && !Number.isInteger(lens.zoom * lens.screen.resolution);
}

/** The rectangle of the editor's picture that holds a tile object. */
export function editorAreaOf(figure: Figure, grid: Grid): Rect {
  return boundsOf(cornersInEditor(figure, grid));
}

/** The points of the ground under the corners of a picture that lies on it. */
export function groundUnder(figure: Figure, grid: Grid): Point[] {
  return cornersInEditor(figure, grid).map(({ x, y }) => grid.editorToWorld(x, y));
}

function cornersInEditor(figure: Figure, grid: Grid): Point[] {
  const quad = new Quad();
  spreadInEditor(quad, figure, grid);
  return [0, 4, 8, 12].map((at) => ({ x: quad.corners[at]!, y: quad.corners[at + 1]! }));
}

/** Rounded to pixels one by one, as actors are, tiles that abut would come apart. */
function standExactly(lens: ParallelLens, quad: Quad, { x, y, z, reach, billboard }: Figure): void {
  lens.project(quad, 0, x, y, z);
  const feetY = quad.corners[1]! + (lens.overhead ? reach * lens.zoom : 0);
  spreadBillboard(quad, billboard, quad.corners[0]!, feetY, lens.zoom);
  lens.rank(quad, x, y);
}

/** Lays the picture over the ground that it covers in the editor. */
function layOnGround(lens: Lens, quad: Quad, figure: Figure, { grid, elevation }: TileMap): void {
  const isOnFace = !lens.flattens && !elevation.isLevel;
  spreadInEditor(quad, figure, grid);
  for (let corner = 0; corner < 4; corner++) {
    const { x, y } = grid.editorToWorld(quad.corners[corner * 4]!, quad.corners[corner * 4 + 1]!);
    lens.project(quad, corner, x, y, isOnFace ? figure.z + LIFT : 0);
  }
  if (!isOnFace) lens.rank(quad);
}

function spreadInEditor(quad: Quad, { x, y, reach, billboard }: Figure, grid: Grid): void {
  spreadBillboard(quad, billboard, grid.worldToEditorX(x, y), grid.worldToEditorY(x, y) + reach, 1);
}
