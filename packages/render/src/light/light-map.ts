import type { CellRect, Rect, World } from '@tileprism/core';
import { type GeometryChange, geometryOf } from '@tileprism/core/internal';
import { around } from '../layers/cells.js';
import { altersCells, isOfSolidObject, isOfTiles } from '../layers/changes.js';
import type { Concealing } from '../layers/concealment.js';
import { LoadedLevels } from '../layers/loaded-levels.js';
import { storeysOf } from '../layers/storeys.js';
import { FloorMask } from './floor-mask.js';
import { indoorsOf } from './indoors.js';
import type { Lamp, LampContext } from './lamp.js';
import { LampIndex } from './lamp-index.js';
import { type LightAtlas, Patch, wrap } from './light-atlas.js';
import type { LightBatch } from './light-batch.js';
import type { LightPass } from './light-pass.js';
import { LitLayers } from './lit-layers.js';
import { Occluders } from './occluders.js';
import { PATCH, TexelBox } from './patch.js';

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_HEIGHT: boolean | undefined;

/** Starting again is cheaper than following more edits than this. */
const MOST_EDITS = 256;

/**
 * The light on the ground or on one storey, in a texture that repeats over the world. A patch is drawn when it is first
 * seen or has changed, so scrolling costs a strip and standing still costs nothing.
 */
export class LightMap implements LampContext {
  readonly world: World;
  readonly density: number;
  readonly level: number;
  readonly occluders: Occluders;
  /** The part of the world that the last update covered, which may be empty. The rest has the ambient light. */
  readonly area = { x: 0, y: 0, width: 0, height: 0 };
  /** The light without lamps, outdoors and under ceilings, as `0xRRGGBB`. */
  ambient = 0;
  indoors = 0;
  readonly #atlas: LightAtlas;
  readonly #layers: LitLayers;
  readonly #mask: FloorMask | undefined;
  readonly #edits: GeometryChange[] = [];
  readonly #loaded: LoadedLevels;
  readonly #stopListening: () => void;
  readonly #concealing: Concealing;
  #lamps: LampIndex;
  /** Whole patches: first those in sight, and then those of them that may differ from the ambient light. */
  readonly #drawn = new TexelBox();
  readonly #box = new TexelBox();
  /** Whether `addAmbient` found any patch to draw. */
  #isRedrawing = false;

  constructor(world: World, density: number, atlas: LightAtlas, level: number, concealing: Concealing) {
    this.#concealing = concealing;
    const { map } = world;
    this.world = world;
    this.density = density;
    this.#atlas = atlas;
    this.level = level;
    this.#mask =
      typeof TILEPRISM_HEIGHT === 'undefined' || TILEPRISM_HEIGHT ? new FloorMask(storeysOf(map), this) : undefined;
    this.occluders = new Occluders(map);
    this.#layers = new LitLayers(map);
    this.#lamps = new LampIndex(this, this.#layers);
    this.#loaded = new LoadedLevels(map);
    this.#stopListening = geometryOf(map).changes.subscribe((change) => this.#note(change));
  }

  /** Finds what must be drawn of part of the world, which must be two patches smaller than the atlas's `side`. */
  update(seen: Rect, ambient: number, indoors: number, pass: LightPass): void {
    const { cellWidth, cellHeight } = this.world.map.grid;
    const scaleX = this.density / cellWidth;
    const scaleY = this.density / cellHeight;
    const hadCeilings = this.#layers.withCeilings.length > 0;
    this.#layers.update();
    pass.prepare(this.#layers.withCeilings.length > 0);
    if (this.#edits.length > 0) this.#followEdits(hadCeilings);
    if (this.#loaded.update()) {
      this.#lamps.letGo(this.#loaded);
      this.occluders.wallObjects.letGo(this.#loaded);
    }
    if (ambient !== this.ambient || indoors !== this.indoors) {
      const { patches } = this.#atlas;
      for (let index = 0; index < patches.length; index++) {
        if (patches[index]!.level === this.level) patches[index]!.isValid = false;
      }
    }
    this.ambient = ambient;
    this.indoors = indoors;

    const drawn = this.#drawn;
    drawn.left = Math.floor(seen.x * scaleX) & -PATCH;
    drawn.top = Math.floor(seen.y * scaleY) & -PATCH;
    drawn.right = (Math.ceil((seen.x + seen.width) * scaleX) + PATCH - 1) & -PATCH;
    drawn.bottom = (Math.ceil((seen.y + seen.height) * scaleY) + PATCH - 1) & -PATCH;
    this.#lamps.gather(drawn, this.#concealing.shroud);
    // A storey's is read all over the ground's area.
    if (this.level === 0) this.#shrinkToUnevenLight();
    // Any nearer to the edge, a linear filter would read texels from beyond it.
    this.area.x = (drawn.left + 0.5) / scaleX;
    this.area.y = (drawn.top + 0.5) / scaleY;
    this.area.width = Math.max(drawn.right - drawn.left - 1, 0) / scaleX;
    this.area.height = Math.max(drawn.bottom - drawn.top - 1, 0) / scaleY;
  }

  /** Follows `update`, and fills the invalid patches with their ambient light. */
  addAmbient(batch: LightBatch): void {
    const { level } = this;
    const { left, top, right, bottom } = this.#drawn;
    this.#setOrigin(batch);
    this.#isRedrawing = false;
    for (let y = top; y < bottom; y += PATCH) {
      for (let x = left; x < right; x += PATCH) {
        const patch = this.#patchAt(x, y);
        if (patch.left !== x || patch.top !== y || patch.level !== level) {
          patch.left = x;
          patch.top = y;
          patch.level = level;
          patch.isValid = false;
          patch.indoors = undefined;
        }
        if (patch.isValid) continue;
        const indoors = this.#hasIndoors && (patch.indoors ??= indoorsOf(this, this.#layers.withCeilings, x, y));
        patch.address = batch.addIndoors(indoors);
        batch.addQuad(this.#box.set(x, y, x + PATCH, y + PATCH), patch.address, 0, 0);
        this.#isRedrawing = true;
      }
    }
  }

  /** Adds each lamp to those patches, which then count as valid. The pass must have begun. */
  addLamps(pass: LightPass): void {
    if (!this.#isRedrawing) return;
    const { left, top, right, bottom } = this.#drawn;
    const { found, count } = this.#lamps;
    this.#setOrigin(pass.batch);
    for (let index = 0; index < count; index++) {
      if (pass.batch.isFull) pass.draw();
      this.#addLamp(found[index]!, pass);
    }
    for (let y = top; y < bottom; y += PATCH)
      for (let x = left; x < right; x += PATCH) this.#patchAt(x, y).isValid = true;
  }

  invalidate({ left, top, right, bottom }: TexelBox, forgetsIndoors = false): void {
    const firstX = left & -PATCH;
    const firstY = top & -PATCH;
    for (let y = firstY; y < bottom && y < firstY + this.#atlas.height; y += PATCH) {
      for (let x = firstX; x < right && x < firstX + this.#atlas.width; x += PATCH) {
        const patch = this.#patchAt(x, y);
        if (patch.level !== this.level) continue;
        if (patch.left < firstX || patch.left >= right || patch.top < firstY || patch.top >= bottom) continue;
        patch.isValid = false;
        if (forgetsIndoors) patch.indoors = undefined;
      }
    }
  }

  destroy(): void {
    this.#stopListening();
  }

  get #hasIndoors(): boolean {
    return this.indoors !== this.ambient && this.#layers.withCeilings.length > 0;
  }

  #note(change: GeometryChange): void {
    if (isOfSolidObject(change)) this.occluders.wallObjects.forget(around(change.cells, 1));
    const isOfLamp = change.kind === 'object' && change.traits.light !== undefined;
    if ((isOfLamp || altersCells(change)) && this.#edits.length <= MOST_EDITS) this.#edits.push(change);
  }

  #followEdits(hadCeilings: boolean): void {
    const edits = this.#edits.splice(0);
    if (edits.length > MOST_EDITS) {
      this.#lamps = new LampIndex(this, this.#layers);
      for (const patch of this.#atlas.patches) if (patch.level === this.level) Object.assign(patch, new Patch());
      return;
    }
    for (const change of edits) {
      if (change.kind === 'object') this.#lamps.followObject(change);
      if (isOfTiles(change)) this.#lamps.followTiles(change.cells);
      if (!altersCells(change)) continue;
      const reached = change.kind === 'ground' ? storeysOf(this.world.map).reachOfGround(change.cells) : [];
      for (const cells of [change.cells, ...reached]) {
        this.#lamps.followWalls(this.#around(cells));
        if (hadCeilings || this.#layers.withCeilings.length > 0) this.invalidate(this.#around(cells), true);
      }
    }
  }

  /** The texels of some cells and their neighbours. The box is reused. */
  #around({ column, row, columns, rows }: CellRect): TexelBox {
    return this.#box.setToCells(column - 1, row - 1, columns + 2, rows + 2, this);
  }

  /** Shrinks `#drawn` to the bounds of the lamps, and of the map if part of that may be indoors. */
  #shrinkToUnevenLight(): void {
    const { found, count } = this.#lamps;
    const drawn = this.#drawn;
    let { right: left, bottom: top, left: right, top: bottom } = drawn;
    for (let index = this.#hasIndoors ? -1 : 0; index < count; index++) {
      const box = index < 0 ? this.#around(this.world.map.bounds) : found[index]!.box;
      left = Math.min(left, box.left & -PATCH);
      top = Math.min(top, box.top & -PATCH);
      right = Math.max(right, (box.right + PATCH - 1) & -PATCH);
      bottom = Math.max(bottom, (box.bottom + PATCH - 1) & -PATCH);
    }
    drawn.left = Math.max(left, drawn.left);
    drawn.top = Math.max(top, drawn.top);
    drawn.right = Math.min(right, drawn.right);
    drawn.bottom = Math.min(bottom, drawn.bottom);
  }

  /** Has a batch count from a texel near what is drawn, and that this level keeps in the texture's corner. */
  #setOrigin(batch: LightBatch): void {
    const { width, height, origins } = this.#atlas;
    const { left, top } = this.#drawn;
    batch.originX = left - wrap(left + origins[this.level]!.x, width);
    batch.originY = top - wrap(top + origins[this.level]!.y, height);
  }

  /** Adds the quads of a lamp that lie on invalid patches: one for the floor of each, and one for each cell of wall. */
  #addLamp(lamp: Lamp, { batch }: LightPass): void {
    const { density } = this;
    const { box, wallTops, reachX, reachY } = lamp;
    const quad = this.#box;
    const middleX = (lamp.column + lamp.x) * density;
    const middleY = (lamp.row + lamp.y) * density;
    const mask = this.#mask?.begin(lamp) ? this.#mask : undefined;
    let address = 0;
    for (let y = box.top & -PATCH; y < box.bottom; y += PATCH) {
      for (let x = box.left & -PATCH; x < box.right; x += PATCH) {
        const patch = this.#invalidPatchAt(x, y);
        if (!patch) continue;
        lamp.castShadows();
        if (lamp.shadowMaps.length === 0) return;
        address ||= batch.addLamp(lamp, this);
        // The quad covers only as much of the patch as the lamp's ellipse does.
        const radiusX = (reachX + lamp.spread) * density;
        const radiusY = (reachY + lamp.spread) * density;
        const gapX = Math.max(x - middleX, middleX - x - PATCH, 0) / radiusX;
        const gapY = Math.max(y - middleY, middleY - y - PATCH, 0) / radiusY;
        if (gapX * gapX + gapY * gapY >= 1) continue;
        const halfWidth = radiusX * Math.sqrt(1 - gapY * gapY);
        const halfHeight = radiusY * Math.sqrt(1 - gapX * gapX);
        quad.left = Math.max(Math.floor(middleX - halfWidth), x, box.left) | 0;
        quad.top = Math.max(Math.floor(middleY - halfHeight), y, box.top) | 0;
        quad.right = Math.min(Math.ceil(middleX + halfWidth), x + PATCH, box.right) | 0;
        quad.bottom = Math.min(Math.ceil(middleY + halfHeight), y + PATCH, box.bottom) | 0;
        if (mask) mask.addQuads(batch, quad, patch.address, address);
        else batch.addQuad(quad, patch.address, address, 0);
      }
    }
    if (address === 0) return;

    const { values, length } = wallTops;
    const first = batch.data.length - length;
    for (let at = 0; at < length; at += 4 * (1 + (values[at + 2]! | 0))) {
      // A block takes its light from right beside its cell, but an object may from a cell further off.
      const margin = lamp.spread + (values[at + 3] ? 0.5 : 1.5);
      const gapX = Math.max(Math.abs(values[at]! + 0.5 - lamp.x) - margin, 0) / reachX;
      const gapY = Math.max(Math.abs(values[at + 1]! + 0.5 - lamp.y) - margin, 0) / reachY;
      if (gapX * gapX + gapY * gapY >= 1) continue;
      const column = lamp.column + (values[at]! | 0);
      const row = lamp.row + (values[at + 1]! | 0);
      if (mask?.hides(column, row)) continue;
      quad.setToCells(column, row, 1, 1, this);
      const patch = this.#invalidPatchAt(quad.left & -PATCH, quad.top & -PATCH);
      if (patch) batch.addQuad(quad, patch.address, address, (first + at) >> 2);
    }
  }

  /** The patch with its corner at this texel, if it is being redrawn. */
  #invalidPatchAt(x: number, y: number): Patch | undefined {
    const { left, top, right, bottom } = this.#drawn;
    const patch = this.#patchAt(x, y);
    return patch.isValid || x < left || x >= right || y < top || y >= bottom ? undefined : patch;
  }

  #patchAt(x: number, y: number): Patch {
    return this.#atlas.patchAt(x, y, this.level);
  }
}
