import type { Layer, TileLayer, TileMap } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';
import { blendOver } from '../art/blend.js';
import { type TilePart, cellPictureSize, drawCell } from '../art/cell-picture.js';
import type { Collage } from '../art/collage.js';
import { Flipbook } from '../art/flipbook.js';
import { type Pixels, alphaOf, createPixels, packColour, tinted } from '../art/pixels.js';
import type { TileArt } from '../art/tile-art.js';
import { styleOf } from '../layers/layer-sets.js';
import type { Popped } from '../layers/popped.js';
import { hasStandInFloor } from '../layers/survey.js';
import { keyOfPart, partsAt, partsOn, reachesOf, spills } from '../layers/tile-parts.js';
import { type TileRole, hasRole } from '../layers/tile-roles.js';
import { Animations } from './animations.js';
import { type AtlasPage, PictureAtlas, type Region } from './picture-atlas.js';

/** A block is opaque even where its art is not, or where it has none. */
const BARE_BLOCK = /* @__PURE__ */ packColour(0x737580);

/** A picture's place in the atlas, and the number by which `refresh` knows it. */
export interface CellRegion extends Region {
  readonly picture: number;
}

/** A sheet, such as a ceiling or a storey's floor, keeps the holes in its art. */
type Kind = 'surface' | 'sheet' | 'side';

/** One tile's part on one cell. */
interface Part {
  readonly tile: TilePart;
  /** `undefined` if it is animated. */
  readonly pixels: Pixels | undefined;
  readonly isEmpty: boolean;
  readonly isOpaque: boolean;
}

/** A picture in the atlas, and the means to paint it again. */
interface Painted {
  readonly region: Region;
  readonly layers: readonly (Layer | undefined)[];
  readonly createFlipbook: () => Flipbook;
  /** `undefined` once one of its layers looks different. */
  flipbook: Flipbook | undefined;
  isStale: boolean;
}

/** A node of a trie: the parts on the way to it, from the bottom up, are a stack of tiles. */
class Stack {
  readonly kind: Kind;
  readonly below: Stack | undefined;
  readonly layer: Layer | undefined;
  readonly part: Part | undefined;
  region: CellRegion | undefined;
  #above: Map<Layer | undefined, Map<Part, Stack>> | undefined;

  constructor(kind: Kind, below?: Stack, layer?: Layer, part?: Part) {
    this.kind = kind;
    this.below = below;
    this.layer = layer;
    this.part = part;
  }

  with(layer: Layer | undefined, part: Part): Stack {
    if (part.isEmpty) return this;
    let byPart = (this.#above ??= new Map<Layer | undefined, Map<Part, Stack>>()).get(layer);
    if (!byPart) this.#above.set(layer, (byPart = new Map()));
    let stack = byPart.get(part);
    if (!stack) byPart.set(part, (stack = new Stack(this.kind, this, layer, part)));
    return stack;
  }

  /** From the bottom up, without the empty root. */
  get steps(): Stack[] {
    return this.below ? [...this.below.steps, this] : [];
  }
}

/**
 * The art of the faces of blocks, steps, ceilings and popped-up things. Each distinct stack of tiles is flattened into one picture when
 * first asked for, so a face takes one filtered read however many layers its cell has.
 */
export class CellAtlas {
  readonly #art: TileArt;
  readonly #map: TileMap;
  readonly #atlas: PictureAtlas;
  readonly #animations: Animations;
  readonly #roots = { surface: new Stack('surface'), sheet: new Stack('sheet'), side: new Stack('side') };
  readonly #parts = new Map<number | string, Part>();
  readonly #painted: Painted[] = [];
  readonly #collages = new Map<Collage, CellRegion>();
  #texels = 0;
  readonly #styles = new WeakMap<Layer, string>();
  readonly #probe = { id: 0, flips: 0, columnsAway: 0, rowsAway: 0 };

  constructor(art: TileArt, maxSize: number) {
    const { width, height } = cellPictureSize(art.map);
    this.#art = art;
    this.#map = art.map;
    this.#animations = new Animations(art);
    // A picture is averaged down to about 2 × 2 texels. One more level would double its border.
    this.#atlas = new PictureAtlas(maxSize, Math.max(Math.floor(Math.log2(Math.min(width, height))) - 1, 1));
    this.restyle();
  }

  get pages(): readonly AtlasPage[] {
    return this.#atlas.pages;
  }

  /** How many texels its pictures hold. */
  get texels(): number {
    return this.#texels;
  }

  /** The pictures of popped-up things that it holds, in the order in which they came. */
  get collages(): ReadonlyMap<Collage, CellRegion> {
    return this.#collages;
  }

  /** What some layers' tiles with a role put on a cell. A surface is opaque, and a floor or a ceiling has holes. */
  ofCell(layers: readonly TileLayer[], role: TileRole, column: number, row: number, popped?: Popped): CellRegion {
    let stack = role.startsWith('surface') ? this.#roots.surface : this.#roots.sheet;
    for (let index = 0; index < layers.length; index++) {
      const layer = layers[index]!;
      if (!popped?.hasChanged(column, row)) stack = this.#withLayer(stack, layer, role, column, row);
      else {
        const parts = popped.groundOf(layer, column, row, partsAt(this.#map, layer, role, column, row));
        for (const tile of parts) stack = stack.with(layer, this.#find(tile));
      }
    }
    return stack.region ?? this.#add(stack);
  }

  ofCollage(collage: Collage): CellRegion {
    let region = this.#collages.get(collage);
    if (!region)
      this.#collages.set(
        collage,
        (region = this.#paint(collage.animatedIds, collage.layers, () => collage.draw(this.#art, true))),
      );
    return region;
  }

  /** A `side` tile, in the tint of the layer that names it. */
  ofSide(id: number, layer: Layer | undefined): CellRegion {
    const stack = this.#roots.side.with(layer, this.#partOf(id, 0, 0, 0));
    return stack.region ?? this.#add(stack);
  }

  /** Notes the pictures of layers whose opacity, tint or blend mode has changed. */
  restyle(): void {
    for (const layer of this.#map.layers) {
      const style = styleOf([layer]);
      if (this.#styles.get(layer) === style) continue;
      this.#styles.set(layer, style);
      for (const painted of this.#painted) {
        if (!painted.layers.includes(layer)) continue;
        painted.flipbook = undefined;
        painted.isStale = true;
      }
    }
  }

  /** Notes the pictures that have a tile which shows another frame. */
  animate(): void {
    this.#animations.update();
  }

  /** Repaints a picture if it is out of date. Only those in sight are worth it. */
  refresh(picture: number): void {
    const painted = this.#painted[picture]!;
    if (painted.isStale) this.#atlas.paint(painted.region, (painted.flipbook ??= painted.createFlipbook()).current);
    painted.isStale = false;
  }

  destroy(): void {
    this.#atlas.destroy();
  }

  #withLayer(below: Stack, layer: TileLayer, role: TileRole, column: number, row: number): Stack {
    const map = this.#map;
    const own = layer.get(column, row);
    const isBare =
      role === 'surface' &&
      hasStandInFloor(map, layer) &&
      (own === 0 || geometryOf(map).structureOfTile(layer, own).base > 0);
    let stack = isBare ? below.with(layer, this.#partOf(0, 0, 0, 0)) : below;
    if (spills(map, layer)) {
      const [cell] = partsOn(map, layer, role, { column, row, columns: 1, rows: 1 });
      for (const tile of cell?.parts ?? []) stack = stack.with(layer, this.#find(tile));
      return stack;
    }
    const reaches = reachesOf(map, layer);
    for (let index = 0; index < reaches.length; index++) {
      const { columnsAway, rowsAway } = reaches[index]!;
      const id = layer.get(column - columnsAway, row - rowsAway);
      if (id === 0 || !hasRole(map, layer, id, role)) continue;
      const part = this.#partOf(id, layer.flipsAt(column - columnsAway, row - rowsAway), columnsAway, rowsAway);
      // Leaving out what a diamond covers keeps the number of distinct stacks small.
      stack = (part.isOpaque ? below : stack).with(layer, part);
    }
    return stack;
  }

  #partOf(id: number, flips: number, columnsAway: number, rowsAway: number): Part {
    const probe = this.#probe;
    probe.id = id;
    probe.flips = flips;
    probe.columnsAway = columnsAway;
    probe.rowsAway = rowsAway;
    return this.#find(probe);
  }

  #find(tile: TilePart): Part {
    return this.#parts.get(keyOfPart(tile)) ?? this.#addPart({ ...tile });
  }

  #addPart(tile: TilePart): Part {
    const pixels = this.#art.isAnimated(tile.id) ? undefined : drawCell(this.#art, [tile]);
    const isEmpty = pixels?.data.every((pixel) => pixel === 0) ?? false;
    const part = { tile, pixels, isEmpty, isOpaque: pixels?.data.every((pixel) => alphaOf(pixel) === 255) ?? false };
    this.#parts.set(keyOfPart(tile), part);
    return part;
  }

  #add(stack: Stack): CellRegion {
    const { steps } = stack;
    const [ids, layers] = [steps.map(({ part }) => part!.tile.id), steps.map(({ layer }) => layer)];
    return (stack.region = this.#paint(ids, layers, () => this.#flatten(stack)));
  }

  #paint(ids: readonly number[], layers: Painted['layers'], draw: () => Pixels): CellRegion {
    const createFlipbook = (): Flipbook => new Flipbook(this.#art, ids, draw);
    const flipbook = createFlipbook();
    const region = this.#atlas.add(flipbook.current);
    const painted: Painted = { region, layers, createFlipbook, flipbook, isStale: false };
    for (const id of ids) this.#animations.watch(id, () => (painted.isStale = true));
    this.#texels += region.width * region.height;
    return { ...region, picture: this.#painted.push(painted) - 1 };
  }

  #flatten(stack: Stack): Pixels {
    const { width, height } = cellPictureSize(this.#map);
    const picture = createPixels(width, height);
    const { data } = picture;
    const { steps, kind } = stack;
    if (kind !== 'sheet') data.fill(BARE_BLOCK);
    // A layer's own tiles cover one another normally, and the result has its tint and blend mode.
    for (const layer of new Set(steps.map((step) => step.layer))) {
      const parts = steps.flatMap((step) => (step.layer === layer ? step.part! : []));
      const [only] = parts.length === 1 ? parts : [];
      const tiles = (
        only?.pixels ??
        drawCell(
          this.#art,
          parts.map(({ tile }) => tile),
        )
      ).data;
      const { tint, opacity } = layer?.effective ?? { tint: { rgb: 0xffffff, alpha: 1 }, opacity: 1 };
      const colour = packColour(tint.rgb, kind === 'side' ? 1 : tint.alpha * opacity);
      const mode = kind === 'side' || !layer || layer === steps[0]!.layer ? 'normal' : layer.blendMode;
      for (let at = 0; at < data.length; at++) {
        if (tiles[at] !== 0) data[at] = blendOver(mode, tinted(tiles[at]!, colour), data[at]!);
      }
    }
    return picture;
  }
}
