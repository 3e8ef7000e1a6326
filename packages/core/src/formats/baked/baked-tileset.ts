import { createProperties } from '../../map/properties.js';
import type { Tile, Tileset } from '../../map/tileset.js';
import { regionIn } from '../map-reading/sheet-layout.js';

/** A tile without the link to its tileset, which would make a cycle, and without art if its id tells where that is. */
export type LooseTile = Omit<Tile, 'tileset'> & { readonly tileset: undefined };

/** The tiles of a sheet that its file does not describe: one to copy, and the first id past the last. */
interface PlainTiles {
  readonly tile: LooseTile;
  readonly endId: number;
}

/** A sheet may have thousands of plain tiles, so each is made when first asked for. */
export function bakedTileset(fields: Omit<Tileset, 'tile'>, listed: readonly LooseTile[], plain?: PlainTiles): Tileset {
  const { firstId, sheet } = fields;
  const tiles = new Map<number, Tile>();
  const tileset: Tileset = {
    ...fields,
    tile(id) {
      if (!tiles.has(id) && plain && Number.isInteger(id) && id >= firstId && id < plain.endId) {
        const blank = { properties: createProperties(), traits: {}, animation: [], shapes: [] };
        add({ ...plain.tile, ...blank, id });
      }
      return tiles.get(id);
    },
    notableIds: () => tiles.keys(),
  };
  function add(tile: LooseTile): void {
    const art = tile.art ?? (sheet && regionIn(sheet, tileset, tile.id - firstId));
    tiles.set(tile.id, { ...tile, tileset, art });
  }
  for (const tile of listed) add(tile);
  return tileset;
}
