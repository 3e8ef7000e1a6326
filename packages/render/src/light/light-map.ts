import type { CellRect, Point, Rect, World } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';
import type { Lamp, LampSetting, TexelBox } from './lamp.js';
import { Lamps } from './lamps.js';
import { LitLayers } from './lit-layers.js';
import { type Ambience, PATCH, PatchMixer } from './patch.js';
import { type Shelter, shelterOf } from './shelter.js';

/** Takes `PATCH` rows of `width` RGBA texels for a place in the texture. The bytes are good only during the call. */
export type Upload = (x: number, y: number, width: number, bytes: Uint8Array) => void;

/** A patch's place in the texture. */
interface Slot {
  /** Which patch of the world it holds, as its first texel. */
  readonly left: number;
  readonly top: number;
  isFresh: boolean;
  shelter: Shelter | undefined;
}

/** Starting again is cheaper than following more edits than this. */
const MOST_EDITS = 256;

/**
 * The light on the ground, for a square texture that repeats over the world like wallpaper. A patch is worked out when
 * it is first seen or has changed, so scrolling costs a strip and standing still costs nothing.
 */
export class LightMap implements LampSetting {
  readonly world: World;
  readonly density: number;
  /** In world pixels: how far apart two places are that share a texel. */
  readonly period: Point;
  /** Patches along the texture's side: a power of two. */
  readonly #patches: number;
  readonly #slots: (Slot | undefined)[];
  readonly #layers: LitLayers;
  readonly #mixer = new PatchMixer();
  readonly #strip: Uint32Array;
  readonly #stripBytes: Uint8Array;
  readonly #lampsOfRow: Lamp[] = [];
  readonly #edits: CellRect[] = [];
  readonly #stopListening: () => void;
  #lamps: Lamps;
  #ambience: Ambience = { ambient: 0, indoors: 0 };

  /** @param side The texture's, in texels. */
  constructor(world: World, density: number, side: number) {
    const { map } = world;
    this.world = world;
    this.density = density;
    this.period = { x: (side / density) * map.grid.cellWidth, y: (side / density) * map.grid.cellHeight };
    this.#patches = side / PATCH;
    this.#slots = Array.from({ length: this.#patches ** 2 });
    this.#strip = new Uint32Array(side * PATCH);
    this.#stripBytes = new Uint8Array(this.#strip.buffer);
    this.#layers = new LitLayers(map);
    this.#lamps = new Lamps(this, this.#layers);
    this.#stopListening = geometryOf(map).changes.subscribe((change) => {
      if (change.kind !== 'bounds' && this.#edits.length <= MOST_EDITS) this.#edits.push(change.cells);
    });
  }

  /**
   * Brings the texture up to date over an area of the world, which must be two patches smaller than the period.
   * @returns The part of it that the texture serves. The rest has the ambient light.
   */
  update(area: Rect, ambience: Ambience, upload: Upload): Rect {
    const { density } = this;
    const { grid, bounds } = this.world.map;
    const [scaleX, scaleY] = [density / grid.cellWidth, density / grid.cellHeight];
    this.#layers.update();
    this.#followEdits();
    if (ambience.ambient !== this.#ambience.ambient || ambience.indoors !== this.#ambience.indoors) {
      for (const slot of this.#slots) if (slot) slot.isFresh = false;
    }
    this.#ambience = ambience;

    const seen = inPatches(
      area.x * scaleX,
      area.y * scaleY,
      (area.x + area.width) * scaleX,
      (area.y + area.height) * scaleY,
    );
    this.#lamps.gather(seen);
    const { left, top, width, height } = this.#unevenPart(seen, this.#hasIndoors ? this.#around(bounds) : undefined);
    if (width <= 0 || height <= 0) return { x: area.x, y: area.y, width: 0, height: 0 };
    for (let y = top; y < top + height; y += PATCH) this.#refreshRow(left, left + width, y, upload);
    // Any nearer to the edge, a linear filter would read texels from beyond it.
    return {
      x: (left + 0.5) / scaleX,
      y: (top + 0.5) / scaleY,
      width: (width - 1) / scaleX,
      height: (height - 1) / scaleY,
    };
  }

  spoil(box: TexelBox, hasNewShelter = false): void {
    const right = box.left + box.width;
    const bottom = box.top + box.height;
    for (let top = box.top & -PATCH, rows = 0; top < bottom && rows < this.#patches; top += PATCH, rows++) {
      for (
        let left = box.left & -PATCH, columns = 0;
        left < right && columns < this.#patches;
        left += PATCH, columns++
      ) {
        const slot = this.#slots[this.#indexOf(left, top)];
        if (!slot || slot.left >= right || slot.top >= bottom) continue;
        if (slot.left + PATCH <= box.left || slot.top + PATCH <= box.top) continue;
        slot.isFresh = false;
        if (hasNewShelter) slot.shelter = undefined;
      }
    }
  }

  destroy(): void {
    this.#stopListening();
  }

  get #hasIndoors(): boolean {
    return this.#ambience.indoors !== this.#ambience.ambient && this.#layers.withCeilings.length > 0;
  }

  #followEdits(): void {
    if (this.#edits.length > MOST_EDITS) {
      this.#lamps = new Lamps(this, this.#layers);
      this.#slots.fill(undefined);
    } else {
      for (const cells of this.#edits) {
        const around = this.#around(cells);
        this.#lamps.followEdit(cells, around);
        if (this.#layers.withCeilings.length > 0) this.spoil(around, true);
      }
    }
    this.#edits.length = 0;
  }

  /** The texels of some cells and their neighbours. */
  #around({ column, row, columns, rows }: CellRect): TexelBox {
    const { density } = this;
    const [left, top] = [Math.floor((column - 1) * density), Math.floor((row - 1) * density)];
    return {
      left,
      top,
      width: Math.ceil((column + columns + 1) * density) - left,
      height: Math.ceil((row + rows + 1) * density) - top,
    };
  }

  /** The patches of `seen` within the bounds of the lamps and the roofs. */
  #unevenPart(seen: TexelBox, roofs: TexelBox | undefined): TexelBox {
    const { found, count } = this.#lamps;
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let index = roofs ? -1 : 0; index < count; index++) {
      const box = index < 0 ? roofs! : found[index]!;
      left = Math.min(left, box.left);
      top = Math.min(top, box.top);
      right = Math.max(right, box.left + box.width);
      bottom = Math.max(bottom, box.top + box.height);
    }
    return inPatches(
      Math.max(left, seen.left),
      Math.max(top, seen.top),
      Math.min(right, seen.left + seen.width),
      Math.min(bottom, seen.top + seen.height),
    );
  }

  /** Stale patches that lie side by side in the texture go in one upload. */
  #refreshRow(from: number, to: number, top: number, upload: Upload): void {
    const mask = this.#patches * PATCH - 1;
    let lamps = -1;
    for (let left = from; left < to; left += PATCH) {
      if (this.#slotAt(left, top).isFresh) continue;
      let end = left + PATCH;
      while (end < to && (end & mask) !== 0 && !this.#slotAt(end, top).isFresh) end += PATCH;
      if (lamps < 0) lamps = this.#listLampsOfRow(top);
      for (let x = left; x < end; x += PATCH) {
        const slot = this.#slotAt(x, top);
        for (let index = 0; index < lamps; index++) this.#mixer.add(this.#lampsOfRow[index]!, x, top);
        const shelter = this.#hasIndoors
          ? (slot.shelter ??= shelterOf(this.world.map, this.#layers.withCeilings, x, top, PATCH, this.density))
          : 0;
        this.#mixer.finish(this.#ambience, shelter, this.#strip, x - left, end - left);
        slot.isFresh = true;
      }
      upload(left & mask, top & mask, end - left, this.#stripBytes);
      left = end - PATCH;
    }
  }

  #listLampsOfRow(top: number): number {
    const { found, count } = this.#lamps;
    let listed = 0;
    for (let index = 0; index < count; index++) {
      const lamp = found[index]!;
      if (lamp.top < top + PATCH && top < lamp.top + lamp.height) this.#lampsOfRow[listed++] = lamp;
    }
    return listed;
  }

  #slotAt(left: number, top: number): Slot {
    const index = this.#indexOf(left, top);
    const slot = this.#slots[index];
    if (slot?.left === left && slot.top === top) return slot;
    return (this.#slots[index] = { left, top, isFresh: false, shelter: undefined });
  }

  #indexOf(left: number, top: number): number {
    const mask = this.#patches - 1;
    return ((top / PATCH) & mask) * this.#patches + ((left / PATCH) & mask);
  }
}

/** The whole patches that reach between these sides, which are in texels. */
function inPatches(left: number, top: number, right: number, bottom: number): TexelBox {
  const [x, y] = [Math.floor(left / PATCH) * PATCH, Math.floor(top / PATCH) * PATCH];
  return {
    left: x,
    top: y,
    width: Math.ceil(right / PATCH) * PATCH - x,
    height: Math.ceil(bottom / PATCH) * PATCH - y,
  };
}
