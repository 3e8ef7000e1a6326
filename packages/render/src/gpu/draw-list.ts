import type { Point, Rect } from '@tileprism/core';
import type { Geometry, TextureSource } from 'pixi.js';
import { ANY_LEVEL } from '../layers/storeys.js';
import { withRoomFor } from '../maths/grow.js';
import type { Quad } from '../maths/quad.js';
import type { ViewSize } from '../camera/render-camera.js';
import type { DrawContext, FrameExtension } from './draw-context.js';
import { DrawState } from './draw-state.js';
import { ShaderFlag } from './material.js';
import { QUAD_INDICES, QuadBatch } from './quad-batch.js';
import type { QuadStyle } from './quad-style.js';
import type { Sampling } from './sampling.js';
import { COMMON } from './uniforms.js';

/** Where the light of the ground or of one storey is kept. */
export interface LevelLight {
  /** A half is the art's own colour. It repeats over the world. */
  readonly texture: TextureSource;
  // The texture coordinates of the world's origin.
  readonly u: number;
  readonly v: number;
}

/** What lamps and the ambient colour make of the world in one frame. */
export interface FrameLight {
  /** One for the ground, and one for each storey. */
  readonly levels: readonly LevelLight[];
  /** The world pixels after which a texture repeats. */
  readonly period: Point;
  /** The part of the world that it serves, which may be empty. The rest has the ambient light. */
  readonly area: Rect;
  /** The `0xRRGGBB` that multiplies the sky and the background. */
  readonly ambient: number;
  /** What takes its place under ceilings. */
  readonly indoors: number;
}

/** A quad's number in the batch holds the index of its state, and above these bits its level of light. */
const STATE_BITS = 16;
const STATE_MASK = (1 << STATE_BITS) - 1;

/** Makes its own draw calls, at its place in a list. */
export interface CustomDraw {
  draw(context: DrawContext, argument: number): void;
}

/** Draws a frame through textures of its own, and then shows the result. */
export interface PostProcess {
  /** Draws the list and works on its picture. It leaves `context.targets` away. */
  render(context: DrawContext, list: DrawList, drawn: ViewSize, resolution: number): void;
  /** Covers the view with the result, on a context that has begun. */
  present(context: DrawContext): void;
}

/** Some triangles of a geometry other than the list's own batch, or else a custom draw. */
class DrawCommand {
  /** How many quads of the batch come before it. */
  place = 0;
  state: DrawState | undefined = undefined;
  geometry: Geometry | undefined = undefined;
  custom: CustomDraw | undefined = undefined;
  /** Or the custom draw's argument. */
  start = 0;
  count = 0;
}

/**
 * One frame's drawing, in order. It is recorded before any of it is drawn, so that what it needs can be uploaded and
 * baked first. Quads that follow one another with the same state share a draw call. It reuses all its objects.
 */
export class DrawList {
  readonly batch = new QuadBatch();
  sampling: Sampling = 'crisp';
  /** The `ShaderFlag` bits of the frame. */
  flags = 0;
  /** Whether any draw has a layer's blend mode. */
  hasBlendModes = false;
  /** The level whose light the next quads take. Those with `ANY_LEVEL` join any other's draw call. */
  level = 0;
  /** Whether the frame's light differs from one storey to another. */
  hasLevels = false;
  /** A bit for each level whose light anything takes. */
  usedLevels = 0;
  /** What effects add to the materials of the world. */
  patches: FrameExtension | undefined;
  post: PostProcess | undefined;
  readonly #prepasses: CustomDraw[] = [];
  #prepassCount = 0;
  #light: FrameLight | undefined;
  readonly #states: DrawState[] = [];
  #stateCount = 0;
  #latestState = 0;
  readonly #commands: DrawCommand[] = [];
  #commandCount = 0;
  /** The first quad of each group, and the one after the last group. */
  #groupStarts = new Int32Array(256);

  get light(): FrameLight | undefined {
    return this.#light;
  }

  /** Empties the list for a frame with this light, or with none. */
  clear(light?: FrameLight): void {
    this.batch.clear(light?.area);
    this.#light = light;
    this.flags = light ? ShaderFlag.LIT : 0;
    this.hasBlendModes = false;
    this.hasLevels = light !== undefined && light.levels.length > 1;
    this.level = this.usedLevels = 0;
    this.patches = this.post = undefined;
    this.#stateCount = this.#commandCount = this.#prepassCount = 0;
  }

  /** Has a state's shader compiled with this frame, even if nothing is drawn with it yet. */
  precompile(state: DrawState): void {
    this.#indexOf(state);
  }

  addQuad(state: DrawState, quad: Quad, style: QuadStyle): void {
    this.usedLevels |= 1 << this.level;
    this.batch.add(this.#indexOf(state) | (this.level << STATE_BITS), quad, style);
  }

  addGeometry(state: DrawState, geometry: Geometry, start: number, count: number): void {
    const command = this.#addCommand(undefined, start);
    command.state = this.#states[this.#indexOf(state)];
    command.geometry = geometry;
    command.count = count;
  }

  /** The states that it draws with must be given to `precompile`. */
  addCustom(custom: CustomDraw, argument = 0): void {
    this.#addCommand(custom, argument);
  }

  /** Has something drawn into a texture before the frame is, as a shadow map must be. It binds that with `context.targets`. */
  addPrepass(pass: CustomDraw): void {
    this.#prepasses[this.#prepassCount++] = pass;
  }

  drawPrepasses(context: DrawContext): void {
    for (let index = 0; index < this.#prepassCount; index++) {
      this.#prepasses[index]!.draw(context, 0);
      context.end();
    }
  }

  /** Starts groups of quads whose order is given afterwards. Nothing but quads may be added until then. */
  beginGroups(count: number): void {
    this.#groupStarts = withRoomFor(this.#groupStarts, count + 1);
    this.#groupStarts[0] = this.batch.count;
  }

  endGroup(index: number): void {
    this.#groupStarts[index + 1] = this.batch.count;
  }

  /** @param order The groups' indexes, from the first drawn to the last. */
  arrangeGroups(order: Int32Array, count: number): void {
    const starts = this.#groupStarts;
    const { sequence } = this.batch;
    for (let next = 0, place = starts[0]!; next < count; next++) {
      const group = order[next]!;
      for (let quad = starts[group]!; quad < starts[group + 1]!; quad++) sequence[place++] = quad;
    }
  }

  /** Draws it all on a context that has begun. */
  draw(context: DrawContext): void {
    context.flags |= this.flags;
    context.sampling = this.sampling;
    context.patches = this.patches;
    this.batch.upload();
    for (let index = 0; index < this.#stateCount; index++) context.compile(this.#states[index]!);
    let drawn = 0;
    for (let index = 0; index < this.#commandCount; index++) {
      const { place, state, geometry, custom, start, count } = this.#commands[index]!;
      this.#drawQuads(context, drawn, place);
      this.useLight(context, 0);
      if (custom) custom.draw(context, start);
      else context.draw(state!, geometry!, start, count);
      drawn = place;
    }
    this.#drawQuads(context, drawn, this.batch.count);
  }

  /** The state of the quad that is drawn in some place of the batch's `sequence`. */
  stateAt(place: number): DrawState {
    return this.#states[this.batch.states[this.batch.sequence[place]!]! & STATE_MASK]!;
  }

  /** Has the next draws take the light of a level. */
  useLight(context: DrawContext, level: number): void {
    const levelLight = this.#light?.levels[level];
    context.light = levelLight?.texture;
    if (levelLight) setLight(this.#light!, levelLight);
  }

  destroy(): void {
    this.batch.destroy();
  }

  #drawQuads(context: DrawContext, from: number, to: number): void {
    const { sequence, states, geometry } = this.batch;
    for (let start = from, end = from; start < to; start = end) {
      let key = states[sequence[start]!]!;
      for (; end < to; end++) {
        const next = states[sequence[end]!]!;
        if (next === key) continue;
        if ((next ^ key) & STATE_MASK) break;
        if (key >> STATE_BITS === ANY_LEVEL) key = next;
        else if (next >> STATE_BITS !== ANY_LEVEL) break;
      }
      this.useLight(context, (key >> STATE_BITS) % ANY_LEVEL);
      context.draw(this.#states[key & STATE_MASK]!, geometry, start * QUAD_INDICES, (end - start) * QUAD_INDICES);
    }
  }

  #addCommand(custom: CustomDraw | undefined, start: number): DrawCommand {
    const command = (this.#commands[this.#commandCount++] ??= new DrawCommand());
    command.place = this.batch.count;
    command.custom = custom;
    command.start = start;
    return command;
  }

  #indexOf(state: DrawState): number {
    const states = this.#states;
    if (this.#latestState < this.#stateCount && states[this.#latestState]!.equals(state)) return this.#latestState;
    let index = 0;
    while (index < this.#stateCount && !states[index]!.equals(state)) index++;
    if (index === this.#stateCount) {
      (states[this.#stateCount++] ??= new DrawState(state.material)).copy(state);
      this.hasBlendModes ||= state.blend !== 'normal' && state.blend !== 'opaque';
    }
    return (this.#latestState = index);
  }
}

function setLight({ area, period, ambient }: FrameLight, { u, v }: LevelLight): void {
  const { uLightMapping, uLightArea, uAmbient } = COMMON;
  // Vertices count from the area's corner, which keeps their numbers exact far from the world's origin.
  uLightMapping[0] = uLightArea[0] = (area.x / period.x + u) % 1;
  uLightMapping[1] = uLightArea[1] = (area.y / period.y + v) % 1;
  uLightMapping[2] = 1 / period.x;
  uLightMapping[3] = 1 / period.y;
  uLightArea[2] = uLightArea[0] + area.width / period.x;
  uLightArea[3] = uLightArea[1] + area.height / period.y;
  // Rounded as the texture's halves are, so that the area has no visible edge.
  for (let channel = 0; channel < 3; channel++) {
    uAmbient[channel] = (2 * Math.ceil(((ambient >> (16 - 8 * channel)) & 255) / 2)) / 255;
  }
}
