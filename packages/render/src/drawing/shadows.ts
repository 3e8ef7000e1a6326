import type { Lens } from '../optics/lens.js';
import type { Painter } from '../painter.js';
import type { Scene } from '../projection.js';
import type { Figure } from '../scene/figure.js';

/** Draws the shadows of gathered figures. They go under all the figures, so that none darkens a neighbour. */
export function drawShadows(scene: Scene, lens: Lens, painter: Painter, figures: readonly Figure[]): void {
  if (!scene.figures.hasShadows) return;
  for (const figure of figures) if (figure.actor?.sprite?.shadow) painter.shadow(lens, figure);
}
