import type { ImageRef } from '../map/image.js';
import type { Tile, Tileset } from '../map/tileset.js';
import type { StatedTraits } from '../map/traits.js';
import type { WangSet } from '../map/wang-set.js';

/** The first id above all of a tileset's. Even an empty one takes up an id. */
export function endIdOf({ firstId, sheet, listedIds = new Set() }: Tileset): number {
  return [...listedIds].reduce((end, id) => Math.max(end, id + 1), firstId + (sheet?.count || 1));
}

/** Traits with the tile that they name, if any, under its new id. */
export function withSide(traits: StatedTraits, newId: (id: number) => number): StatedTraits {
  return traits.side ? { ...traits, side: newId(traits.side) } : traits;
}

/** A level's tileset under another first id. */
export interface ShiftedTileset extends Tileset {
  /**
   * Takes a tile from another level's copy of the tileset, if that knows it better. A level measures only the pictures
   * that it shows, and loses the tiles whose ids its next tileset has taken.
   */
  learn(tile: Tile): void;
}

export function shiftTileset(source: Tileset, firstId: number): ShiftedTileset {
  const shift = firstId - source.firstId;
  const tiles = new Map<number, Tile>();
  const keep = (tile: Tile): Tile => {
    const newId = (id: number): number => id + firstId - tile.tileset.firstId;
    const animation = tile.animation.map(({ id, duration }) => ({ id: newId(id), duration }));
    const shifted = { ...tile, id: newId(tile.id), tileset, animation, traits: withSide(tile.traits, newId) };
    tiles.set(shifted.id, shifted);
    return shifted;
  };
  const tileset: ShiftedTileset = {
    ...source,
    firstId,
    listedIds: source.listedIds && new Set(Array.from(source.listedIds, (id) => id + shift)),
    wangSets: source.wangSets?.map((set) => shiftWangSet(set, shift)),
    tile(id) {
      const own = tiles.has(id) ? undefined : source.tile(id - shift);
      return own ? keep(own) : tiles.get(id);
    },
    ...(source.notableIds && { notableIds: () => Array.from(source.notableIds!(), (id) => id + shift) }),
    learn(tile) {
      const known = tileset.tile(tile.id + firstId - tile.tileset.firstId);
      if (!known || known.art?.width !== tile.art?.width || known.art?.height !== tile.art?.height) keep(tile);
    },
  };
  return tileset;
}

function shiftWangSet(set: WangSet, shift: number): WangSet {
  const shifted = (id: number): number => id && id + shift;
  return {
    ...set,
    tile: shifted(set.tile),
    colours: set.colours.map((colour) => ({ ...colour, tile: shifted(colour.tile) })),
    tiles: new Map(Array.from(set.tiles, ([id, colours]) => [id + shift, colours])),
  };
}

/** Some of the tiles that an LDtk level has cut from its pictures, as a tileset of their own. */
export function gatherTiles(source: Tileset, cut: readonly Tile[], firstId: number): Tileset {
  const tileset: Tileset = {
    ...source,
    firstId,
    listedIds: new Set(cut.map((_, index) => firstId + index)),
    images: [...new Set<ImageRef>(cut.flatMap(({ art }) => art?.image ?? []))],
    tile: (id) => tiles[id - firstId],
  };
  const tiles = cut.map((tile, index) => ({ ...tile, id: firstId + index, tileset }));
  return tileset;
}

/** The same text for tilesets that are equal but for their first ids, whether or not they share a file. */
export function contentOf(tileset: Tileset): string {
  const { name, firstId, tileWidth, tileHeight, offset, objectAnchor, renderSize, fillMode, sheet, url } = tileset;
  // One file gives one tileset, and reading all its tiles would only cost time.
  if (url !== undefined) return url;
  const local = (id: number): number => id - firstId;
  const tiles = Array.from(tileset.listedIds ?? [], (id) => {
    const tile = tileset.tile(id);
    const frames = tile?.animation.map((frame) => [local(frame.id), frame.duration]);
    const art = tile?.art && [tile.art.image.url, tile.art.x, tile.art.y];
    return tile && [local(id), art, frames, tile.shapes, tile.class, tile.properties, withSide(tile.traits, local)];
  });
  const wangSets = tileset.wangSets?.map((set) => [set.name, Array.from(shiftWangSet(set, -firstId).tiles)]);
  const picture = sheet && { ...sheet, image: [sheet.image.url, sheet.image.colourKey] };
  const drawing = [tileWidth, tileHeight, offset, objectAnchor, renderSize, fillMode];
  return JSON.stringify([name, drawing, picture, tileset.properties, tiles, wangSets]);
}
