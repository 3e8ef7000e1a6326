// The shadow map is a height map along the sun's rays: see `HeightWindow`. A slanted surface is read from just far
// enough off it for the filter to miss it, so there is neither acne nor a gap at a foot. Casters use the eye's own
// vertex shaders, and their indices stay on the GPU until other chunks are wanted. Ambient occlusion reads a like map
// from straight above.

import type { DrawContext } from '../../gpu/draw-context.js';
import type { CustomDraw } from '../../gpu/draw-list.js';
import type { ShaderPatch } from '../../gpu/shader-patches.js';
import type { Sun } from '../../scene/atmosphere.js';
import type { Frame } from '../../scene/frame.js';
import type { Casters, RaisedScene, Terrain } from '../../scene/raised-scene.js';
import { SurfaceOrder, addSurfacePatch } from '../surface-patches.js';
import { anchor, setAnchor } from '../world-material.js';
import { CASCADE_SIDE, Cascades, LOWEST_SUN } from './cascades.js';
import { FaceCasters } from './face-casters.js';
import { HeightMap } from './height-map.js';
import type { HeightWindow } from './height-window.js';
import { setShadowColour, uShadowColour } from './shade.js';
import filter from './shaders/height-map.frag.glsl?raw';
import lookUp from './shaders/height-map.vert.glsl?raw';
import shade from './shaders/shade.glsl?raw';
import fragment from './shaders/sun-shadows.frag.glsl?raw';
import vertex from './shaders/sun-shadows.vert.glsl?raw';
import { SpriteCasters } from './sprite-casters.js';

/** Three steps of a 16-bit depth, for rounding. */
const DEPTH_BIAS = 3 / 65_535;

const UNIFORMS = {
  uShadowWindows: /* @__PURE__ */ new Float32Array(20),
  uToSun: /* @__PURE__ */ new Float32Array(4),
  uShadowColour,
};

export const SUN_SHADOWS: ShaderPatch = {
  name: 'sunShadows',
  order: SurfaceOrder.shadows,
  glsl: /* @__PURE__ */ [filter, shade, fragment].join('\n'),
  vertex: /* @__PURE__ */ [lookUp, vertex].join('\n'),
  uniforms: UNIFORMS,
  samplers: ['uShadowMap'],
};

/** What is built over one cascade. */
class Built {
  readonly faces = new FaceCasters(true);
  terrain: Terrain | undefined;
  terrainCasters: Casters | undefined;
}

/** One view's shadow map. What casts shadows is found whether or not it is in sight, and whether or not it has faded. */
export class SunShadows implements CustomDraw {
  readonly #map = new HeightMap();
  readonly #cascades = new Cascades();
  readonly #whole = new Built();
  readonly #fine = new Built();
  readonly #sprites = new SpriteCasters();
  #frame: Frame | undefined;

  /** Call it after `setAnchor`, and before the frame's own sprites are gathered. */
  record(frame: Frame, scene: RaisedScene, sun: Sun): void {
    const cascades = this.#cascades;
    const { whole, fine } = cascades;
    this.#frame = frame;
    cascades.fit(frame, sun);
    this.#gather(scene, whole, this.#whole);
    if (cascades.hasFine) this.#gather(scene, fine, this.#fine);
    this.#sprites.gather(frame, whole, cascades.skyline);
    this.#setUniforms(sun);
    addSurfacePatch(frame, SUN_SHADOWS, this.#map.textures);
    frame.list.addPrepass(this);
  }

  draw(context: DrawContext): void {
    const { whole, fine, hasFine } = this.#cascades;
    this.#map.begin(context);
    this.#drawCascade(context, whole, this.#whole);
    if (hasFine) this.#drawCascade(context, fine, this.#fine);
    setAnchor(this.#frame!);
  }

  destroy(): void {
    for (const part of [this.#map, this.#whole.faces, this.#fine.faces, this.#sprites]) part.destroy();
  }

  #gather({ terrain }: RaisedScene, window: HeightWindow, built: Built): void {
    const area = window.reachBelow(this.#cascades.skyline);
    this.#map.makeRoomFor(window);
    if (terrain !== built.terrain) built.terrainCasters = terrain?.createCasters();
    built.terrain = terrain;
    built.faces.gather(this.#frame!, area);
    built.terrainCasters?.gather(this.#frame!, area);
  }

  #drawCascade(context: DrawContext, window: HeightWindow, { faces, terrainCasters }: Built): void {
    setAnchor(this.#frame!);
    const matrix = window.matrixFrom(anchor);
    this.#map.select(context, window);
    faces.draw(context, matrix);
    terrainCasters?.draw(context, matrix);
    this.#sprites.draw(context, matrix);
  }

  #setUniforms(sun: Sun): void {
    const { heading, altitude } = sun;
    const { uShadowWindows, uToSun } = UNIFORMS;
    const { whole, fine, hasFine } = this.#cascades;
    const map = this.#map;
    const angle = Math.max(altitude, LOWEST_SUN);
    map.describe(whole, anchor, uShadowWindows, 0);
    map.describe(fine, anchor, uShadowWindows, 8);
    uShadowWindows[16] = 1 / map.texture.width;
    uShadowWindows[17] = 1 / map.texture.height;
    uShadowWindows[18] = hasFine ? CASCADE_SIDE - 1 : 0;
    uToSun[0] = Math.cos(angle) * Math.cos(heading);
    uToSun[1] = Math.cos(angle) * Math.sin(heading);
    uToSun[2] = Math.sin(angle);
    uToSun[3] = DEPTH_BIAS;
    setShadowColour(sun);
  }
}
