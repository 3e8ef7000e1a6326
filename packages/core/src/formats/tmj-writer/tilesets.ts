import type { ImageRegion } from '../../map/image.js';
import { entriesOf } from '../../map/properties.js';
import { traitsOfShapes } from '../../map/shape-traits.js';
import type { TileMap } from '../../map/tile-map.js';
import type { Tile, TileSheet, Tileset } from '../../map/tileset.js';
import type { Point } from '../../maths/rect.js';
import { checkLimit } from '../input/limits.js';
import type { Fields } from '../input/parse-file.js';
import type { Place } from '../input/place.js';
import { wholeTilesIn } from '../map-reading/sheet-layout.js';
import { ALIGNMENTS } from '../tiled/alignments.js';
import { traitsOfOwnClass } from '../tiled/own-classes.js';
import { writeImage } from './images.js';
import { writeShape } from './objects.js';
import { writeProperties } from './properties.js';
import { referenceTo } from './references.js';
import type { Saving } from './saving.js';
import { withTraits } from './traits.js';
import { cannotHold, int, real, unless, unlessEmpty, withoutNoise } from './values.js';
import { writeWangSet } from './wang-sets.js';

/** Tiled keeps an id that is past the end of a tileset, but erases or refuses one that comes before them all. */
const NO_TILES = { firstgid: 1, name: 'Missing', tilewidth: 1, tileheight: 1, tilecount: 0, columns: 0 };
const PLAIN_LAYER = { x: 0, y: 0, opacity: 1, visible: true };

/** Writes a map's list of tilesets. */
export function writeTilesets(file: Place, saving: Saving): Fields[] {
  const { map } = saving;
  const entries = map.tilesets.map((tileset) => writeTileset(tileset, file, saving));
  if (hasIdsBeforeTilesets(map)) entries.unshift(NO_TILES);
  checkLimit('tilesets', entries.length, file);
  return entries;
}

function hasIdsBeforeTilesets({ tilesets, tileLayers, objects }: TileMap): boolean {
  const firstId = tilesets[0]?.firstId ?? Infinity;
  if (firstId === 1) return false;
  return (
    objects.some(({ shape }) => shape.kind === 'tile' && shape.id < firstId) ||
    tileLayers.some((layer) => layer.tilesInUse().some(({ id }) => id < firstId))
  );
}

/** The path of the tileset's file, or else the tileset itself. */
function writeTileset(tileset: Tileset, file: Place, saving: Saving): Fields {
  const { firstId, url, offset, objectAnchor } = tileset;
  const place = file.at('tileset', tileset.name);
  if (url !== undefined && !saving.embedTilesets) {
    return { firstgid: firstId, source: referenceTo(url, saving.url, place) };
  }

  const sheet = sheetAsTiledCutsIt(tileset);
  const tiles = idsToDescribe(tileset, sheet !== undefined, place).flatMap((id) => tileset.tile(id) ?? []);
  const described = tiles
    .map((tile) => ({ id: tile.id, details: detailsOf(tile, sheet, place.at('tile', tile.id - firstId), saving) }))
    .filter(({ id, details }) => !sheet || tileset.listedIds?.has(id) || Object.values(details).some(isStated));
  return {
    firstgid: firstId,
    name: tileset.name,
    class: unless('', tileset.class),
    // Tiled refuses a size of 0, even for a collection with no images.
    tilewidth: Math.max(1, int('tile width', tileset.tileWidth, place)),
    tileheight: Math.max(1, int('tile height', tileset.tileHeight, place)),
    tilecount: sheet?.count ?? tiles.length,
    columns: sheet?.columns ?? 0,
    margin: sheet?.margin ?? 0,
    spacing: sheet?.spacing ?? 0,
    ...(sheet && { ...writeImage(sheet.image, place, saving), imagewidth: sheet.width, imageheight: sheet.height }),
    ...((offset.x !== 0 || offset.y !== 0) && {
      tileoffset: { x: int('offset.x', offset.x, place), y: int('offset.y', offset.y, place) },
    }),
    objectalignment: objectAnchor && alignmentOf(objectAnchor, place),
    tilerendersize: unless('tile', tileset.renderSize),
    fillmode: unless('stretch', tileset.fillMode),
    ...tileset.editorSettings,
    properties: writeProperties(entriesOf(tileset.properties), place, saving),
    tiles: unlessEmpty(described.map(({ id, details }) => ({ id: id - firstId, ...details }))),
    wangsets: unlessEmpty((tileset.wangSets ?? []).map((set) => writeWangSet(set, firstId, place, saving))),
  };
}

/** Tiled counts only whole tiles. A sheet that counts otherwise would have its ids shifted, and is saved tile by tile. */
function sheetAsTiledCutsIt({ sheet, tileWidth, tileHeight }: Tileset): TileSheet | undefined {
  if (!sheet) return undefined;
  const { columns, count } = wholeTilesIn(sheet, { tileWidth, tileHeight });
  return columns === sheet.columns && count >= sheet.count ? sheet : undefined;
}

/**
 * The tiles that may need describing: the listed ones in their order, which is the one that Tiled shows, and then the
 * rest by id. A sheet may have millions of plain tiles, which need none.
 * @param isCutAsSheet Otherwise every tile states its own art.
 */
function idsToDescribe(tileset: Tileset, isCutAsSheet: boolean, place: Place): number[] {
  const { firstId, sheet, listedIds } = tileset;
  const others = new Set<number>();
  const admit = (id: number): void => checkLimit('nodes', others.add(id).size, place);
  if (isCutAsSheet && tileset.notableIds) {
    for (const id of tileset.notableIds()) admit(id);
  } else if (sheet || !listedIds) {
    checkLimit('nodes', isCutAsSheet ? 0 : (sheet?.count ?? 0), place);
    for (let id = firstId; tileset.tile(id); id++) admit(id);
  }
  return [...new Set([...(listedIds ?? []), ...[...others].toSorted((a, b) => a - b)])];
}

function detailsOf(tile: Tile, sheet: TileSheet | undefined, place: Place, saving: Saving): Fields {
  const { art, shapes, traits } = tile;
  const { firstId } = tile.tileset;
  const implied = { ...traitsOfShapes(shapes, tile.tileset), ...traitsOfOwnClass(tile.class, 'tile') };
  const entries = withTraits(entriesOf(tile.properties), { traits, implied, firstId }, place, saving);
  const animation = tile.animation.map(({ id, duration }) => ({
    tileid: id - firstId,
    duration: int('length of a frame in milliseconds', withoutNoise(duration * 1000), place),
  }));
  const objects = unlessEmpty(shapes.map((shape) => writeShape(shape, place, saving)));
  return {
    type: unless('', tile.class),
    probability: unless(1, real('probability', tile.probability ?? 1, place)),
    ...(art && art.image.url !== sheet?.image.url && ownArt(art, place, saving)),
    animation: unlessEmpty(animation),
    objectgroup: objects && { type: 'objectgroup', name: '', draworder: 'index', ...PLAIN_LAYER, objects },
    properties: writeProperties(entries, place, saving),
  };
}

/** The size of the whole picture is not known, so the tile's part of it is always stated. */
function ownArt({ image, x, y, width, height }: ImageRegion, place: Place, saving: Saving): Fields {
  return {
    ...writeImage(image, place, saving),
    x: int('x', x, place),
    y: int('y', y, place),
    width: int('width', width, place),
    height: int('height', height, place),
  };
}

function alignmentOf({ x, y }: Point, place: Place): string {
  for (const [alignment, anchor] of ALIGNMENTS) if (anchor.x === x && anchor.y === y) return alignment;
  throw cannotHold(`the object anchor (${x}, ${y})`, 'Use 0, 0.5 or 1 for each.', place);
}

function isStated(value: unknown): boolean {
  return value !== undefined;
}
