import { TABLETOP_NAMES, type TabletopOptions, tabletopCamera } from '../camera/tabletop.js';
import { optionCheck } from '../checks/arguments.js';
import { miniature } from '../effects/miniature.js';
import { completeSun, requireShadowsFor } from '../scene/atmosphere.js';
import type { Projection } from '../view/projection.js';
import {
  HERO_NAMES,
  type HeroOptions,
  OUTDOORS_NAMES,
  type OutdoorsOptions,
  fromPreset,
  readHeroOptions,
} from './options.js';
import type { SideOnPreset } from './side-on.js';

/** What {@link diorama} takes. */
export interface DioramaOptions extends OutdoorsOptions, TabletopOptions, HeroOptions {}

const checkOptions = /* @__PURE__ */ optionCheck<DioramaOptions>({
  ...OUTDOORS_NAMES,
  ...TABLETOP_NAMES,
  ...HERO_NAMES,
});

/** The eye is far from what it shows, so the fog must begin late. */
const FOG_START = 0.65;

/** From the south-west, so that the fronts of houses are lit and their shadows fall beside them. */
const SUN = /* @__PURE__ */ completeSun({ heading: 2.65, altitude: 0.72 });
const EFFECTS = /* @__PURE__ */ miniature();

/** Over a world seen from the side, the heading moves the eye along it, and the tilt lifts it. */
function sideOnOf({ cells = 15, tilt = 0.65, fieldOfView = 0.5, heading }: DioramaOptions): SideOnPreset {
  const right = typeof heading === 'number' ? -0.6 * Math.cos(heading) : 0;
  return { cells, distance: 0.5 / Math.tan(fieldOfView / 2), right, up: Math.sin(tilt / 2) };
}

/**
 * The tilted, narrow-angle view of HD-2D games. Houses and trees stand up, and sprites keep their proportions. By
 * default it has a sun that casts shadows, and the effects of {@link miniature}.
 *
 * It fits `cells` across the view's shorter side, so it frames a map alike on any screen and with any size of tile.
 * `camera.zoom` brings it closer, and `camera.pitch` tips it. It keeps its heading however the hero turns, so the
 * player walks across the screen.
 *
 * A world seen from the side stands upright in it. The sun then casts shadows on the layers behind, and far layers are
 * blurred.
 *
 * @example
 * ```ts
 * view.projection = diorama({ cells: 12, tilt: 0.6 });
 * view.projection = diorama({ visualEffects: [], sun: null }); // with the art's own colours
 * ```
 */
export function diorama(options: DioramaOptions = {}): Projection {
  checkOptions("diorama's options", options);
  const projection = fromPreset(
    {
      name: 'diorama',
      defaultRange: 48,
      defaultFogStart: FOG_START,
      defaultSun: options.sun === undefined ? requireShadowsFor(SUN) : SUN,
      defaultEffects: EFFECTS,
      camera: (range) => tabletopCamera(options, range),
      sideOn: sideOnOf(options),
      canRepeat: true,
      ...readHeroOptions(options),
    },
    options,
  );
  return { ...projection, keepsHeading: options.heading !== 'camera' };
}
