import type { TileMap } from '@tileprism/core';
import { State } from 'pixi.js';
import { channelsOf } from '../art/pixels.js';
import type { Call, DrawCalls } from '../gpu/draw-calls.js';
import { Finish } from '../gpu/finish.js';
import type { GroundPage } from '../gpu/ground-page.js';
import { maxTextureSize } from '../gpu/webgl2.js';
import { pageStart } from '../scene/occupancy.js';
import type { GpuMesh } from './chunk-meshes.js';
import type { RampStop } from './landscape.js';
import { COARSEST_LEVEL, type Chunk, type Viewpoint, morphFrom, morphTo } from './levels.js';
import { UNIFORMS, columnSurface } from './surfaces.js';

/** A chunk as one frame draws it. */
export interface Piece {
  readonly mesh: GpuMesh;
  /** A bit for each plot to draw. */
  readonly plots: number;
  readonly page: GroundPage | undefined;
  /** In cells, across the ground. */
  readonly distance: number;
  readonly isWet: boolean;
  readonly fades: boolean;
}

/** In columns. `terrain.frag.glsl` shows no rock this near to a wall's top. */
const LEAST_FRINGE = 0.25;
/** Most chunks span no more of a ramp than this, and their shader is the faster for it. */
const FEW_STOPS = 3;
/** Morphing sees the eye in steps of this share of a cell, so that its sums are exact. */
const EYE_STEPS = 4096;
/** The share of the viewport by which it is widened on each side. */
const GUARD_BAND = 1 / 16;

/** Makes the GPU calls that draw chunks, once the frame's uniforms are set. */
export function drawColumns(
  calls: DrawCalls,
  pieces: readonly Piece[],
  { grid }: TileMap,
  eye: Viewpoint,
  ramp: readonly RampStop[],
): void {
  const { state, renderTarget } = calls.renderer;
  const { a, b, c, d } = calls.programs.uniforms.viewToClip;
  const rates = ratesOf(ramp);
  // Pixi changes only what differs from the state that it last set, so these stay until they are put back.
  state.set(State.default2d);
  // Walls that face away are left to the GPU, since its rounding turns some thin ones round, and they must then show.
  state.setCullFace(true);
  state.setFrontFace(a * d < b * c !== renderTarget.isFrontFaceInverted());
  const removeGuardBand = addGuardBand(calls);
  try {
    for (const { mesh, plots, page, isWet, fades } of pieces) {
      placeChunk(mesh.chunk, eye);
      const hasRock = mesh.tallestWall > LEAST_FRINGE * grid.cellHeight * 2 ** mesh.chunk.level;
      const call = {
        surface: columnSurface(setRamp(ramp, rates, mesh), { WATER: isWet, ROCK: hasRock, FADING: fades }),
        layers: page ? calls.bindPage(page) : [],
        finish: Finish.written | Finish.untinted | (fades ? Finish.none : Finish.opaque),
      };
      drawPlots(calls, mesh, plots, call);
    }
  } finally {
    removeGuardBand();
    state.setFrontFace(false);
    state.setCullFace(false);
  }
}

function drawPlots(calls: DrawCalls, { geometry, starts }: GpuMesh, plots: number, call: Call): void {
  let isBound = false;
  for (let plot = 0; plots >> plot > 0; plot++) {
    const start = starts[plot]!;
    while ((plots >> plot) & 1) plot++;
    const size = starts[plot]! - start;
    if (size === 0) continue;
    if (isBound) calls.renderer.geometry.draw(undefined, size, start);
    else calls.draw(geometry, call, start, size);
    isBound = true;
  }
}

/**
 * Software WebGL cuts triangles at the viewport's edge and rounds the new corners, which opens pinholes beside
 * slivers. This moves that edge out of sight, and returns what moves it back.
 */
function addGuardBand({ renderer, programs }: DrawCalls): () => void {
  const { gl, renderTarget } = renderer;
  const { viewToClip } = programs.uniforms;
  const { width, height } = renderTarget.viewport;
  const { pixelWidth, pixelHeight } = renderTarget.renderTarget;
  const margin = Math.ceil(GUARD_BAND * Math.min(width, height));
  // Around a viewport that is only part of its target there may be other pictures.
  const isWhole = width === pixelWidth && height === pixelHeight;
  if (!isWhole || Math.max(width, height) + 2 * margin > maxTextureSize(renderer)) return () => {};
  const before = viewToClip.clone();
  viewToClip.scale(width / (width + 2 * margin), height / (height + 2 * margin));
  gl.viewport(-margin, -margin, width + 2 * margin, height + 2 * margin);
  return () => {
    viewToClip.copyFrom(before);
    gl.viewport(0, 0, width, height);
  };
}

function placeChunk({ level, column, row }: Chunk, eye: Viewpoint): void {
  const size = 1 << level;
  const [eyeColumn, eyeRow] = [Math.floor(eye.column), Math.floor(eye.row)];
  const factor = level < COARSEST_LEVEL ? 1 / (morphTo(eye.reach) - morphFrom(eye.reach)) : 0;
  const across = (column - Math.round(eye.column * EYE_STEPS) / EYE_STEPS) / size;
  const down = (row - Math.round(eye.row * EYE_STEPS) / EYE_STEPS) / size;
  UNIFORMS.uPlace.set([column - eyeColumn, row - eyeRow, size]);
  UNIFORMS.uMorph.set([across, down, factor, -morphFrom(eye.reach) * factor]);
  UNIFORMS.uOnPage.set([eyeColumn - pageStart(column), eyeRow - pageStart(row)]);
}

/** A ramp as `uRamp` holds it. */
function ratesOf(ramp: readonly RampStop[]): Float32Array {
  const rates = new Float32Array(4 * ramp.length);
  ramp.forEach(({ z, colour }, index) => {
    if (index === 0) return rates.set([...channelsOf(colour), z]);
    // In 32 bits two close stops could be one.
    const below = rates[4 * index - 1]!;
    const top = Math.fround(Math.max(z, below + 1e-6 * (1 + Math.abs(below))));
    const from = channelsOf(ramp[index - 1]!.colour);
    rates.set([...channelsOf(colour).map((channel, part) => (channel - from[part]!) / (top - below)), top], 4 * index);
  });
  return rates;
}

/** Sets `uRamp` to the part of a ramp that a mesh needs, and returns how many stops that has. */
function setRamp(ramp: readonly RampStop[], rates: Float32Array, { lowest, highest }: GpuMesh): number {
  const few = Math.min(ramp.length, FEW_STOPS);
  const first = Math.min(
    Math.max(
      ramp.findLastIndex(({ z }) => z <= lowest),
      0,
    ),
    ramp.length - few,
  );
  const isEnough = first + few === ramp.length || ramp[first + few - 1]!.z >= highest;
  UNIFORMS.uRamp.set(isEnough ? rates.subarray(4 * first) : rates);
  if (isEnough) UNIFORMS.uRamp.set(channelsOf(ramp[first]!.colour));
  return isEnough ? few : ramp.length;
}
