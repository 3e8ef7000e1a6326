import { checkColour, numberBetween, numberFrom } from '../arguments.js';
import type { PerspectiveLens } from '../optics/perspective-lens.js';
import type { Painter } from '../painter.js';
import type { Scene } from '../projection.js';
import { widen } from '../scene/cells.js';

/** What surrounds the map in a view with a horizon. Colours are `0xRRGGBB`. */
export interface OutdoorsOptions {
  /** How far the eye sees, in cells. 64 by default; a frame's cost grows with it. */
  readonly range?: number;
  /** The top of the sky. */
  readonly sky?: number;
  /** The sky at the horizon, and the fog into which the distance fades. */
  readonly haze?: number;
  /** The share of the range at which the fog begins, from 0 up to 1 for no fog. 0.25 by default. */
  readonly fogStart?: number;
  /** The ground where the map has none. By default the map's background colour, or else a misty blue. */
  readonly beyond?: number;
}

export interface Outdoors {
  readonly range: number;
  /** Draws the sky and the plain that the map lies on, and sets the fog. */
  draw(scene: Scene, lens: PerspectiveLens, painter: Painter): void;
}

const MAX_RANGE = 1024;
/** The slope above the horizon at which the sky reaches its full colour. */
const SKY_SLOPE = 0.4;

export function outdoors(options: OutdoorsOptions = {}): Outdoors {
  const { range = 64, sky = 0x4f8fdc, haze = 0xcfe6f2, fogStart = 0.25, beyond } = options;
  numberBetween('range', range, 0, MAX_RANGE);
  numberFrom('fogStart', fogStart, 0, 1);
  for (const [name, colour] of Object.entries({ sky, haze, beyond: beyond ?? 0 })) checkColour(name, colour);
  return {
    range,
    draw({ map }, lens, painter) {
      const fullSky = lens.horizon - SKY_SLOPE * lens.focalLength;
      const land = beyond ?? map.background?.rgb ?? 0x7d97a5;
      const distance = fogStart < 1 ? haze : land;
      if (fogStart < 1) painter.fog({ colour: haze, from: lens.far * fogStart, to: lens.far });
      painter.band(0, fullSky, sky, sky);
      painter.band(fullSky, lens.horizon, sky, haze);
      painter.band(lens.horizon, lens.eye.z > 0 ? lens.farEdge(0) + 1 : lens.screen.height, distance, distance);
      painter.plain(lens, widen(lens.footprint(), lens.far), land);
    },
  };
}
