import type { CellRect, Rect, TileLayer } from '@tileprism/core';
import { intersect } from '@tileprism/core/internal';
import { packColour } from '../art/pixels.js';
import type { Material, OwnMaterial } from '../gpu/draw-list.js';
import { Finish } from '../gpu/finish.js';
import type { GpuPainter } from '../gpu/gpu-painter.js';
import { REPEATED } from '../gpu/surfaces.js';
import { Skin, packCells } from '../gpu/skin.js';
import { SWATCH_TEXELS, blendOf } from '../gpu/swatches/swatch.js';
import { type Lens, projectLevel } from '../optics/lens.js';
import { ParallelLens } from '../optics/parallel-lens.js';
import { PerspectiveLens } from '../optics/perspective-lens.js';
import { Quad } from '../optics/quad.js';
import { clip } from '../optics/rect.js';
import { pagesOver } from '../scene/occupancy.js';
import { surveyOf } from '../scene/survey.js';
import { type Band, bandsOf, underlap } from './bands.js';
import type { Underlay } from './relief.js';

const WHITE = packColour(0xffffff);
const FILL: OwnMaterial = { bind: (calls) => ({ surface: REPEATED, layers: calls.bindPage() }) };
/** Tiles that do not fit the grid are composed one by one, which is too slow for swatches coarser than this. */
const COARSEST_OF_MESHES = 1;

/** Paints the level plane that a raised world stands on. */
export class GroundPainter {
  readonly #painter: GpuPainter;
  readonly #z: number;
  readonly #quad = new Quad();
  readonly #skin = new Skin();

  constructor(painter: GpuPainter) {
    this.#painter = painter;
    this.#z = painter.scene.map.elevation.lowest;
  }

  plain(lens: Lens, area: Rect, colour: number, id: number): void {
    const { scene, textures, list } = this.#painter;
    if (!this.#project(lens, area)) return;
    if (id === 0) return this.#add(lens, 'plain', Finish.opaque, this.#skin.tint(packColour(colour)));
    const { cellWidth, cellHeight } = scene.map.grid;
    const slot = textures.ground.tile(id, 0);
    // Counting cells from the corner's keeps the numbers small.
    const [left, top] = [(area.x / cellWidth) % 1, (area.y / cellHeight) % 1];
    const skin = this.#skin.map(left, top, left + area.width / cellWidth, top + area.height / cellHeight).tint(WHITE);
    skin.cells = packCells(0, 0, slot & 255, slot >> 8);
    list.underlay = colour;
    this.#add(lens, FILL, Finish.opaque | Finish.untinted, skin);
  }

  layers(lens: Lens, cells: CellRect, underlay: Underlay | undefined): void {
    const { scene, list } = this.#painter;
    const { grid } = scene.map;
    const layers = scene.scenery.groundLayers();
    const area = grid.cellsToWorld(cells);
    if (cells.columns === 0) return;
    const blends = blendOf(layers) !== 'normal';
    if (underlay && (layers.length === 0 || blends)) this.plain(lens, area, underlay.colour, 0);
    if (layers.length === 0) return;
    if (underlay) list.underlay = underlay.colour;
    const covers = underlay && !blends ? Finish.opaque | (underlay.isContinued ? Finish.filled : 0) : 0;
    const finish = Finish.untinted | covers;
    const isPlan = grid.orientation === 'orthogonal';
    if (isPlan && lens instanceof ParallelLens) this.#inParallel(lens, layers, area, finish);
    else if (isPlan && lens instanceof PerspectiveLens && !blends) this.#inPerspective(lens, layers, cells, finish);
    else this.#fromPages(lens, layers, cells, finish, 0);
  }

  #inParallel(lens: ParallelLens, layers: readonly TileLayer[], area: Rect, finish: number): void {
    const { textures, list } = this.#painter;
    const isInSight = (square: Rect): boolean => this.#project(lens, clip(square, area));
    const blend = blendOf(layers);
    const scale = lens.zoom * lens.screen.resolution;
    for (const swatch of textures.swatches.inWindow({ layers, role: 'surface' }, area, scale, isInSight)) {
      const part = clip(swatch.area, area);
      this.#project(lens, part);
      list.addQuad(swatch, finish, this.#quad, swatch.map(this.#skin, part).tint(WHITE), blend);
    }
  }

  #inPerspective(lens: PerspectiveLens, layers: readonly TileLayer[], cells: CellRect, finish: number): void {
    const { scene, textures } = this.#painter;
    const height = lens.eye.z - this.#z;
    if (height <= 0) return;
    const fits = layers.every((layer) => surveyOf(scene.map, layer).fitsGrid);
    const finest = textures.swatches.finestLevelOf({ layers, role: 'surface' });
    const coarsest = Math.max(fits ? this.#coarsestFor(lens) : COARSEST_OF_MESHES, finest);
    const bands = bandsOf(lens, height, { finest, coarsest, stopsShort: !fits });
    const reached = bands[0]?.to ?? 0;
    if (reached < lens.far) this.#fromPages(lens, layers, cells, finish, underlap(lens, height, reached));
    for (const band of bands) this.#addBand(lens, layers, scene.map.grid.cellsToWorld(cells), finish, band);
  }

  /** A swatch far larger than what the eye sees would make the cost follow the map's size. */
  #coarsestFor({ far }: PerspectiveLens): number {
    const texelPerCell = Math.log2(this.#painter.textures.ground.slotSize);
    const twiceTheRange = Math.floor(Math.log2((2 * far) / SWATCH_TEXELS));
    return Math.max(Math.min(twiceTheRange + 1, Math.max(texelPerCell, twiceTheRange), texelPerCell + 2), 0);
  }

  #addBand(lens: PerspectiveLens, layers: readonly TileLayer[], area: Rect, finish: number, band: Band): void {
    const { textures, list } = this.#painter;
    const { from, to, level, isSlanted } = band;
    const window = clip(lens.footprint(to), area);
    const isInSight = (square: Rect): boolean => {
      if (!this.#project(lens, clip(square, window))) return false;
      const { corners: c } = this.#quad;
      return Math.max(c[3]!, c[7]!, c[11]!, c[15]!) > from && Math.min(c[3]!, c[7]!, c[11]!, c[15]!) < to;
    };
    const extra = isSlanted ? Finish.slanted : to <= (list.fog?.from ?? Infinity) ? Finish.fogless : 0;
    const bare = packColour(list.underlay);
    for (const { swatch, isShown } of textures.swatches.atLevel(
      { layers, role: 'surface' },
      window,
      level,
      isInSight,
    )) {
      const part = clip(swatch.area, area);
      this.#project(lens, part);
      if (isShown)
        list.addSlice(swatch, finish | extra, this.#quad, swatch.map(this.#skin, part).tint(WHITE), from, to);
      else if (finish & Finish.opaque)
        list.addSlice('plain', Finish.opaque, this.#quad, this.#skin.tint(bare), from, to);
    }
  }

  #fromPages(lens: Lens, layers: readonly TileLayer[], cells: CellRect, finish: number, from: number): void {
    const { scene, textures, list } = this.#painter;
    const blend = blendOf(layers);
    for (const page of pagesOver(cells)) {
      const part = intersect(cells, page);
      if (part.columns === 0 || !this.#project(lens, scene.map.grid.cellsToWorld(part))) continue;
      const material = textures.page({ ...page, layers, role: 'surface' });
      const skin = this.#skin.mapCells(part).tint(WHITE);
      if (blend === 'normal') this.#add(lens, material, finish & ~Finish.filled, skin, from);
      else list.addQuad(material, finish, this.#quad, skin, blend);
    }
  }

  /** Adds the projected quad, as far as the eye sees. */
  #add(lens: Lens, material: Material, finish: number, skin: Skin, from = 0): void {
    const far = lens instanceof PerspectiveLens ? lens.far : Infinity;
    this.#painter.list.addSlice(material, finish, this.#quad, skin, from, far);
  }

  /** False if the rectangle is empty or off screen. */
  #project(lens: Lens, area: Rect): boolean {
    if (area.width <= 0 || area.height <= 0) return false;
    projectLevel(lens, this.#quad, area, this.#z);
    lens.rank(this.#quad);
    this.#skin.lightOver(area);
    return !this.#quad.isOffScreen(lens.screen.width, lens.screen.height);
  }
}
