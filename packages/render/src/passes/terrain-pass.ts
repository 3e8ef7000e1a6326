// Voxel terrain is meshed in chunks of 16 × 16 columns, at four levels of detail. The vertex shader morphs a column to
// its parent's height with distance, so a chunk already has its parent's shape when that replaces it.
// `terrain/pyramid.ts` does the same on the CPU, for picking and for what stands on the ground.
//
// The tops read the tile-index textures, at one mip level. These are the only shaders with `flat` varyings, which are
// slow on Metal and Direct3D unless `WEBGL_provoking_vertex` is used.

import type { TileMap } from '@tileprism/core';
import type { DrawContext } from '../gpu/draw-context.js';
import type { CustomDraw } from '../gpu/draw-list.js';
import { DrawState } from '../gpu/draw-state.js';
import type { Material } from '../gpu/material.js';
import { setColour } from '../gpu/uniforms.js';
import { maxTextureSize } from '../gpu/webgl2.js';
import { cellsUnder } from '../layers/cells.js';
import { hasArt } from '../layers/survey.js';
import { createBox } from '../maths/box.js';
import { createCellRect } from '../maths/rect.js';
import type { Ray } from '../maths/vectors.js';
import type { Frame } from '../scene/frame.js';
import type { Picked } from '../scene/picked.js';
import type { Casters, RaisedScene, Terrain } from '../scene/raised-scene.js';
import { type Chunk, type ChunkVisitor, distanceTo, forEachChunk, morphFrom, morphTo } from '../terrain/levels.js';
import { march } from '../terrain/march.js';
import { PATCH_COLUMNS, patchX, patchY } from '../terrain/mesher.js';
import { type Pyramid, pyramidOf } from '../terrain/pyramid.js';
import { type RampStop, naturalRamp } from '../terrain/ramp.js';
import { INDEX_BITS, type LayerRun } from '../textures/layer-run.js';
import type { MapResource, MapTextures } from '../textures/map-textures.js';
import type { TileIndex } from '../textures/tile-index.js';
import { FADE_FROM } from './ground-pass.js';
import { TerrainCasters } from './shadows/terrain-casters.js';
import { GuardBand, RangeDraws } from './terrain-draws.js';
import { ChunkNeeds, TERRAIN_UNIFORMS, terrainMaterials } from './terrain-materials.js';
import { type PooledMesh, TerrainMeshes } from './terrain-meshes.js';
import { PATTERN_CELLS, WORLD } from './world-material.js';

/** What `voxel`'s options choose of the terrain. */
export interface TerrainLook {
  readonly wearsTiles: boolean;
  readonly ramp: readonly RampStop[] | undefined;
  readonly cliff: number;
  readonly detail: number;
}

/** A chunk as one frame draws it. */
class ChunkDraw {
  mesh: PooledMesh | undefined;
  index: TileIndex | undefined;
  /** A bit for each of its patches that may be in sight. */
  patches = 0;
  /** `ChunkNeeds` bits. */
  needs = 0;
  /** Chunks are drawn from the least of these to the greatest. */
  order = 0;
}

/** In columns. `terrain.frag.glsl` shows no rock this near to a wall's top. */
const LEAST_FRINGE = 0.25;
/** More than the distance of any chunk in range, in cells. */
const FARTHEST = 1 << 13;

/** Draws the ground as a column for each cell, coarser in the distance. The views of a map share one. */
export class TerrainPass implements Terrain, MapResource, ChunkVisitor, CustomDraw {
  readonly levels: Pyramid;
  readonly #textures: MapTextures;
  readonly #map: TileMap;
  readonly #meshes: TerrainMeshes;
  readonly #maxSize: number;
  readonly #eye = { column: 0, row: 0, reach: 0 };
  readonly #draws: ChunkDraw[] = [];
  readonly #ranges = new RangeDraws();
  readonly #guardBand = new GuardBand();
  readonly #box = createBox();
  readonly #cells = createCellRect();
  #count = 0;
  #frame: Frame | undefined;
  #look: TerrainLook | undefined;
  #waterLevel = -Infinity;
  #state: DrawState | undefined;
  /** What `#run`, `#materials` and `#ramp` were worked out for. */
  readonly #basis = {
    look: undefined as TerrainLook | undefined,
    version: -1,
    waterLevel: 0 as number | undefined,
    popped: undefined as Frame['popped'],
  };
  #run: LayerRun | undefined;
  #materials: readonly Material[] = [];
  #ramp: Float32Array = new Float32Array(0);

  constructor(textures: MapTextures) {
    this.#textures = textures;
    this.#map = textures.map;
    this.#meshes = textures.resource(TerrainMeshes);
    this.#maxSize = maxTextureSize(textures.renderer);
    this.levels = pyramidOf(textures.map);
  }

  begin(frame: Frame, look: TerrainLook): this {
    this.#frame = frame;
    this.#look = look;
    this.#eye.column = frame.camera.eye.x / this.#map.grid.cellWidth;
    this.#eye.row = frame.camera.eye.y / this.#map.grid.cellHeight;
    this.#eye.reach = look.detail;
    this.#meshes.refresh();
    return this;
  }

  /** How far above its own height a cell's ground is drawn. Near the eye, where columns are not joined, that is 0. */
  measureLift(column: number, row: number): { readonly lift: number } {
    return this.levels.measureLift(column, row, this.#eye);
  }

  createCasters(): Casters {
    return new TerrainCasters(this.#meshes, this.#eye);
  }

  pick(ray: Ray, far: number): Picked | undefined {
    return march(this.levels, this.#eye, ray, far);
  }

  record(frame: Frame, { atmosphere }: RaisedScene): void {
    const { list, camera, layers } = frame;
    const basis = this.#basis;
    const isKnown =
      basis.look === this.#look &&
      basis.version === layers.version &&
      basis.popped === frame.popped &&
      basis.waterLevel === atmosphere.water?.z;
    if (!isKnown) this.#chooseMaterials(frame, atmosphere.water?.z);
    this.#waterLevel = atmosphere.waterLevel;
    // Fogged hills fade into the sky, so that none appears all at once. Without fog the terrain ends sharply.
    TERRAIN_UNIFORMS.uFading[0] = Math.max(
      FADE_FROM * camera.far,
      atmosphere.hasFog ? atmosphere.fogFrom : 0.9999 * camera.far,
    );
    this.#setUniforms(frame);
    this.#count = 0;
    /* @__NOINLINE__ */ forEachChunk(cellsUnder(this.#map, camera.area, this.#cells), this.#eye, this);
    for (let needs = 0; needs < (atmosphere.hasWaterSurface ? 2 : 1) * ChunkNeeds.water; needs++)
      list.precompile(this.#stateFor(needs));
    list.addCustom(this);
  }

  isWanted({ column, row, columns }: Chunk): boolean {
    this.#box.bottom = this.#map.elevation.lowest;
    this.#box.top = this.#map.elevation.highest;
    return this.#sees(column, row, columns);
  }

  visit(chunk: Chunk): void {
    const { level, column, row, columns } = chunk;
    const { matrix, eye } = this.#frame!.camera;
    const mesh = this.#meshes.at(chunk);
    const box = this.#box;
    box.bottom = Math.max(mesh.lowest, this.#map.elevation.lowest);
    box.top = mesh.highest;
    let patches = 0;
    for (let patch = 0; patch < mesh.starts.length - 1; patch++) {
      if (this.#sees(column + (patchX(patch) << level), row + (patchY(patch) << level), PATCH_COLUMNS << level))
        patches |= 1 << patch;
    }
    if (patches === 0) return;

    const { cellWidth, cellHeight } = this.#map.grid;
    const farthest =
      matrix[3]! * ((matrix[3]! > 0 ? column + columns : column) * cellWidth - eye.x) +
      matrix[7]! * ((matrix[7]! > 0 ? row + columns : row) * cellHeight - eye.y) +
      matrix[11]! * ((matrix[11]! > 0 ? box.top : box.bottom) - eye.z);
    const draw = (this.#draws[this.#count] ??= new ChunkDraw());
    draw.mesh = mesh;
    draw.patches = patches;
    draw.index = this.#run && this.#textures.indexes.at(this.#run, column >> INDEX_BITS, row >> INDEX_BITS);
    draw.needs =
      (mesh.tallestWall > LEAST_FRINGE * cellHeight * (1 << level) ? ChunkNeeds.rock : 0) |
      (farthest > TERRAIN_UNIFORMS.uFading[0]! ? ChunkNeeds.fading : 0) |
      (box.bottom < this.#waterLevel ? ChunkNeeds.water : 0);
    // Opaque chunks are grouped by their shader and their index. Fading ones blend, and must come from near to far.
    const square = ((row >> INDEX_BITS) & 31) * 32 + ((column >> INDEX_BITS) & 31);
    const group = draw.needs & ChunkNeeds.fading ? 1 << 14 : draw.needs * 1024 + square;
    draw.order = group * FARTHEST + Math.floor(distanceTo(chunk, this.#eye));
    let place = this.#count++;
    for (; place > 0 && this.#draws[place - 1]!.order > draw.order; place--)
      this.#draws[place] = this.#draws[place - 1]!;
    this.#draws[place] = draw;
  }

  draw(context: DrawContext): void {
    const { renderer, extensions } = context;
    this.#meshes.upload(renderer);
    this.#guardBand.add(renderer, this.#maxSize);
    // All of a face's vertices have the same `flat` values. Metal and Direct3D take them from the first, and must
    // rewrite the indices or add a geometry shader to do as WebGL does by default.
    extensions.provokingVertex?.provokingVertexWEBGL(extensions.provokingVertex.FIRST_VERTEX_CONVENTION_WEBGL);
    try {
      for (let at = 0; at < this.#count; at++) {
        const { needs, index } = this.#addRanges(this.#draws[at]!);
        const next = at + 1 < this.#count ? this.#draws[at + 1] : undefined;
        if (next?.needs === needs && next.index === index) continue;
        index?.bind(renderer);
        context.bind(this.#stateFor(needs), this.#meshes.geometry);
        this.#ranges.draw(renderer.gl, extensions.multiDraw);
      }
    } finally {
      extensions.provokingVertex?.provokingVertexWEBGL(extensions.provokingVertex.LAST_VERTEX_CONVENTION_WEBGL);
      this.#guardBand.remove(renderer);
    }
  }

  destroy(): void {}

  /** Whether a square of cells may be in sight, between the heights of `#box`. */
  #sees(column: number, row: number, side: number): boolean {
    const { cellWidth, cellHeight } = this.#map.grid;
    const box = this.#box;
    box.x = column * cellWidth;
    box.y = row * cellHeight;
    box.width = side * cellWidth;
    box.height = side * cellHeight;
    return this.#frame!.camera.seesBox(box);
  }

  #addRanges(draw: ChunkDraw): ChunkDraw {
    const { firstIndex, starts } = draw.mesh!;
    for (let patch = 0; draw.patches >> patch > 0; patch++) {
      if ((draw.patches >> patch) & 1)
        this.#ranges.add(firstIndex + starts[patch]!, starts[patch + 1]! - starts[patch]!);
    }
    return draw;
  }

  #stateFor(needs: number): DrawState {
    const material = this.#materials[needs]!;
    const atlas = this.#run && this.#textures.indexes.atlas;
    const state = (this.#state ??= new DrawState(material)).set(
      material,
      atlas,
      'write',
      needs & ChunkNeeds.fading ? 'normal' : 'opaque',
    );
    // Walls that face away are left to the GPU, since its rounding turns some thin ones round, and they must then show.
    state.cullsBackFaces = true;
    return state;
  }

  #chooseMaterials({ layers, popped }: Frame, waterLevel: number | undefined): void {
    const look = this.#look!;
    const ramp = look.ramp ?? naturalRamp(this.#map.grid.cellHeight, waterLevel);
    const wearsTiles = look.wearsTiles && hasArt(this.#map) && layers.ground.length > 0;
    this.#run = wearsTiles ? this.#textures.run(layers.ground, 'surface', false, popped) : undefined;
    this.#materials = terrainMaterials(ramp.length, this.#run?.defines(this.#map));
    this.#ramp = ratesOf(ramp);
    Object.assign(this.#basis, { look, version: layers.version, waterLevel, popped });
  }

  #setUniforms({ camera, shading }: Frame): void {
    const { uBounds, uHeights, uRamp, uSun, uCliff, uPattern, uFading } = TERRAIN_UNIFORMS;
    const { uMorph, uAnchorCell } = WORLD;
    const { bounds, elevation, grid } = this.#map;
    const eye = this.#eye;
    uBounds[0] = bounds.column - uAnchorCell[0]!;
    uBounds[1] = bounds.row - uAnchorCell[1]!;
    uBounds[2] = uBounds[0] + bounds.columns;
    uBounds[3] = uBounds[1] + bounds.rows;
    uHeights[0] = elevation.lowest;
    uMorph[2] = 1 / (morphTo(eye.reach) - morphFrom(eye.reach));
    uMorph[3] = -morphFrom(eye.reach) / (morphTo(eye.reach) - morphFrom(eye.reach));
    uRamp.set(this.#ramp);
    uSun.set(shading.slopes);
    setColour(uCliff, this.#look!.cliff);
    uCliff[3] = camera.focalLength * camera.screen.resolution;
    uPattern[0] = eye.column % PATTERN_CELLS;
    uPattern[1] = eye.row % PATTERN_CELLS;
    uPattern[2] = (camera.eye.z / grid.cellHeight) % PATTERN_CELLS;
    uFading[1] = camera.far;
  }
}

/** A ramp as `uRamp` holds it: the first colour, and then what each pixel up to the next stop adds, each with its stop's height. */
function ratesOf(ramp: readonly RampStop[]): Float32Array {
  const rates = new Float32Array(4 * ramp.length);
  const lower = new Float32Array(3);
  for (const [index, { z, colour }] of ramp.entries()) {
    const at = 4 * index;
    const below = rates[at - 1];
    setColour(rates, colour, at);
    // In 32 bits two close stops could be one.
    rates[at + 3] = below === undefined ? z : Math.max(z, below + 1e-6 * (1 + Math.abs(below)));
    if (below !== undefined) {
      for (let channel = 0; channel < 3; channel++) {
        rates[at + channel] = (rates[at + channel]! - lower[channel]!) / (rates[at + 3]! - below);
      }
    }
    setColour(lower, colour);
  }
  return rates;
}
