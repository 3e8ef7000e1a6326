import type { Box } from './faces.js';
import { type Lens, projectLevel } from './lens.js';
import { PerspectiveLens } from './perspective-lens.js';
import { Quad } from './quad.js';

const bottom = new Quad();
const top = new Quad();

/** False only if no part of a box can be on screen and within the lens's range. */
export function mayShow(lens: Lens, box: Box): boolean {
  const { width, height } = lens.screen;
  projectLevel(lens, bottom, box, box.bottom);
  projectLevel(lens, top, box, box.top);
  if (bottom.edgesPassed(width, height) & top.edgesPassed(width, height)) return false;
  if (!(lens instanceof PerspectiveLens)) return true;
  let nearest = Infinity;
  let farthest = -Infinity;
  for (let at = 3; at < 16; at += 4) {
    nearest = Math.min(nearest, bottom.corners[at]!, top.corners[at]!);
    farthest = Math.max(farthest, bottom.corners[at]!, top.corners[at]!);
  }
  return nearest < lens.far && farthest > 0;
}
