import { TileprismError } from '../../checks/error.js';
import type { ImageRef, ImageRegion } from '../../map/image.js';
import type { Files } from '../files/files.js';
import { check } from '../input/fields.js';
import type { ImageSize } from '../input/image-size.js';
import { resolveReference } from '../input/paths.js';
import { type Place, quote } from '../input/place.js';
import { documentOf, peek, peekId, withTileList } from './document.js';
import type { Reading } from './reading.js';
import { type Checked, schemas } from './schema.js';
import type { ObjectSource } from './templates.js';

/** The path of one of the editor's own resources, such as the marker tiles of automapping rules. */
const INSIDE_TILED = /^(?:qrc)?:\//;

export interface Measured extends ImageSize {
  /** Why the picture could not be read, which leaves the size as it was declared. */
  readonly failure?: TileprismError;
}

export interface TileSource {
  readonly tile: Checked<'tile'>;
  readonly place: Place;
  /** The tile's own picture, in a collection of images. */
  readonly art?: ImageRegion;
  readonly shapes: readonly ObjectSource[];
}

/** A checked tileset, with all that had to be read from other files. */
export interface TilesetSource {
  readonly firstId: number;
  /** Its own file, unless it is written in the map. */
  readonly url?: string;
  readonly tileset: Checked<'tileset'>;
  readonly place: Place;
  /** The one picture that the tiles are cut from, unless this is a collection of images. */
  readonly sheet?: Measured & { readonly image: ImageRef };
  readonly tiles: readonly TileSource[];
}

/** Follows an entry in a map's list of tilesets, which is either the tileset itself or the path of its file. */
export async function fetchTileset(entry: unknown, map: Place, reading: Reading): Promise<TilesetSource> {
  const { files, templates, warnings } = reading;
  const entryPlace = map.at('tileset', peek(entry, 'source') ?? peek(entry, 'name'));
  const { firstgid, source } = check(schemas.tilesetEntry, entry, entryPlace);
  if (INSIDE_TILED.test(source)) {
    const problem = 'the tileset is built into Tiled and has no file, so nothing is drawn for its tiles.';
    warnings.add(`tileset ${source}`, entryPlace, problem);
    return fetchTileset({ firstgid, name: source, tilewidth: 1, tileheight: 1 }, map, reading);
  }
  const file = source ? await files.parse(resolveReference(source, entryPlace), entryPlace) : undefined;
  const place = file?.place ?? entryPlace;
  const tileset = check(schemas.tileset, withTileList(file ? documentOf(file, 'tileset') : entry), place);

  const checkedTiles = tileset.tiles.map((tileEntry) => {
    const tilePlace = place.at('tile', peekId(tileEntry));
    return { tile: check(schemas.tile, tileEntry, tilePlace), place: tilePlace };
  });
  const [sheet, tiles] = await Promise.all([
    tileset.image ? measureSheet(tileset, place, files) : undefined,
    Promise.all(
      checkedTiles.map(async ({ tile, place: tilePlace }) => {
        const [art, shapes] = await Promise.all([
          ownArtOf(tile, tilePlace, files),
          // Tilesets are passed around without the templates of their shapes, and their tiles still draw.
          templates.follow(tile.objectgroup.objects, tilePlace, (error) => warnings.addError(error.message, error)),
        ]);
        return { tile, place: tilePlace, art, shapes };
      }),
    ),
  ]);
  return { firstId: firstgid, url: file?.place.url, tileset, place, sheet, tiles };
}

/**
 * Tiled cuts the picture as it is now, and the size in the tileset may be that of an older one. A wrong width would
 * shift every tile past the first row, so the picture's header is read even when a size is declared.
 */
async function measureSheet(tileset: Checked<'tileset'>, place: Place, files: Files): Promise<TilesetSource['sheet']> {
  const { tilewidth, tileheight, imagewidth: width, imageheight: height } = tileset;
  if (tilewidth === 0 || tileheight === 0) {
    throw place.error('invalid-file', `the tile size is ${tilewidth} × ${tileheight}. Give it one above 0 in Tiled.`);
  }
  const image = files.image(tileset.image, tileset.transparentcolor?.rgb, place);
  const isDeclared = width > 0 && height > 0;
  return {
    image,
    ...(await (isDeclared ? remeasure(image, { width, height }, place, files) : measure(image, place, files))),
  };
}

/** The size of a picture as it is now. A game server has the maps without the art, so a missing one is no refusal. */
export async function remeasure(image: ImageRef, declared: ImageSize, place: Place, files: Files): Promise<Measured> {
  try {
    return (await files.imageSize(image, place)) ?? declared;
  } catch (failure) {
    if (failure instanceof TileprismError) return { ...declared, failure };
    throw failure;
  }
}

async function ownArtOf(tile: Checked<'tile'>, place: Place, files: Files): Promise<ImageRegion | undefined> {
  if (!tile.image) return undefined;
  const image = files.image(tile.image, tile.transparentcolor?.rgb, place);
  const { x, y } = tile;
  const width = tile.width || tile.imagewidth;
  const height = tile.height || tile.imageheight;
  return { image, x, y, ...(width > 0 && height > 0 ? { width, height } : await measure(image, place, files)) };
}

async function measure(image: ImageRef, place: Place, files: Files): Promise<ImageSize> {
  const size = await files.imageSize(image, place);
  if (size) return size;
  const problem = `the size of ${quote(image.url)} is not stated, and it is not a PNG, JPEG, WebP, GIF or BMP file.`;
  throw place.error('invalid-file', `${problem} Check the image, and save the tileset again in Tiled.`);
}
