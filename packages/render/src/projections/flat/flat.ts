import { flag, numberFrom, optionCheck, refuse } from '../../arguments.js';
import { type FadeOptions, type HeightTint, type Projection, drawEditorPicture, steerOnScreen } from '../../toolkit.js';
import { flatLens } from './framing.js';

export interface FlatOptions extends FadeOptions {
  /** Whether scrolling stops at the map's edges while the camera has no `bounds`. True by default. */
  readonly bounded?: boolean;
  /** Shows the heights of the ground. Make it with `heightTint()`. */
  readonly tint?: HeightTint | undefined;
}

const checkOptions = /* @__PURE__ */ optionCheck<FlatOptions>({ bounded: true, fadeTo: true, tint: true });

/** The map as its editor draws it. */
export function flat(options: FlatOptions = {}): Projection {
  const { bounded = true, fadeTo = 1, tint } = checkOptions("flat's options", options);
  flag('bounded', bounded);
  numberFrom('fadeTo', fadeTo, 0, 1);
  if (tint !== undefined && typeof tint?.look !== 'function') refuse('tint', 'a value that heightTint() returns', tint);
  return {
    name: 'flat',
    look(scene) {
      const lens = flatLens(scene, bounded);
      const overGround = tint?.look(scene, lens);
      return {
        lens,
        draw: (painter) => drawEditorPicture(scene, lens, painter, { fadeTo, overGround }),
        steer: (input) => steerOnScreen(lens, input),
      };
    },
  };
}
