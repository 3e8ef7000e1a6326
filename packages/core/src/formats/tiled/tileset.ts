import type { ImageRef, ImageRegion, Point } from '../../image.js';
import { type Properties, createProperties } from '../../map/properties.js';
import type { Anchor, Tile, TileFrame, Tileset } from '../../map/tileset.js';
import type { Loading } from '../loading.js';
import type { TraitReader } from '../trait-reader.js';
import type { Warnings } from '../warnings.js';
import { readShape } from './objects.js';
import { readProperties } from './properties.js';
import type { TileSource, TilesetSource } from './tileset-source.js';

/** The nine alignments, row by row. */
const ALIGNMENTS = ['topleft', 'top', 'topright', 'left', 'center', 'right', 'bottomleft', 'bottom', 'bottomright'];

type TileDetails = Omit<Tile, 'id' | 'tileset'>;

/** A tileset as one map uses it. A sheet may have thousands of tiles, so each is made when first asked for. */
export class TiledTileset implements Tileset {
  readonly name: string;
  readonly firstId: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly offset: Point;
  readonly objectAnchor?: Anchor;
  readonly images: readonly ImageRef[];
  readonly properties: Properties;

  readonly #endId: number;
  readonly #sheet: SheetGrid | undefined;
  readonly #listedIds: ReadonlySet<number>;
  readonly #details: ReadonlyMap<number, TileDetails>;
  readonly #tiles = new Map<number, Tile>();
  readonly #traits: TraitReader;

  /** @param endId The first id of the next tileset, which wins where a sheet has grown into it. */
  constructor(source: TilesetSource, endId: number, { traits, warnings }: Loading) {
    const { tileset, firstId, place } = source;
    this.name = tileset.name;
    this.firstId = firstId;
    this.tileWidth = tileset.tilewidth;
    this.tileHeight = tileset.tileheight;
    this.offset = tileset.tileoffset;
    this.objectAnchor = anchorOf(tileset.objectalignment);
    this.images = [
      ...new Set([source.sheet, ...source.tiles.map(({ art }) => art)].flatMap((art) => art?.image ?? [])),
    ];
    this.properties = readProperties(tileset.properties, place);
    warnOfOddities(source, warnings);

    this.#endId = endId;
    this.#traits = traits;
    this.#sheet = cutSheet(source);
    this.#listedIds = new Set(source.tiles.map(({ tile }) => firstId + tile.id));
    this.#details = new Map(source.tiles.map((tile) => [firstId + tile.tile.id, this.#readDetails(tile, warnings)]));
  }

  /** Whether `tile` would find this id. */
  has(id: number): boolean {
    if (!Number.isInteger(id) || id < this.firstId || id >= this.#endId) return false;
    return this.#sheet ? id - this.firstId < this.#sheet.count : this.#listedIds.has(id);
  }

  tile(id: number): Tile | undefined {
    let tile = this.#tiles.get(id);
    if (!tile && this.has(id)) this.#tiles.set(id, (tile = this.#createTile(id)));
    return tile;
  }

  #createTile(id: number): Tile {
    const details = this.#details.get(id) ?? plainDetails();
    const { properties, traits } = details;
    return {
      ...details,
      id,
      tileset: this,
      art: details.art ?? this.#sheet?.regionOf(id - this.firstId),
      traits: this.#traits.decide({ kind: 'tile', id, name: this.name, class: details.class, properties, traits }),
    };
  }

  #readDetails({ tile, place, art }: TileSource, warnings: Warnings): TileDetails {
    const mapIdOf = (localId: number): number | undefined =>
      this.has(this.firstId + localId) ? this.firstId + localId : undefined;

    const animation = tile.animation.flatMap(({ tileid, duration }): TileFrame[] => {
      const id = mapIdOf(tileid);
      if (id !== undefined) return [{ id, duration: duration / 1000 }];
      warnings.add('frame', place, `animation frames of missing tiles, such as ${tileid}, are left out.`);
      return [];
    });
    const shapes = tile.objectgroup.objects.map((entry) => readShape(entry, place));
    // Authors use points to mark where things attach, and nothing can run into one.
    const hasBody = shapes.some(({ shape }) => shape.kind !== 'point');
    const properties = readProperties(tile.properties, place);
    const traits = { ...(hasBody && { solid: true }), ...this.#traits.stated(properties, place, mapIdOf) };
    return { class: tile.type || tile.class, art, animation, shapes, properties, traits };
  }
}

function plainDetails(): TileDetails {
  return { class: '', animation: [], shapes: [], properties: createProperties(), traits: {} };
}

interface SheetGrid {
  readonly count: number;
  regionOf(localId: number): ImageRegion;
}

function cutSheet({ sheet, tileset }: TilesetSource): SheetGrid | undefined {
  if (!sheet) return undefined;
  const { tilewidth: width, tileheight: height, margin, spacing } = tileset;
  // Tiled counts the margin once: the last tile may touch the far edge.
  const fit = (room: number, size: number): number =>
    Math.max(0, Math.floor((room - margin + spacing) / (size + spacing)));
  const columns = fit(sheet.width, width);
  return {
    count: columns * fit(sheet.height, height),
    regionOf: (localId) => ({
      image: sheet.image,
      x: margin + (localId % columns) * (width + spacing),
      y: margin + Math.floor(localId / columns) * (height + spacing),
      width,
      height,
    }),
  };
}

function anchorOf(alignment: string): Anchor | undefined {
  const index = ALIGNMENTS.indexOf(alignment);
  return index < 0 ? undefined : { x: (index % 3) / 2, y: Math.floor(index / 3) / 2 };
}

function warnOfOddities({ tileset, sheet, place }: TilesetSource, warnings: Warnings): void {
  if (tileset.tilerendersize !== 'tile') {
    warnings.add('render size', place, 'the tile render size is not supported; tiles are drawn at their own size.');
  }
  if (tileset.fillmode !== 'stretch') {
    warnings.add('fill mode', place, 'the fill mode is not supported; resized tiles are stretched.');
  }
  if (sheet && tileset.imagewidth > 0 && sheet.width !== tileset.imagewidth) {
    const problem = `the image is ${sheet.width} pixels wide, not ${tileset.imagewidth} as stated, and is cut as it is.`;
    warnings.add(`width of ${sheet.image.url}`, place, `${problem} If tiles look wrong, open the map in Tiled.`);
  }
}
