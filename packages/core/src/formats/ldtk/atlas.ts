import type { Cell } from '../../map/grid.js';
import type { ImageRegion } from '../../map/image.js';
import { createProperties } from '../../map/properties.js';
import type { Tile, TileSheet } from '../../map/tileset.js';
import type { Rect } from '../../maths/rect.js';
import type { Loading } from '../map-reading/loading.js';
import { wholeTilesIn } from '../map-reading/sheet-layout.js';
import { readCustomData } from './custom-data.js';
import type { Definitions } from './project.js';
import type { Checked } from './schema.js';
import { type Cutouts, SheetTileset, type TileMeaning } from './tileset.js';
import { inLowerCase, isNamedPopUp, popUpOfName, traitsOfNames } from './traits.js';
import { type Typed, entriesFrom, typedList, typedText } from './typed-values.js';

type Definition = Checked<'tileset'>;

/** How many whole tiles a tileset's image holds, counted as Tiled does so that a saved map keeps its ids. */
export function wholeTilesOf({
  pxWid,
  pxHei,
  tileGridSize,
  padding,
  spacing,
}: Definition): Pick<TileSheet, 'columns' | 'count'> {
  const layout = { width: pxWid, height: pxHei, margin: padding, spacing };
  return wholeTilesIn(layout, { tileWidth: tileGridSize, tileHeight: tileGridSize });
}

/** The part of a rectangle that lies in a tileset's image, if any does. */
export function withinImage({ x, y, width, height }: Rect, { pxWid, pxHei }: Definition): Rect | undefined {
  const rect = { x, y, width: Math.min(width, pxWid - x), height: Math.min(height, pxHei - y) };
  return x >= 0 && y >= 0 && rect.width > 0 && rect.height > 0 ? rect : undefined;
}

/** An LDtk tileset as layers use it: by the position of a tile in its image. */
export class Atlas {
  readonly tileset: SheetTileset;
  readonly #definition: Definition;
  readonly #cutouts: Cutouts;
  /** LDtk's own tile ids also count a column that the image's edge cuts short. */
  readonly #ldtkColumns: number;
  /** By LDtk's tile id. */
  readonly #meanings = new Map<number, TileMeaning>();

  constructor(definition: Definition, firstId: number, cutouts: Cutouts, project: Definitions, loading: Loading) {
    const { identifier: name, pxWid: width, pxHei: height, tileGridSize: tileSize, padding, spacing } = definition;
    const place = project.place.at('tileset', name);
    const { columns, count } = wholeTilesOf(definition);
    this.#definition = definition;
    this.#cutouts = cutouts;
    this.#ldtkColumns = Math.ceil((width - 2 * padding) / (tileSize + spacing));

    const mapIdOf = (ldtkId: number): number | undefined => {
      const column = ldtkId % this.#ldtkColumns;
      const index = Math.floor(ldtkId / this.#ldtkColumns) * columns + column;
      return ldtkId >= 0 && column < columns && index >= 0 && index < count ? firstId + index : undefined;
    };
    const areTagsKinds = isNamedPopUp(project.enums.get(definition.tagsSourceEnumUid ?? -1)?.identifier ?? '');
    const meanings = new Map<number, TileMeaning>();
    for (const [ldtkId, { tags, data }] of notesOf(definition)) {
      const tilePlace = place.at('tile', ldtkId);
      const own = entriesFrom({ $tags: typedTags(tags), $data: data === undefined ? undefined : typedText(data) });
      const properties = createProperties([...readCustomData(data ?? '', tilePlace), ...own]);
      // A tag that names a kind says nothing else. As a class, `popUp_wall` would be guessed to block.
      const otherTags = tags.filter((tag) => !popUpOfName(tag, areTagsKinds));
      const popUp = tags.map((tag) => popUpOfName(tag, areTagsKinds)).findLast(Boolean);
      const traits = {
        ...traitsOfNames(otherTags),
        ...(popUp && { popUp }),
        ...loading.traits.stated(inLowerCase(properties), tilePlace, mapIdOf),
      };
      const meaning = { class: otherTags[0] ?? '', properties, traits };
      this.#meanings.set(ldtkId, meaning);
      const id = mapIdOf(ldtkId);
      if (id !== undefined) meanings.set(id, meaning);
    }

    const image = loading.files.image(definition.relPath, undefined, place);
    const sheet = { image, width, height, margin: padding, spacing, columns, count };
    const properties = createProperties(entriesFrom({ $tags: typedTags(definition.tags) }));
    this.tileset = new SheetTileset({ name, firstId, tileSize, sheet, properties, meanings }, loading.traits);
  }

  /** The column and the row, in the image, of the tile that has this id in LDtk. */
  cellOf(ldtkId: number): Cell {
    return { column: ldtkId % this.#ldtkColumns, row: Math.floor(ldtkId / this.#ldtkColumns) };
  }

  tileIn({ column, row }: Cell): Tile | undefined {
    const { tileGridSize: size, padding, spacing } = this.#definition;
    return this.tileAt(padding + column * (size + spacing), padding + row * (size + spacing));
  }

  /** Whether the editor found no transparent pixel in the tile. */
  isOpaque(ldtkId: number): boolean {
    return this.#definition.cachedPixelData?.opaqueTiles[ldtkId] === '1';
  }

  /** The tile with its top-left at this pixel, unless that is outside the image. */
  tileAt(x: number, y: number): Tile | undefined {
    const { tileGridSize: size, padding, spacing } = this.#definition;
    const rect = withinImage({ x, y, width: size, height: size }, this.#definition);
    if (!rect) return undefined;
    const { firstId, sheet } = this.tileset;
    const column = (x - padding) / (size + spacing);
    const row = (y - padding) / (size + spacing);
    const isOnGrid = Number.isInteger(column) && Number.isInteger(row) && column >= 0 && row >= 0;
    if (isOnGrid && rect.width === size && rect.height === size) {
      return this.tileset.tile(firstId + row * sheet.columns + column);
    }
    const art: ImageRegion = { image: sheet.image, ...rect };
    return this.#cutouts.cut(art, isOnGrid ? this.#meanings.get(row * this.#ldtkColumns + column) : undefined);
  }
}

export function typedTags(tags: readonly string[]): Typed | undefined {
  return tags.length > 0 ? typedList(tags.map(typedText)) : undefined;
}

interface TileNotes {
  readonly tags: string[];
  data?: string;
}

function notesOf({ enumTags, customData }: Definition): Map<number, TileNotes> {
  const notes = new Map<number, TileNotes>();
  const on = (ldtkId: number): TileNotes => {
    if (!notes.has(ldtkId)) notes.set(ldtkId, { tags: [] });
    return notes.get(ldtkId)!;
  };
  for (const { enumValueId, tileIds } of enumTags) for (const ldtkId of tileIds) on(ldtkId).tags.push(enumValueId);
  for (const { tileId, data } of customData) on(tileId).data = data;
  return notes;
}
