import { type Projection, drawEditorPicture, steerOnScreen } from '../../toolkit.js';
import { flatLens } from './framing.js';

export interface FlatOptions {
  /** Whether scrolling stops at the map's edges while the camera has no `bounds`. True by default. */
  readonly bounded?: boolean;
}

/** The map as its editor draws it. */
export function flat({ bounded = true }: FlatOptions = {}): Projection {
  return {
    name: 'flat',
    look(scene) {
      const lens = flatLens(scene, bounded);
      return {
        lens,
        draw: (painter) => drawEditorPicture(scene, lens, painter),
        steer: (input) => steerOnScreen(lens, input),
      };
    },
  };
}
