import type { Rect } from '@tileprism/core';
import type { DrawState } from '../../gpu/draw-state.js';
import { cellAt } from '../../layers/cells.js';
import { heightsOf } from '../../layers/heights.js';
import { clip, createRect, widen } from '../../maths/rect.js';
import { SeenVolume } from '../../passes/shadows/seen-volume.js';
import { anchor } from '../../passes/world-material.js';
import type { Frame } from '../../scene/frame.js';
import { drawnTime, setCycles } from './clock.js';
import { CoverMap } from './cover-map.js';
import { FALLING, FALLING_UNIFORMS } from './falling-materials.js';
import { Gusts, windOf } from './gusts.js';
import type { ParticleLook, ParticleSystem } from './particle-pass.js';
import { isRoom, isSeenFromSide } from './setting.js';

/** How a kind of weather moves. Lengths are in cells, and times in seconds. */
export interface Fall {
  /** Tells its particles from those of other kinds. */
  readonly seed: number;
  /** How many are over a cell at once. */
  readonly density: number;
  readonly speed: number;
  /** How far above where they land they appear. */
  readonly height: number;
  /** How long they show after they have landed, and whether as a ring. */
  readonly rest: number;
  readonly splashes: boolean;
  /** How fast a wind of strength 1 carries them, and how many seconds of that a gust adds. */
  readonly drift: number;
  readonly surge: number;
  /** How far they swing from side to side, and at how many radians a second. */
  readonly flutter: number;
  readonly flutterRate: number;
}

/** The cells along the side of a plot. */
const PLOT_CELLS = 4;
/** A view that would show more is thinned evenly. */
const MOST_PARTICLES = 32_768;
/** In cells: how far from the camera's point weather reaches in first person, and in any view at most. */
const [LEAST_RANGE, MOST_RANGE] = [16, 256];
/** No plot has as many particles, so kinds whose numbers start this far apart have none in common. */
const SEED_STEP = 4096;
const UPRIGHT = { slantX: 0, slantY: 0 };

/** Weather that falls on all the world, of which each frame draws the plots that are in sight. */
export function fallingSystem(look: ParticleLook, fall: Fall): ParticleSystem {
  return { material: FALLING, look, setUp: (frame, state) => frame.resources.get(Sky).setUp(frame, fall, state) };
}

/** What one view needs for all its falling weather. */
class Sky {
  /** For a flat picture, a raised scene, and one that has popped up. A morph draws several in each frame. */
  readonly #covers: (CoverMap | undefined)[] = [];
  readonly #gusts = new Gusts();
  readonly #volume = new SeenVolume();
  /** Where all that can be seen lands. */
  readonly #area = createRect();
  readonly #range = createRect();
  readonly #cell = { column: 0, row: 0 };
  /** The heights above where they land between which particles are drawn. */
  readonly #span = { from: 0.5, to: 0.5 };

  setUp(frame: Frame, fall: Fall, state: DrawState): number {
    if (isRoom(frame) || frame.scene?.atmosphere.isUnderWater) return 0;
    const cover = this.#coverOf(frame);
    this.#setMotion(frame, fall, cover);
    const area = this.#findArea(frame, fall);
    if (!(area.width > 0 && area.height > 0)) return 0;
    cover.cover(frame, area);
    state.picture = cover.texture;
    setPlan(frame, cover.isSideOn);
    return setPlots(frame, fall, area);
  }

  destroy(): void {
    for (const cover of this.#covers) cover?.destroy();
  }

  #coverOf(frame: Frame): CoverMap {
    const { map, scene, popped } = frame;
    const heights = heightsOf(map, scene?.repeats, scene && popped);
    const isSideOn = isSeenFromSide(frame);
    const kind = !scene ? 0 : popped ? 2 : 1;
    const known = this.#covers[kind];
    if (known?.heights === heights && known.isSideOn === isSideOn) return known;
    known?.destroy();
    return (this.#covers[kind] = new CoverMap(heights, isSideOn));
  }

  #setMotion(frame: Frame, fall: Fall, { heights, isSideOn }: CoverMap): void {
    const { uClock, uFall, uFlutter } = FALLING_UNIFORMS;
    const { map, camera, world } = frame;
    const { pose } = frame.inputs.camera;
    const { cellHeight } = map.grid;
    const wind = windOf(frame);
    const span = this.#span;
    const { column, row } = cellAt(map.grid, pose, this.#cell);
    const altitude = camera.flattens ? 0 : pose.z - heights.peakAt(column, row);
    const speed = fall.speed * cellHeight;
    const period = fall.height / fall.speed + fall.rest;
    // A camera that flies sees an earlier part of each fall.
    span.from = Math.max(altitude - (fall.height * cellHeight) / 2, 0);
    span.to = span.from + fall.height * cellHeight;
    const leastToGo = span.from / speed - fall.rest;
    setCycles(uClock, (drawnTime(world) + leastToGo) / period);
    uClock[2] = period;
    uClock[3] = leastToGo;
    uFall[0] = wind.x * wind.strength * fall.drift * cellHeight;
    uFall[1] = isSideOn ? 0 : wind.y * wind.strength * fall.drift * cellHeight;
    uFall[2] = speed;
    uFall[3] = fall.rest;
    uFlutter[0] = fall.flutter * cellHeight;
    uFlutter[1] = fall.flutterRate;
    uFlutter[2] = fall.surge;
    uFlutter[3] = Number(fall.splashes);
    this.#gusts.set(frame, wind).setUniforms();
  }

  #findArea({ camera, map, inputs, popped }: Frame, fall: Fall): Rect {
    const { uFall, uRange } = FALLING_UNIFORMS;
    const { pose } = inputs.camera;
    const { eye } = camera;
    const { cellHeight } = map.grid;
    const area = this.#area;
    const range = this.#range;
    const { from, to } = this.#span;
    const volume = this.#volume;
    volume.bottom = camera.flattens ? 0 : map.elevation.lowest;
    volume.top = to + (camera.flattens ? 0 : heightsOf(map, false, popped).skyline);
    volume.find(camera);
    const distance = Math.sqrt((pose.x - eye.x) ** 2 + (pose.y - eye.y) ** 2 + (pose.z - eye.z) ** 2);
    const reach = Math.min(
      camera.perspective ? LEAST_RANGE * cellHeight + 0.7 * distance : Infinity,
      MOST_RANGE * cellHeight,
    );
    range.x = camera.perspective ? pose.x : anchor.x;
    range.y = camera.perspective ? pose.y : anchor.y;
    range.width = range.height = 0;
    uRange[0] = range.x - anchor.x;
    uRange[1] = range.y - anchor.y;
    uRange[2] = 1 / reach;
    clip(volume.findFootprint(UPRIGHT, area), widen(range, reach, range), area);
    if (area.width <= 0 || area.height <= 0) return area;

    // What is in sight lands downwind. The slowest particles are at seven tenths of the height of the fastest.
    const lowest = 0.7 * from;
    const slantX = uFall[0]! / uFall[2]!;
    const slantY = uFall[1]! / uFall[2]!;
    area.x += slantX * (slantX > 0 ? lowest : to);
    area.y += slantY * (slantY > 0 ? lowest : to);
    area.width += Math.abs(slantX) * (to - lowest);
    area.height += Math.abs(slantY) * (to - lowest);
    const surge = fall.surge * (Math.abs(uFall[0]!) + Math.abs(uFall[1]!));
    return widen(area, (fall.flutter + 1) * cellHeight + surge, area);
  }
}

/** Says how the frame shows the insides of buildings, over which no weather may be drawn. */
function setPlan({ scene, camera: { flattens, toEye }, cutaway, map: { grid } }: Frame, isSideOn: boolean): void {
  const { uPlan, uCut, uPictureUp } = FALLING_UNIFORMS;
  const { cells, strength } = cutaway.cuts[cutaway.cuts[0].strength >= cutaway.cuts[1].strength ? 0 : 1];
  uPlan[0] = scene ? scene.faded.roofOpacity : 0;
  uPlan[1] = Number(flattens);
  uPlan[2] = Number(isSideOn);
  uPlan[3] = strength;
  uCut[0] = cells.column * grid.cellWidth - anchor.x;
  uCut[1] = cells.row * grid.cellHeight - anchor.y;
  uCut[2] = uCut[0] + cells.columns * grid.cellWidth;
  uCut[3] = uCut[1] + cells.rows * grid.cellHeight;
  uPictureUp[0] = flattens ? -toEye.x : 0;
  uPictureUp[1] = flattens ? -toEye.y : 0;
}

/** Chooses the plots under an area, and returns how many particles they have. */
function setPlots({ map }: Frame, { density, seed }: Fall, area: Rect): number {
  const { uPlots, uFirstPlot, uCrowd } = FALLING_UNIFORMS;
  const side = PLOT_CELLS * map.grid.cellHeight;
  const column = Math.floor(area.x / side);
  const row = Math.floor(area.y / side);
  const columns = Math.ceil((area.x + area.width) / side) - column;
  const rows = Math.ceil((area.y + area.height) / side) - row;
  uFirstPlot[0] = column;
  uFirstPlot[1] = row;
  uPlots[0] = column * side - anchor.x;
  uPlots[1] = row * side - anchor.y;
  uPlots[2] = side;
  uPlots[3] = columns;
  uCrowd[0] = Math.min(density * PLOT_CELLS ** 2, MOST_PARTICLES / (columns * rows));
  uCrowd[1] = seed * SEED_STEP;
  return (columns * rows * Math.ceil(uCrowd[0])) | 0;
}
