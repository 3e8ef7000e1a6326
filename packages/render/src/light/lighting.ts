// There is one model of light, worked out on the ground plan, so a torch is the same torch in every projection. The
// main thread works out each lamp's visibility polygon, without allocating, and the GPU draws the lamps of all levels
// in one pass of up to three draw calls. Its three shaders are compiled in the first lit frame. A lamp keeps its
// polygon until it moves, a door near it slides or a cell near it is edited.
//
// A light map has up to 2048² texels: 8 to a cell, and fewer when zoomed out. Each level of storeys adds as many again
// to the same texture, and is drawn only while it is in sight: in a flat view, only over the rectangle that holds the
// map's storeys. If the levels would not fit in the device's largest texture, as five do not in 4096², each gets fewer
// texels, so light is coarser or ends nearer the eye.

import { type PropertyValue, TileprismError, type World } from '@tileprism/core';
import { refuseWithout } from '@tileprism/core/internal';
import type { WebGLRenderer } from 'pixi.js';
import { checkColour } from '../checks/arguments.js';
import type { FrameLight } from '../gpu/draw-list.js';
import { joinRunner, leaveRunner } from '../gpu/pixi-internals.js';
import { maxTextureSize } from '../gpu/webgl2.js';
import type { RenderCamera } from '../camera/render-camera.js';
import type { Concealing } from '../layers/concealment.js';
import { storeysOf } from '../layers/storeys.js';
import { type Coverage, coverageOf } from './coverage.js';
import { largestSideFor } from './light-atlas.js';
import { LightPass } from './light-pass.js';
import { StoreyLights } from './storey-lights.js';

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_LIGHTING: boolean | undefined;

export const WHITE = 0xffffff;
/** One for each built-in projection, so that switching finds its light map as it was left. */
const LIGHT_MAPS_KEPT = 5;

/** One view's light. It makes and scans nothing until a colour is other than white. */
export class Lighting {
  readonly #renderer: WebGLRenderer;
  readonly #world: World;
  readonly #concealing: Concealing;
  /** The most recently used comes first. */
  readonly #lightMaps: StoreyLights[] = [];
  #pass: LightPass | undefined;
  #maxSize = 0;
  #ambient = WHITE;
  #indoors: number | undefined;

  constructor(renderer: WebGLRenderer, world: World, concealing: Concealing) {
    this.#concealing = concealing;
    this.#renderer = renderer;
    this.#world = world;
  }

  get ambient(): number {
    return this.#ambient;
  }
  set ambient(colour: number) {
    this.#ambient = this.#check('ambient', colour);
  }

  get indoors(): number | undefined {
    return this.#indoors;
  }
  set indoors(colour: number | undefined) {
    this.#indoors = colour === undefined ? undefined : this.#check('indoors', colour);
  }

  /** Brings the light up to date over what a camera sees. Call it while Pixi is drawing. The result is reused. */
  over(camera: RenderCamera): FrameLight | undefined {
    const ambient = this.#ambient;
    const indoors = this.#indoors ?? ambient;
    if (ambient === WHITE && indoors === WHITE) return undefined;
    if (typeof TILEPRISM_LIGHTING !== 'undefined' && !TILEPRISM_LIGHTING) return undefined;
    if (!this.#pass) {
      this.#pass = new LightPass(this.#renderer);
      this.#maxSize = maxTextureSize(this.#renderer);
      joinRunner(this.#renderer, 'contextChange', this);
    }
    const { levels } = storeysOf(this.#world.map);
    if (this.#lightMaps[0]?.bases !== levels) this.#dropLightMaps();
    const room = /* @__NOINLINE__ */ largestSideFor(levels.length, this.#maxSize);
    const coverage = /* @__NOINLINE__ */ coverageOf(this.#world, camera, room);
    let lightMap = this.#lightMaps[0];
    if (lightMap?.density !== coverage.density || lightMap.atlas.side !== coverage.side)
      lightMap = switchTo(this.#lightMaps, this.#world, coverage, this.#maxSize, this.#concealing);
    lightMap.update(coverage.area, ambient, indoors, this.#pass);
    return lightMap;
  }

  /** Must follow `over` if that gave several levels. It draws the ground's light and that of the levels which a frame shows. */
  overStoreys(levels: number, { flattens }: RenderCamera): void {
    this.#lightMaps[0]!.updateStoreys(levels, flattens, this.#pass!);
  }

  /** Pixi calls this when a lost context is restored. */
  contextChange(): void {
    this.clear();
  }

  /** Forgets all that was drawn. */
  clear(): void {
    this.#dropLightMaps();
    this.#pass?.destroy();
    this.#pass = undefined;
  }

  destroy(): void {
    this.clear();
    leaveRunner(this.#renderer, 'contextChange', this);
  }

  #dropLightMaps(): void {
    for (const lightMap of this.#lightMaps.splice(0)) lightMap.destroy();
  }

  #check(name: string, colour: number): number {
    const { stagger, orientation } = this.#world.map.grid;
    checkColour(name, colour);
    if (colour === WHITE) return colour;
    if (typeof TILEPRISM_LIGHTING !== 'undefined' && !TILEPRISM_LIGHTING)
      refuseWithout('lighting', `An ${name} colour other than white, from the game or from its map,`);
    if (!stagger) return colour;
    const problem = `Light cannot be shown on a ${orientation} map, whose cells are not rectangles.`;
    throw new TileprismError('unsupported', `${problem} Give the view ${name}: 0xffffff, and darken it with its tint.`);
  }
}

/** Moves the light maps of this density and side to the front of those kept, and makes them if need be. */
function switchTo(
  kept: StoreyLights[],
  world: World,
  { density, side }: Coverage,
  maxSize: number,
  concealing: Concealing,
): StoreyLights {
  const index = kept.findIndex((other) => other.density === density && other.atlas.side === side);
  kept.unshift(index < 0 ? new StoreyLights(world, density, side, maxSize, concealing) : kept.splice(index, 1)[0]!);
  if (kept.length > LIGHT_MAPS_KEPT) kept.pop()!.destroy();
  return kept[0]!;
}

/** The colour in a map's property. Maps made for other engines may keep a sound or a number under the same name. */
export function colourOf(property: PropertyValue | undefined): number | undefined {
  const isColour = typeof property === 'string' && /^#(?:[\da-f]{2}){3,4}$/i.test(property);
  return isColour ? Number.parseInt(property.slice(-6), 16) : undefined;
}
