import { type CellRect, intersect } from '../../map/cell-rect.js';
import { MAX_TILE_ID } from '../../map/flips.js';
import { ImageLayer } from '../../map/image-layer.js';
import { inheritanceOf } from '../../map/inheritance.js';
import { LayerGroup } from '../../map/layer-group.js';
import type { BaseLayer } from '../../map/layer.js';
import { type MapObject, ObjectLayer } from '../../map/object-layer.js';
import { type Properties, type PropertyValue, entriesOf, propertyType } from '../../map/properties.js';
import { TileLayer, areasAsWritten } from '../../map/tile-layer.js';
import type { Tile, Tileset } from '../../map/tileset.js';
import { regionIn } from '../map-reading/sheet-layout.js';
import type { LooseTile } from './baked-tileset.js';
import type { BakedPatch, Recipe } from './recipes.js';

/**
 * How to make an object again, unless it is plain data. Some objects that look plain are not: their types, or what they
 * inherit, are kept beside them.
 *
 * @param tileset The value itself, if it is a tileset.
 */
export function recipeFor(value: object, tileset?: Tileset): Recipe | undefined {
  if (tileset) return recipeForTileset(tileset);
  if (value instanceof TileLayer) return recipeForTileLayer(value);
  if (value instanceof ObjectLayer) return ['objects', { ...optionsOf(value), objects: value.objects }];
  if (value instanceof ImageLayer) return ['image', optionsOf(value)];
  if (value instanceof LayerGroup) return ['group', optionsOf(value)];
  if (value instanceof Set) return ['set', [...value]];
  if (value instanceof Map) return ['map', [...value]];
  if (value instanceof Float32Array) return ['floats', new Uint32Array(value.buffer, value.byteOffset, value.length)];
  if (isProperties(value)) return ['properties', entriesOf(value)];
  if (isPropertyList(value))
    return ['propertyList', value.map((item, index) => [item, propertyType(value, index)] as const)];
  if (!isMapObject(value)) return undefined;
  const inheritance = inheritanceOf(value);
  return inheritance && ['inheriting', { ...value }, inheritance];
}

/** The tiles that a tileset describes one by one. */
export function listedTilesOf(tileset: Tileset): Tile[] {
  return [...(tileset.listedIds ?? [])].flatMap((id) => tileset.tile(id) ?? []);
}

/** One of the other tiles, which differ only in their ids and their art. */
export function plainTileOf(tileset: Tileset): Tile | undefined {
  let id = tileset.firstId;
  while (tileset.listedIds?.has(id)) id++;
  return tileset.tile(id);
}

function recipeForTileset(tileset: Tileset): Recipe {
  // Spreading an instance leaves out its methods.
  const fields: Omit<Tileset, 'tile'> = { ...tileset };
  const plain = plainTileOf(tileset);
  const listed = listedTilesOf(tileset).map(loosened);
  return ['tileset', fields, listed, plain && { tile: loosened(plain), endId: endIdOf(tileset, plain) }];
}

function loosened(tile: Tile): LooseTile {
  const { id, tileset, art } = tile;
  const region = tileset.sheet && regionIn(tileset.sheet, tileset, id - tileset.firstId);
  const isImplied = art?.image === region?.image && JSON.stringify(art) === JSON.stringify(region);
  return { ...tile, tileset: undefined, art: isImplied ? undefined : art };
}

/** The first id past a sheet's tiles. Its count does not tell, as the next tileset wins where the two overlap. */
function endIdOf(tileset: Tileset, plain: Tile): number {
  let [inside, outside] = [plain.id, MAX_TILE_ID + 1];
  while (outside - inside > 1) {
    const middle = (inside + outside) >> 1;
    if (tileset.tile(middle)) inside = middle;
    else outside = middle;
  }
  return outside;
}

function recipeForTileLayer(layer: TileLayer): Recipe {
  const stacked = layer.stackedTiles().toSorted((a, b) => a.order - b.order);
  const patches = areasAsWritten(layer).map((area): BakedPatch => {
    const { cells, ...rect } = layer.copyPatch(intersect(area, layer.extent));
    return { ...rect, cells: cells.every((cell) => cell === cells[0]) ? (cells[0] ?? 0) : cells };
  });
  return ['tiles', { ...optionsOf(layer), stacked }, [...emptyPatchesSpanning(layer.extent), ...patches]];
}

/** A layer's extent encloses its patches, the empty ones too. */
function emptyPatchesSpanning(extent: CellRect): BakedPatch[] {
  const { column, row, columns, rows } = extent;
  if (columns * rows === 0) return [{ ...extent, cells: 0 }];
  return [
    { column, row, columns: 1, rows: 1, cells: 0 },
    { column: column + columns - 1, row: row + rows - 1, columns: 1, rows: 1, cells: 0 },
  ];
}

/** A layer's own fields, with the accessors of its style, have the names of its options. */
function optionsOf(layer: BaseLayer): object {
  return Object.fromEntries(Object.entries(layer).filter(([name]) => name !== 'kind'));
}

function isProperties(value: object): value is Properties {
  return Object.getPrototypeOf(value) === null;
}

function isPropertyList(value: object): value is PropertyValue[] {
  return Array.isArray(value) && value.some((_, index) => propertyType(value, index));
}

function isMapObject(value: object): value is MapObject {
  return 'shape' in value;
}
