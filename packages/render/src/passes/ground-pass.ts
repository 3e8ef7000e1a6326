import type { Rect } from '@tileprism/core';
import { findGroundWithin } from '../camera/perspective.js';
import type { FrameExtension } from '../gpu/draw-context.js';
import { DrawState } from '../gpu/draw-state.js';
import type { Material } from '../gpu/material.js';
import { setColour } from '../gpu/uniforms.js';
import { areaOf } from '../layers/cells.js';
import { ChunkList } from '../layers/occupancy.js';
import { clip, createRect, widen } from '../maths/rect.js';
import { clamp } from '../maths/vectors.js';
import type { Frame } from '../scene/frame.js';
import { type Band, GroundBands } from '../scene/ground-bands.js';
import type { GroundParts, RaisedScene } from '../scene/raised-scene.js';
import { BAKED_TEXELS } from '../textures/baked/baked-atlas.js';
import { type BakedChunk, sideOf } from '../textures/baked/baked-chunk.js';
import type { LayerRun } from '../textures/layer-run.js';
import type { MapResource, MapTextures } from '../textures/map-textures.js';
import { TiledPictures } from '../textures/tiled-pictures.js';
import {
  FAR_GROUND,
  GROUND_UNIFORMS,
  NEAR_GROUND,
  PARALLEL_GROUND,
  PLAIN_GROUND,
  SEA,
  TILED_GROUND,
} from './ground-materials.js';
import { LevelPolygons } from './level-polygons.js';

/** In cells. The plain reaches this far under the map, so that rounding leaves no gap between them. */
const UNDERLAP = 2;
/** The share of the range from which the bed of the water may be missing, or fading out. */
export const FADE_FROM = 0.85;

/** Draws the level plane that a raised world stands on, and the plain or the sea around it. */
export class GroundPass implements MapResource {
  readonly #textures: MapTextures;
  readonly #polygons = new LevelPolygons();
  readonly #bands = new GroundBands();
  readonly #state = new DrawState(PLAIN_GROUND);
  readonly #chunks = new ChunkList();
  readonly #window = createRect();
  readonly #hole = createRect();
  readonly #part = createRect();
  #run: LayerRun | undefined;
  #version = -1;
  /** The parts that have a local patch, and the patches of the sweep in hand if it draws those. */
  #parts: GroundParts | undefined;
  #patches: FrameExtension | undefined;

  constructor(textures: MapTextures) {
    this.#textures = textures;
  }

  record(frame: Frame, scene: RaisedScene): void {
    const { camera, map, layers } = frame;
    const polygons = this.#polygons;
    polygons.clear();
    setColour(GROUND_UNIFORMS.uPlain, scene.plainColour);
    if (scene.atmosphere.hasWaterSurface) this.#addSea(frame, scene);
    polygons.z = map.elevation.lowest;
    polygons.from = 0;
    polygons.to = camera.far;
    if (scene.atmosphere.hasHorizon && !scene.atmosphere.hasWaterSurface) this.#addPlain(frame, scene);
    if (scene.terrain) return;

    if (this.#version !== layers.version || (this.#run && this.#run.popped !== frame.popped))
      this.#run =
        layers.ground.length > 0 ? this.#textures.run(layers.ground, 'surface', true, frame.popped) : undefined;
    this.#version = layers.version;
    const run = this.#run;
    if (scene.atmosphere.hasHorizon && run?.blend !== 'normal') this.#addPlainUnder(frame, scene);
    if (!run) return;
    // Chunks with and without a local patch are drawn in two sweeps, so that each sweep shares its draw calls.
    const { parts, patches } = scene.localPatch;
    this.#parts = parts;
    for (let sweep = 0; sweep < (parts ? 2 : 1); sweep++) {
      this.#patches = sweep === 0 ? undefined : patches;
      if (camera.perspective) this.#addInPerspective(frame, scene, run);
      else this.#addInParallel(frame, run);
    }
  }

  destroy(): void {
    this.#polygons.destroy();
  }

  /** Where the map is all around, the sea shows only where its bed is too far to be drawn. */
  #addSea({ camera, map, list }: Frame, { atmosphere: { waterLevel }, copies: { area } }: RaisedScene): void {
    const polygons = this.#polygons;
    const seen = widen(
      camera.area,
      camera.perspective ? 1 : Math.abs(waterLevel) * camera.reachPerHeight + 1,
      this.#window,
    );
    const onMap = clip(seen, area, this.#part);
    const isInland = camera.perspective && onMap.width >= seen.width - 1 && onMap.height >= seen.height - 1;
    polygons.z = waterLevel;
    polygons.from = isInland
      ? (FADE_FROM * camera.far * (camera.eye.z - waterLevel)) / (camera.eye.z - map.elevation.lowest)
      : 0;
    polygons.to = camera.far;
    if (polygons.cut(camera, seen)) polygons.add(camera, seen);
    list.precompile(this.#state.set(SEA, undefined, 'none', 'opaque'));
    polygons.record(list, this.#state);
  }

  /** Four rectangles around the map. They overlap, so that none ends where another's edge is cut. */
  #addPlain({ camera, map, list }: Frame, { copies, plainTile, localPatch }: RaisedScene): void {
    const polygons = this.#polygons;
    const { texels } = polygons;
    const { cellWidth, cellHeight } = map.grid;
    const tile = plainTile === 0 ? undefined : this.#textures.resource(TiledPictures).of(plainTile);
    const seen = widen(camera.area, 1, this.#window);
    const hole = widen(copies.area, -UNDERLAP * cellHeight, this.#hole);
    const hasHole = hole.width > 0 && hole.height > 0;
    const overlap = Math.min(hole.width, hole.height) / 16;
    const part = this.#part;
    for (let side = 0; side < (hasHole ? 4 : 1); side++) {
      part.x = side === 3 ? hole.x + hole.width : seen.x;
      part.y = side === 0 ? seen.y : side === 1 ? hole.y + hole.height : hole.y - overlap;
      part.width = (side === 2 ? hole.x : seen.x + seen.width) - part.x;
      part.height =
        side > 1 ? hole.height + 2 * overlap : (side === 0 && hasHole ? hole.y : seen.y + seen.height) - part.y;
      if (!polygons.cut(camera, clip(part, seen, part))) continue;
      texels[2] = (tile?.pixels.width ?? 0) / cellWidth;
      texels[3] = (tile?.pixels.height ?? 0) / cellHeight;
      // Counting from the corner's own cell keeps the numbers small.
      texels[0] = (part.x % cellWidth) * texels[2];
      texels[1] = (part.y % cellHeight) * texels[3];
      polygons.add(camera, part);
    }
    this.#state.set(tile ? TILED_GROUND : PLAIN_GROUND, tile, 'none', 'opaque');
    if (localPatch.parts?.hasPlain) this.#state.patches = localPatch.patches;
    list.precompile(this.#state);
    polygons.record(list, this.#state);
  }

  /** For a map whose ground has no art, or art that blends with what is under it. */
  #addPlainUnder({ camera, list }: Frame, { copies }: RaisedScene): void {
    const under = clip(copies.area, widen(camera.area, 1, this.#part), this.#part);
    if (this.#polygons.cut(camera, under)) this.#polygons.add(camera, under);
    list.precompile(this.#state.set(PLAIN_GROUND, undefined, 'none', 'opaque'));
    this.#polygons.record(list, this.#state);
  }

  #addInParallel(frame: Frame, run: LayerRun): void {
    const { camera, list, map } = frame;
    const { baked } = this.#textures;
    const state = this.#state.set(PARALLEL_GROUND, undefined, 'none', run.blend);
    state.patches = this.#patches;
    const level = baked.levelFor(run, camera.zoom * camera.screen.resolution);
    const window = widen(camera.area, -map.elevation.lowest * camera.reachPerHeight, this.#window);
    const { places, count } = baked.findInWindow(run, level, window, this.#chunks);
    // The texels of a shrunk chunk are no pixels of art, to be kept sharp.
    const shrunk = list.sampling === 'crisp' ? 'smooth' : undefined;
    list.precompile(state);
    state.sampling = shrunk;
    list.precompile(state);
    state.sampling = level > 0 ? shrunk : undefined;
    for (let at = 0; at < 2 * count; at += 2) {
      const part = this.#cutChunk(frame, level, places[at]!, places[at + 1]!);
      const chunk = part && baked.at(run, level, places[at]!, places[at + 1]!);
      if (part && chunk?.entry) this.#addChunk(frame, chunk, part);
    }
    this.#polygons.record(list, state);
  }

  #addInPerspective(frame: Frame, scene: RaisedScene, run: LayerRun): void {
    const { camera, list, map } = frame;
    const { atmosphere, copies } = scene;
    const bands = this.#bands;
    const underlay =
      run.blend !== 'normal' || !atmosphere.hasHorizon
        ? 'CLEAR'
        : scene.repeats || scene.plainTile !== 0
          ? 'FILLING_GAPS'
          : 'ON_PLAIN';
    const state = this.#state.set(
      NEAR_GROUND[underlay],
      undefined,
      'none',
      underlay === 'CLEAR' ? run.blend : 'opaque',
    );
    state.patches = this.#patches;
    list.precompile(state);
    state.material = FAR_GROUND[underlay];
    list.precompile(state);
    bands.height = camera.eye.z - map.elevation.lowest;
    bands.fogFrom = atmosphere.hasFog ? atmosphere.fogFrom : Infinity;
    if (bands.height <= 0) return;
    bands.cut(camera, run.finestLevel, Math.max(this.#coarsestLevel(frame), run.finestLevel));
    for (let index = bands.count - 1; index >= 0; index--) {
      const band = bands.bands[index]!;
      if (band.isNear) this.#switchTo(frame, NEAR_GROUND[underlay]);
      for (let copy = 0; copy < copies.count; copy++) {
        copies.show(copy, camera);
        this.#addBand(frame, run, band);
      }
    }
    camera.shiftWorld(0, 0);
    this.#polygons.record(list, state);
  }

  /**
   * The level whose chunks are about twice the range across. Larger ones would make the cost follow the map's size.
   * It goes one further if a texel is then still finer than a cell, and stops where a texel is four cells wide.
   */
  #coarsestLevel({ camera, map }: Frame): number {
    const cellLevel = Math.ceil(Math.log2(map.grid.cellHeight));
    const rangeLevel = Math.floor(Math.log2((2 * camera.far) / BAKED_TEXELS));
    return clamp(rangeLevel < cellLevel ? rangeLevel + 1 : rangeLevel, 0, Math.max(cellLevel + 2, 0)) | 0;
  }

  #addBand(frame: Frame, run: LayerRun, band: Band): void {
    const { camera } = frame;
    const { baked } = this.#textures;
    const { level } = band;
    const polygons = this.#polygons;
    polygons.from = band.from;
    polygons.to = Math.min(band.to, camera.far);
    polygons.blendsTo = band.to;
    polygons.sharpTo = band.sharpTo;
    const window = findGroundWithin(camera, polygons.to, this.#window);
    const { places, count } = baked.findInWindow(run, level, window, this.#chunks);
    for (let at = 0; at < 2 * count; at += 2) {
      const x = places[at]!;
      const y = places[at + 1]!;
      const part = this.#cutChunk(frame, level, x, y);
      if (!part) continue;
      const chunk = baked.at(run, level, x, y, true);
      const coarser = band.blendsFrom < camera.far ? baked.at(run, level + 1, x >> 1, y >> 1, true) : undefined;
      const blends = coarser?.entry!.page === chunk.entry!.page;
      polygons.blendsFrom = blends ? band.blendsFrom : Infinity;
      if (blends) polygons.readFrom(coarser, part, 4);
      this.#addChunk(frame, chunk, part);
    }
  }

  /** The part of a baked chunk that is on the map, unless none of that is in sight, or it is for the other sweep. */
  #cutChunk({ camera, map }: Frame, level: number, x: number, y: number): Rect | undefined {
    const part = this.#part;
    part.width = part.height = sideOf(level);
    part.x = x * part.width;
    part.y = y * part.height;
    if (!this.#polygons.cut(camera, clip(part, areaOf(map), part))) return undefined;
    return (this.#parts?.reachInto(part) ?? false) === (this.#patches !== undefined) ? part : undefined;
  }

  #addChunk({ camera, list }: Frame, chunk: BakedChunk, part: Rect): void {
    const polygons = this.#polygons;
    if (this.#state.picture !== chunk.entry!.page) polygons.record(list, this.#state);
    this.#state.picture = chunk.entry!.page;
    polygons.readFrom(chunk, part, 0);
    polygons.add(camera, part);
  }

  #switchTo({ list }: Frame, material: Material): void {
    this.#polygons.record(list, this.#state);
    this.#state.material = material;
  }
}
