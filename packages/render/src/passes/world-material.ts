import { Material, type MaterialSource, ShaderFlag } from '../gpu/material.js';
import { COMMON, setColour } from '../gpu/uniforms.js';
import type { Frame } from '../scene/frame.js';
import type { RaisedScene } from '../scene/raised-scene.js';
import water from './shaders/water.glsl?raw';
import world from './shaders/world.vert.glsl?raw';

/** The patterns of rock and waves repeat after this many cells, so that shaders need no large coordinates. */
export const PATTERN_CELLS = 128;
/** In seconds. */
const WAVE_PERIOD = 9;
/** The terrain's morphing sees the eye in steps of this share of a cell, so that its sums are exact. */
const EYE_STEPS = 4096;
/** Without perspective, the fog's range starts at the bottom of the screen and is this many screens deep. */
const PARALLEL_RANGE = 1.5;

/** The uniforms of `world.vert.glsl` and `water.glsl`. */
export const WORLD = {
  uCamera: new Float32Array(16),
  uAnchorCell: new Int32Array(2),
  uAnchor: new Float32Array(3),
  uCell: new Float32Array(4),
  uMorph: new Float32Array(4),
  uEye: new Float32Array(4),
  uShallow: new Float32Array(4),
  uDeep: new Float32Array(4),
  uWaves: new Float32Array(4),
  uMirrored: new Float32Array(4),
};

/** The point that meshes are drawn relative to: the eye, or without perspective the ground at the middle of the screen. */
export const anchor = { x: 0, y: 0, z: 0 };

/** A material for geometry in world coordinates, which the camera's matrix projects. */
export function worldMaterial(source: MaterialSource & { readonly vertex: string }): Material {
  return new Material({
    flags: ShaderFlag.LIT | ShaderFlag.FOG | ShaderFlag.WATER,
    isSampled: true,
    isExtensible: true,
    ...source,
    vertex: [world, source.vertex].join('\n'),
    fragment: [water, source.fragment].join('\n'),
    defines: { PATTERN_CELLS: PATTERN_CELLS.toFixed(1), ...source.defines },
    uniforms: { ...WORLD, ...source.uniforms },
  });
}

/** Sets `anchor`, and the uniforms that depend on it, for the copy of the map that the camera is shifted to. */
export function setAnchor({ camera, map, list }: Frame): void {
  const { uCamera, uAnchorCell, uAnchor, uCell, uMorph } = WORLD;
  const { cellWidth, cellHeight } = map.grid;
  const { matrix, eye, layout, centre } = camera;
  anchor.x = camera.perspective ? eye.x : layout.worldX(centre.x, centre.y);
  anchor.y = camera.perspective ? eye.y : layout.worldY(centre.x, centre.y);
  anchor.z = eye.z;
  for (let part = 0; part < 16; part++) {
    const moved = part < 12 ? 0 : (anchor.x - eye.x) * matrix[part - 12]! + (anchor.y - eye.y) * matrix[part - 8]!;
    uCamera[part] = matrix[part]! + moved;
  }
  for (let axis = 0; axis < 2; axis++) {
    const cells = axis === 0 ? anchor.x / cellWidth : anchor.y / cellHeight;
    uAnchorCell[axis] = Math.floor(cells);
    uAnchor[axis] = cells - Math.floor(cells);
    uMorph[axis] = Math.round((cells - Math.floor(cells)) * EYE_STEPS) / EYE_STEPS;
  }
  uAnchor[2] = anchor.z;
  uCell[0] = cellWidth;
  uCell[1] = cellHeight;
  uCell[2] = list.light ? anchor.x - list.light.area.x : 0;
  uCell[3] = list.light ? anchor.y - list.light.area.y : 0;
}

/** Gives a frame its fog and its water. Call it after `setAnchor`. */
export function setAtmosphere(frame: Frame, scene: RaisedScene): void {
  if (scene.atmosphere.hasFog) setFog(frame, scene);
  if (scene.atmosphere.hasWaterSurface) setWater(frame, scene);
}

function setFog({ camera, list }: Frame, { atmosphere: { fogColour, fogFrom, fogTo } }: RaisedScene): void {
  const { uFogColour, uFogPlane } = COMMON;
  const { matrix, toEye, layout, zoom, screen } = camera;
  list.flags |= ShaderFlag.FOG;
  setColour(uFogColour, fogColour);
  // Without perspective the distance is the depth, which is 0 at the middle of the screen.
  const depthPerPixel = -(toEye.x * matrix[2]! + toEye.y * matrix[6]!) / (layout.heightScale * zoom);
  const range = PARALLEL_RANGE * screen.height * depthPerPixel;
  uFogPlane[0] = camera.perspective ? 0 : 1 / range / (fogTo - fogFrom);
  uFogPlane[1] = camera.perspective ? 1 / (fogTo - fogFrom) : 0;
  uFogPlane[2] = ((camera.perspective ? 0 : 0.5 / PARALLEL_RANGE) - fogFrom) / (fogTo - fogFrom);
}

function setWater({ camera, list, world: { time }, map: { grid } }: Frame, { atmosphere }: RaisedScene): void {
  const { uEye, uShallow, uDeep, uWaves, uMirrored } = WORLD;
  const { z, shallow, deep, clarity } = atmosphere.water!;
  const { perspective, toEye, screen } = camera;
  const length = Math.sqrt((toEye.x / grid.cellWidth) ** 2 + (toEye.y / grid.cellHeight) ** 2 + grid.cellHeight ** -2);
  list.flags |= ShaderFlag.WATER;
  uEye[0] = perspective ? 0 : toEye.x / grid.cellWidth / length;
  uEye[1] = perspective ? 0 : toEye.y / grid.cellHeight / length;
  uEye[2] = perspective ? 0 : 1 / grid.cellHeight / length;
  uEye[3] = perspective ? 1 : 0;
  setColour(uShallow, shallow);
  uShallow[3] = 1 / clarity;
  setColour(uDeep, deep);
  uDeep[3] = 1;
  uWaves[0] = (anchor.x / grid.cellWidth) % PATTERN_CELLS;
  uWaves[1] = (anchor.y / grid.cellHeight) % PATTERN_CELLS;
  uWaves[2] = (z - anchor.z) / grid.cellHeight;
  uWaves[3] = 2 * Math.PI * ((time / WAVE_PERIOD) % 1);
  setColour(uMirrored, atmosphere.hasFog ? atmosphere.fogColour : shallow);
  uMirrored[3] = (perspective ? camera.focalLength : camera.zoom * grid.cellHeight) * screen.resolution;
}
