import type { Rect } from '@tileprism/core';
import type { DrawContext } from '../../gpu/draw-context.js';
import { DrawState } from '../../gpu/draw-state.js';
import { cellsUnder } from '../../layers/cells.js';
import { createCellRect } from '../../maths/rect.js';
import type { Frame } from '../../scene/frame.js';
import type { Casters } from '../../scene/raised-scene.js';
import { type Chunk, type ChunkVisitor, type Viewpoint, forEachChunk } from '../../terrain/levels.js';
import { RangeDraws } from '../terrain-draws.js';
import { TERRAIN_CASTER } from '../terrain-materials.js';
import type { TerrainMeshes } from '../terrain-meshes.js';
import { WORLD } from '../world-material.js';

/** The terrain over an area, at the levels of detail that the eye sees. Any other shape would shadow itself. */
export class TerrainCasters implements Casters, ChunkVisitor {
  readonly #meshes: TerrainMeshes;
  readonly #eye: Viewpoint;
  readonly #ranges = new RangeDraws();
  readonly #cells = createCellRect();
  readonly #state = new DrawState(TERRAIN_CASTER).set(TERRAIN_CASTER, undefined, 'write', 'opaque');

  constructor(meshes: TerrainMeshes, eye: Viewpoint) {
    this.#meshes = meshes;
    this.#eye = eye;
  }

  gather({ map }: Frame, area: Rect): void {
    this.#ranges.clear();
    forEachChunk(cellsUnder(map, area, this.#cells), this.#eye, this);
  }

  isWanted(): boolean {
    return true;
  }

  visit(chunk: Chunk): void {
    const { firstIndex, starts } = this.#meshes.at(chunk);
    this.#ranges.add(firstIndex + starts[0]!, starts[starts.length - 1]! - starts[0]!);
  }

  draw(context: DrawContext, matrix: Float32Array): void {
    this.#meshes.upload(context.renderer);
    WORLD.uCamera.set(matrix);
    context.bind(this.#state, this.#meshes.geometry);
    this.#ranges.draw(context.renderer.gl, context.extensions.multiDraw);
  }
}
