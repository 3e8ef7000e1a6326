import { RenderContainer } from 'pixi.js';
import type { Screen } from '../optics/lens.js';

/** A rectangle in Pixi's scene that draws itself, so that masks, filters and hit tests know its size. */
export class Surface extends RenderContainer {
  constructor(screen: () => Screen, render: () => void) {
    super({
      render,
      addBounds(bounds) {
        bounds.minX = bounds.minY = 0;
        bounds.maxX = screen().width;
        bounds.maxY = screen().height;
      },
      containsPoint: ({ x, y }) => x >= 0 && y >= 0 && x < screen().width && y < screen().height,
    });
  }

  /** Makes Pixi measure it again. */
  readonly resized = (): void => this.onViewUpdate();
}
