import type { Grid } from '@tileprism/core';
import { type Lens, spreadBillboard } from '../optics/lens.js';
import type { Quad } from '../optics/quad.js';
import type { Figure } from './figure.js';

/** Sets `quad` to a figure's picture. False if none of it can be seen. */
export function projectFigure(lens: Lens, quad: Quad, figure: Figure, grid: Grid): boolean {
  if (figure.lying) layOnGround(lens, quad, figure, grid);
  else if (!lens.stand(quad, figure, figure.billboard)) return false;
  return !quad.isOffScreen(lens.screen.width, lens.screen.height);
}

/** Lays the picture over the ground that it covers in the editor. */
function layOnGround(lens: Lens, quad: Quad, figure: Figure, grid: Grid): void {
  const feetY = grid.worldToEditorY(figure.x, figure.y) + figure.reach;
  spreadBillboard(quad, figure.billboard, grid.worldToEditorX(figure.x, figure.y), feetY, 1);
  for (let corner = 0; corner < 4; corner++) {
    const { x, y } = grid.editorToWorld(quad.corners[corner * 4]!, quad.corners[corner * 4 + 1]!);
    lens.project(quad, corner, x, y, 0);
  }
  lens.rank(quad);
}
