import type { TileLayer } from '@tileprism/core';
import { channelsOf } from '../art/pixels.js';
import type { Material } from '../gpu/draw-list.js';
import { Finish } from '../gpu/finish.js';
import type { GpuPainter } from '../gpu/gpu-painter.js';
import { Skin } from '../gpu/skin.js';
import { projectLevel } from '../optics/lens.js';
import type { PerspectiveLens } from '../optics/perspective-lens.js';
import { Quad } from '../optics/quad.js';
import { widen } from '../optics/rect.js';
import { cellsUnder } from '../scene/cells.js';
import { pagesInUse } from '../scene/occupancy.js';
import { ChunkMeshes } from './chunk-meshes.js';
import { type Piece, drawColumns } from './column-calls.js';
import type { Landscape } from './landscape.js';
import { type Chunk, distanceTo, forEachChunk } from './levels.js';
import { SightLines } from './sight-lines.js';
import { PATTERN_CELLS, SEA, UNIFORMS } from './surfaces.js';

export interface TerrainLook extends Landscape {
  readonly cliff: number;
  readonly detail: number;
  readonly layers: readonly TileLayer[];
}

/** The share of the range from which fogged hills fade into the sky, so that none appears all at once. */
const FADE_FROM = 0.85;
/** The light that a wall gains by facing a low sun, and that it loses to the tops under a high one. */
const SIDE_LIGHT = 0.37;
const TOP_LIGHT = 0.38;
/** In seconds. */
const WAVE_PERIOD = 9;

/** Adds one frame's columns and water to a draw list. */
export class TerrainPainter {
  readonly #painter: GpuPainter;
  readonly #look: TerrainLook;
  readonly #sight: SightLines;
  /** The height of the water's surface, if the eye is above it. */
  readonly #waterLevel: number;

  constructor(painter: GpuPainter, lens: PerspectiveLens, look: TerrainLook) {
    this.#painter = painter;
    this.#look = look;
    this.#sight = new SightLines(lens, painter.scene.map.grid, look.detail);
    this.#waterLevel = look.water && look.water.z < lens.eye.z ? look.water.z : -Infinity;
  }

  paint(): void {
    const { list, scene } = this.#painter;
    const pieces = this.#findPieces();
    const hasWater = this.#waterLevel > scene.map.elevation.lowest;
    list.addCustom(() => this.#setUniforms());
    if (hasWater) this.#addSea();
    const ramp = this.#look.rampFor(scene.map.grid.cellHeight);
    list.addCustom((calls) => drawColumns(calls, pieces, scene.map, this.#sight.eye, ramp));
    // The beds show the water's colours. This hides what stands in it, up to the surface.
    if (hasWater) this.#addSurface('plain', Finish.written | Finish.fogless | Finish.unlit, 0, Infinity);
  }

  /** The chunks in sight, nearest first. */
  #findPieces(): Piece[] {
    const { textures, scene } = this.#painter;
    const { map } = scene;
    const { layers } = this.#look;
    const { lowest, highest } = map.elevation;
    const sight = this.#sight;
    const meshes = textures.extra(ChunkMeshes);
    const pieces: Piece[] = [];
    meshes.refresh();
    const add = (chunk: Chunk): void => {
      const mesh = meshes.get(chunk);
      const bottom = Math.max(mesh.lowest, lowest);
      const plots = sight.plotsSeen(chunk, bottom, mesh.highest);
      if (plots === 0) return;
      const [inUse] = pagesInUse(map, layers, chunk);
      const page = inUse && textures.page({ ...inUse, layers, role: 'surface' });
      const fades = sight.farthest(chunk, bottom, mesh.highest) > this.#fadesFrom;
      pieces.push({
        mesh,
        plots,
        page,
        distance: distanceTo(chunk, sight.eye),
        isWet: bottom < this.#waterLevel,
        fades,
      });
    };
    forEachChunk(
      cellsUnder(map, sight.lens.footprint()),
      sight.eye,
      (chunk) => sight.sees(chunk, lowest, highest),
      add,
    );
    return pieces.toSorted((a, b) => a.distance - b.distance);
  }

  /** The water over no bed. Where the map is all around, that is only what is too far for its bed to be drawn. */
  #addSea(): void {
    const { map } = this.#painter.scene;
    const { lens } = this.#sight;
    const { x, y, width, height } = lens.footprint();
    const land = map.grid.cellsToWorld(map.bounds);
    const isInland =
      x >= land.x && y >= land.y && x + width <= land.x + land.width && y + height <= land.y + land.height;
    const share = (lens.eye.z - this.#waterLevel) / (lens.eye.z - map.elevation.lowest);
    const material = { bind: () => ({ surface: SEA }) };
    this.#addSurface(material, Finish.opaque, 0xffffffff, lens.far, isInland ? FADE_FROM * share * lens.far : 0);
  }

  #addSurface(material: Material, finish: number, colour: number, to: number, from = 0): void {
    const { list, scene } = this.#painter;
    const { cellWidth, cellHeight } = scene.map.grid;
    const { lens } = this.#sight;
    const area = widen(lens.footprint(), 1);
    const [left, top] = [(area.x - lens.eye.x) / cellWidth, (area.y - lens.eye.y) / cellHeight];
    const skin = new Skin().map(left, top, left + area.width / cellWidth, top + area.height / cellHeight);
    const quad = new Quad();
    projectLevel(lens, quad, area, this.#waterLevel);
    list.addSlice(material, finish, quad, skin.tint(colour).lightOver(area), from, to);
  }

  #setUniforms(): void {
    const { list, scene } = this.#painter;
    const { grid, bounds, elevation } = scene.map;
    const { lens, eye, matrix } = this.#sight;
    const { cliff, sun, water } = this.#look;
    const [column, row] = [Math.floor(eye.column), Math.floor(eye.row)];
    const [west, north] = [bounds.column - column, bounds.row - row];
    const lit = list.batch.lightOrigin ?? lens.eye;
    const pixels = lens.focalLength * lens.screen.resolution;
    const pattern = [eye.column, eye.row, lens.eye.z / grid.cellHeight].map((cells) => cells % PATTERN_CELLS);
    UNIFORMS.uLens.set(matrix);
    UNIFORMS.uEye.set([eye.column - column, eye.row - row, lens.eye.z, elevation.lowest]);
    UNIFORMS.uBounds.set([west, north, west + bounds.columns, north + bounds.rows]);
    UNIFORMS.uCell.set([grid.cellWidth, grid.cellHeight, lens.eye.x - lit.x, lens.eye.y - lit.y]);
    UNIFORMS.uSun.set([SIDE_LIGHT * sun[0], SIDE_LIGHT * sun[1], -TOP_LIGHT * sun[2], Math.min(Math.hypot(...sun), 1)]);
    UNIFORMS.uCliff.set([...channelsOf(cliff), pixels]);
    UNIFORMS.uPattern.set(pattern);
    UNIFORMS.uFading.set([this.#fadesFrom, lens.far]);
    if (!water) return;
    const phase = 2 * Math.PI * ((scene.world.time / WAVE_PERIOD) % 1);
    UNIFORMS.uShallow.set([...channelsOf(water.shallow), 1 / water.clarity]);
    UNIFORMS.uDeep.set(channelsOf(water.deep));
    UNIFORMS.uWaves.set([pattern[0]!, pattern[1]!, (lens.eye.z - water.z) / grid.cellHeight, phase]);
    UNIFORMS.uMirrored.set([...channelsOf(list.fog?.colour ?? water.shallow), pixels]);
  }

  /** Without fog, the terrain ends sharply, as the ground of other views does. */
  get #fadesFrom(): number {
    const { far } = this.#sight.lens;
    return Math.max(FADE_FROM * far, this.#painter.list.fog?.from ?? 0.9999 * far);
  }
}
