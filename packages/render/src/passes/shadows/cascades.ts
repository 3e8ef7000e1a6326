import { heightsOf } from '../../layers/heights.js';
import { createRect, widen } from '../../maths/rect.js';
import type { Sun } from '../../scene/atmosphere.js';
import type { Frame } from '../../scene/frame.js';
import { HeightWindow } from './height-window.js';
import { SeenVolume } from './seen-volume.js';

/** The side of each of two cascades, in texels. */
export const CASCADE_SIDE = 1024;
/** The most texels along a side of a single one. Every WebGL2 device has textures this large. */
const SINGLE_SIDE = 2048;
/** In perspective, a single cascade that would be larger than this costs more than two. */
const SINGLE_SIDE_IN_PERSPECTIVE = 1536;
/** How many of the finest texels lie along a cell. */
const TEXELS_PER_CELL = 16;
/** In texels: room around what is seen, for the filter and for rounding. */
const MARGIN = 8;
/** In cells: how far above all that is built sprites still take shadows, and how far they still cast them. */
const [TAKING_HEADROOM, CASTING_HEADROOM] = [4, 16];
/** In radians. A lower sun casts the shadows of this one, which are under seven times as long as things are tall. */
export const LOWEST_SUN = 0.15;

/**
 * Fits a shadow map to what a camera sees. Where one window cannot hold that in the finest texels, a second one does
 * around the camera's point. Texels only ever double or halve, so shadows hold still as the camera moves.
 */
export class Cascades {
  /** It holds all that is seen. */
  readonly whole = new HeightWindow();
  readonly fine = new HeightWindow();
  hasFine = false;
  /** The height below which to look for what casts shadows. Taller sprites are found by their own size. */
  skyline = 0;
  readonly #volume = new SeenVolume();
  readonly #area = createRect();

  fit(frame: Frame, { heading, altitude }: Sun): void {
    const { whole, fine } = this;
    const { camera, map, popped } = frame;
    const { cellHeight } = map.grid;
    const volume = this.#volume;
    const { skyline } = heightsOf(map, false, popped);
    const slant = 1 / Math.tan(Math.max(altitude, LOWEST_SUN));
    whole.slantX = fine.slantX = -slant * Math.cos(heading);
    whole.slantY = fine.slantY = -slant * Math.sin(heading);
    whole.bottom = fine.bottom = volume.bottom = map.elevation.lowest;
    whole.top = fine.top = skyline + CASTING_HEADROOM * cellHeight;
    this.skyline = volume.top = skyline + TAKING_HEADROOM * cellHeight;
    volume.find(camera);

    const seen = volume.findFootprint(whole, this.#area);
    const finest = cellHeight / TEXELS_PER_CELL;
    const size = Math.max(seen.width, seen.height, 1);
    this.hasFine = camera.perspective && size > (SINGLE_SIDE_IN_PERSPECTIVE - 3 * MARGIN) * finest;
    const side = (this.hasFine ? CASCADE_SIDE : SINGLE_SIDE) - 3 * MARGIN;
    whole.texel = finest * 2 ** Math.max(Math.ceil(Math.log2(size / side / finest)), 0);
    whole.column = this.hasFine ? CASCADE_SIDE : 0;
    whole.cover(widen(seen, MARGIN * whole.texel, this.#area));
    if (this.hasFine) this.#fitFine(frame, finest);
  }

  /** It lies mostly ahead of the camera's point, and is coarser if the eye is far from that. */
  #fitFine({ camera, inputs }: Frame, finest: number): void {
    const { fine, whole } = this;
    const { pose } = inputs.camera;
    const { eye, ahead, focalLength } = camera;
    const area = this.#area;
    const pixel = Math.sqrt((pose.x - eye.x) ** 2 + (pose.y - eye.y) ** 2 + (pose.z - eye.z) ** 2) / focalLength;
    fine.texel = Math.min(finest * 2 ** Math.max(Math.floor(Math.log2(pixel / finest)), 0), whole.texel);
    area.width = area.height = (CASCADE_SIDE - 1) * fine.texel;
    area.x = pose.x + fine.slantX * (pose.z - fine.bottom) + (ahead.x / 5 - 0.5) * area.width;
    area.y = pose.y + fine.slantY * (pose.z - fine.bottom) + (ahead.y / 5 - 0.5) * area.height;
    fine.cover(area);
  }
}
