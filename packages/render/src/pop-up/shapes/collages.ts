import type { CellRect, Layer, Rect } from '@tileprism/core';
import type { Collage } from '../../art/collage.js';
import { type Pixels, createPixels, over, packColour, tinted } from '../../art/pixels.js';
import type { TileArt } from '../../art/tile-art.js';
import type { PatchArt } from '../evidence/patch-art.js';
import type { PatchArts } from '../evidence/patch-arts.js';
import type { Patch } from '../evidence/site.js';

const WHITE = 0xffffff;
/** A picture is forgotten once this many others, or up to twice as many, have been asked for since it last was. */
const PICTURES_KEPT = 2048;

/** A patch's art, and its cell within a collage. */
interface Cutting {
  readonly art: PatchArt;
  readonly layer: Layer;
  readonly across: number;
  readonly down: number;
}

/** Makes the pictures that things wear. Equal things get the same one. */
export class Collages {
  readonly #arts: PatchArts;
  #byPatches = new Map<string, Collage>();
  #older = new Map<string, Collage>();
  readonly #derived = new WeakMap<Collage, Map<string, Collage>>();

  constructor(arts: PatchArts) {
    this.#arts = arts;
  }

  /** The picture of some cells, from patches in the order of drawing. */
  of(patches: readonly Patch[], { column, row, columns, rows }: CellRect): Collage {
    let key = `${columns} ${rows}`;
    for (const { art, tile, site } of patches)
      key += ` ${art.serial},${tile.source.depth},${site.column - column},${site.row - row}`;
    const known = this.#byPatches.get(key);
    if (known) return known;
    if (this.#byPatches.size >= PICTURES_KEPT) [this.#older, this.#byPatches] = [this.#byPatches, new Map()];
    const cuttings = patches.map(({ art, tile, site }) => ({
      art,
      layer: tile.source.layer,
      across: site.column - column,
      down: site.row - row,
    }));
    return this.#byPatches.set(key, this.#older.get(key) ?? this.#create(cuttings, columns, rows)).get(key)!;
  }

  /** A picture that is worked out from another. @param name Tells it from the others that are. */
  derive(source: Collage, name: string, work: (picture: Pixels) => Pixels, facades?: readonly Rect[]): Collage {
    const known = this.#derived.get(source) ?? this.#derived.set(source, new Map()).get(source)!;
    if (known.has(name)) return known.get(name)!;
    const still = work(source.still);
    const draw = (art: TileArt, isTinted: boolean): Pixels => {
      const picture = source.draw(art, isTinted);
      return picture === source.still ? still : work(picture);
    };
    return known.set(name, { ...source, still, draw, facades }).get(name)!;
  }

  #create(cuttings: readonly Cutting[], columns: number, rows: number): Collage {
    const arts = this.#arts;
    const paste = (art?: TileArt, isTinted = false): Pixels => {
      const picture = createPixels(columns * arts.width, rows * arts.height);
      for (const { art: patch, layer, across, down } of cuttings) {
        const colour = isTinted ? packColour(layer.effective.tint.rgb) : -1;
        pasteOver(picture, art ? patch.draw(art) : patch.body, across * arts.width, down * arts.height, colour);
      }
      return picture;
    };
    const animatedIds = [...new Set(cuttings.map(({ art }) => art.tile.id))].filter((id) => arts.art.isAnimated(id));
    const layers = [...new Set(cuttings.map(({ layer }) => layer))];
    const still = cuttings.length === 1 && columns * rows === 1 ? cuttings[0]!.art.body : paste();
    const isStill = (isTinted: boolean): boolean =>
      animatedIds.length === 0 && (!isTinted || layers.every(({ effective }) => effective.tint.rgb === WHITE));
    return { still, animatedIds, layers, draw: (art, isTinted) => (isStill(isTinted) ? still : paste(art, isTinted)) };
  }
}

function pasteOver(target: Pixels, { width, height, data }: Pixels, left: number, top: number, colour: number): void {
  const pixels = target.data;
  for (let y = 0; y < height; y++) {
    for (let from = y * width, to = (top + y) * target.width + left; from < (y + 1) * width; from++, to++) {
      const alpha = data[from]! >>> 24;
      if (alpha === 255 && colour === -1) pixels[to] = data[from]!;
      else if (alpha > 0) pixels[to] = over(tinted(data[from]!, colour), pixels[to]!);
    }
  }
}
