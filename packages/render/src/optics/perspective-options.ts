import { optionCheck } from '../arguments.js';
import type { PerspectiveLensOptions } from './perspective-lens.js';

/** Apart from the lens, because the camera checks these too, and a flat view must not download the lens. */
export const checkLensOptions = /* @__PURE__ */ optionCheck<PerspectiveLensOptions>({
  screen: true,
  eye: true,
  heading: true,
  tilt: true,
  shear: true,
  roll: true,
  fieldOfView: true,
  far: true,
  near: true,
});
