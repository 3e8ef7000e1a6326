import { numberFrom } from '../../arguments.js';
import { type FadeOptions, type Projection, drawEditorPicture, steerOnScreen } from '../../toolkit.js';
import { flatLens } from './framing.js';

export interface FlatOptions extends FadeOptions {
  /** Whether scrolling stops at the map's edges while the camera has no `bounds`. True by default. */
  readonly bounded?: boolean;
}

/** The map as its editor draws it. */
export function flat({ bounded = true, fadeTo = 1 }: FlatOptions = {}): Projection {
  const options = { fadeTo: numberFrom('fadeTo', fadeTo, 0, 1) };
  return {
    name: 'flat',
    look(scene) {
      const lens = flatLens(scene, bounded);
      return {
        lens,
        draw: (painter) => drawEditorPicture(scene, lens, painter, options),
        steer: (input) => steerOnScreen(lens, input),
      };
    },
  };
}
