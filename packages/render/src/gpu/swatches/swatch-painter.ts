import type { Rect } from '@tileprism/core';
import { packColour } from '../../art/pixels.js';
import { projectLevel } from '../../optics/lens.js';
import type { ParallelLens } from '../../optics/parallel-lens.js';
import { Quad } from '../../optics/quad.js';
import { clip } from '../../scene/cells.js';
import type { DrawList } from '../draw-list.js';
import { Finish } from '../finish.js';
import { lightUnder } from '../lighting.js';
import { Skin } from '../skin.js';
import { GUTTER, type Run, type Swatch } from './swatch.js';
import type { Swatches } from './swatches.js';

/** Adds to a frame the quads that show swatches. */
export class SwatchPainter {
  readonly #swatches: Swatches;
  readonly #list: DrawList;
  readonly #quad = new Quad();
  readonly #skin = new Skin();

  constructor(swatches: Swatches, list: DrawList) {
    this.#swatches = swatches;
    this.#list = list;
  }

  /** As the editor's picture. */
  inPicture(lens: ParallelLens, run: Run, opacity: number): void {
    this.#skin.tint(packColour(0xffffff, opacity));
    const { origin, zoom } = lens;
    for (const swatch of this.#swatches.inWindow(run, lens.window, zoom * lens.screen.resolution)) {
      const { x, y, width, height } = swatch.area;
      // Neighbours work out a shared side from the same number, so no pixel falls between them.
      this.#quad.setRect(
        origin.x + x * zoom,
        origin.y + y * zoom,
        origin.x + (x + width) * zoom,
        origin.y + (y + height) * zoom,
      );
      const pixelsPerTexel = zoom * lens.screen.resolution * 2 ** swatch.level;
      const isExact = pixelsPerTexel === 1 || (Number.isInteger(pixelsPerTexel) && this.#list.sampling === 'crisp');
      if (this.#list.light) lightUnder(this.#skin, lens, this.#quad);
      this.#add(swatch, swatch.area, isExact ? Finish.exact : Finish.none);
    }
  }

  /** Laid on an area of the ground of an orthogonal map, whose picture is its plan. */
  onGround(lens: ParallelLens, run: Run, area: Rect, opacity: number): void {
    this.#skin.tint(packColour(0xffffff, opacity));
    const { screen } = lens;
    const isInSight = (square: Rect): boolean => {
      projectLevel(lens, this.#quad, clip(square, area), 0);
      return !this.#quad.isOffScreen(screen.width, screen.height);
    };
    for (const swatch of this.#swatches.inWindow(run, area, lens.zoom * screen.resolution, isInSight)) {
      const part = clip(swatch.area, area);
      projectLevel(lens, this.#quad, part, 0);
      lens.rank(this.#quad);
      this.#skin.lightOver(part);
      this.#add(swatch, part, Finish.tested);
    }
  }

  #add(swatch: Swatch, part: Rect, finish: number): void {
    const { area, level, run } = swatch;
    const scale = 2 ** -level;
    const left = GUTTER + (part.x - area.x) * scale;
    const top = GUTTER + (part.y - area.y) * scale;
    const skin = this.#skin.map(left, top, left + part.width * scale, top + part.height * scale);
    // Several layers are blended with one another as they are composed.
    this.#list.addQuad(swatch, finish, this.#quad, skin, run.layers.length === 1 ? run.layers[0]!.blendMode : 'normal');
  }
}
