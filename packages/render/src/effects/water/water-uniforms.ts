import { setColour } from '../../gpu/uniforms.js';
import { anchor } from '../../passes/world-material.js';
import type { Frame } from '../../scene/frame.js';
import type { RaisedScene } from '../../scene/raised-scene.js';
import { daylightOf } from '../daylight-share.js';
import type { WaterWindow } from './water-window.js';
import { LARGEST_MASK } from './wet-masks.js';

/** For each sheet of waves: the cells that the wave texture covers across and down, and its drift in cells a second. */
const SHEETS = [
  { width: 7, height: 3.6, east: 0.16, south: 0.07 },
  { width: 5.3, height: 2.9, east: -0.13, south: 0.1 },
  { width: 53, height: 37, east: 0.25, south: 0.05 },
] as const;
/** In seconds: the time between two waves on a shore. */
const LAP_PERIOD = 3.2;
/** The shader's clock starts again after this many waves, which keeps it exact. */
const LAPS = 64;

/** Those of the shaders in this folder, which describe them. */
export const WATER_UNIFORMS = {
  uWaterLook: /* @__PURE__ */ new Float32Array(4),
  uWaterWindow: /* @__PURE__ */ new Float32Array(4),
  uShoreAtlas: /* @__PURE__ */ new Float32Array(4),
  uWaveSheets: /* @__PURE__ */ new Float32Array(12),
  uWaterEye: /* @__PURE__ */ new Float32Array(4),
  uWaterSun: /* @__PURE__ */ new Float32Array(4),
  uWaterSky: /* @__PURE__ */ new Float32Array(8),
};

/** Says where the window is, and where the waves are on it. Call it after `setAnchor`. */
export function placeWindow({ map, world, scene }: Frame, { column, row }: WaterWindow): void {
  const { uWaterWindow, uShoreAtlas, uWaveSheets, uWaterLook, uWaterSky } = WATER_UNIFORMS;
  const { grid, bounds } = map;
  const { time } = world;
  const repeats = scene!.repeats && bounds.columns > 0;
  uWaterWindow[0] = anchor.x / grid.cellWidth - column;
  uWaterWindow[1] = anchor.y / grid.cellHeight - row;
  uWaterWindow[2] = 1 / grid.cellWidth;
  uWaterWindow[3] = 1 / grid.cellHeight;
  uShoreAtlas[0] = Math.min(Math.ceil(map.tileWidth), LARGEST_MASK);
  uShoreAtlas[1] = Math.min(Math.ceil(map.tileHeight), LARGEST_MASK);
  uWaterLook[2] = (time / LAP_PERIOD) % LAPS;
  // Glints keep their places as the window moves.
  uWaterSky[3] = column & 255;
  uWaterSky[7] = row & 255;
  for (let index = 0; index < SHEETS.length; index++) {
    const { width, height, east, south } = SHEETS[index]!;
    // On a repeating map the waves repeat too, or they would jump as the camera wraps.
    const across = repeats ? Math.ceil(bounds.columns / width) / bounds.columns : 1 / width;
    const down = repeats ? Math.ceil(bounds.rows / height) / bounds.rows : 1 / height;
    uWaveSheets[4 * index] = across;
    uWaveSheets[4 * index + 1] = down;
    uWaveSheets[4 * index + 2] = ((column - east * time) * across) % 1;
    uWaveSheets[4 * index + 3] = ((row - south * time) * down) % 1;
  }
}

/** Says what the water reflects, and to where. */
export function setSurface(frame: Frame, { atmosphere }: RaisedScene, isIndoors: boolean): void {
  const { uWaterEye, uWaterSun, uWaterSky, uWaterLook } = WATER_UNIFORMS;
  const { perspective, toEye, focalLength, zoom, screen } = frame.camera;
  const { sun, sky, haze } = atmosphere;
  const length = Math.sqrt(toEye.x * toEye.x + toEye.y * toEye.y + 1);
  uWaterEye[0] = perspective ? 0 : toEye.x / length;
  uWaterEye[1] = perspective ? 0 : toEye.y / length;
  uWaterEye[2] = perspective ? 0 : 1 / length;
  uWaterEye[3] = perspective ? 1 : 0;
  uWaterLook[3] = (perspective ? focalLength : zoom) * screen.resolution * frame.map.grid.cellHeight;
  setColour(uWaterSky, sky);
  setColour(uWaterSky, haze, 4);
  uWaterSun[3] = sun && !isIndoors ? Math.min(sun.strength, 1) * daylightOf(frame) : 0;
  if (!sun) return;
  uWaterSun[0] = Math.cos(sun.altitude) * Math.cos(sun.heading);
  uWaterSun[1] = Math.cos(sun.altitude) * Math.sin(sun.heading);
  uWaterSun[2] = Math.sin(sun.altitude);
}
