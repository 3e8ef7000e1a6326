import type { ImageRef } from '../../map/image.js';
import { type Properties, createProperties } from '../../map/properties.js';
import { traitsOfShapes } from '../../map/shape-traits.js';
import type { Tile, TileFrame, TileSheet, Tileset } from '../../map/tileset.js';
import type { WangSet } from '../../map/wang-set.js';
import type { Point } from '../../maths/rect.js';
import { toNumber } from '../input/scalars.js';
import type { Warnings } from '../input/warnings.js';
import { regionIn, wholeTilesIn } from '../map-reading/sheet-layout.js';
import type { TraitReader } from '../map-reading/trait-reader.js';
import { notableIdsOf } from '../map-reading/unlisted-tiles.js';
import { ALIGNMENTS } from './alignments.js';
import { noteInheritance } from './inheritance.js';
import { readShape } from './objects.js';
import type { Reading } from './reading.js';
import type { Checked } from './schema.js';
import { type TileSource, type TilesetSource, remeasure } from './tileset-source.js';
import { readWangSets } from './wang-sets.js';

interface TileDetails extends Omit<Tile, 'id' | 'tileset'> {
  /** Without the members of its class. */
  readonly ownProperties: Properties;
}

/** A tileset as one map uses it. A sheet may have thousands of tiles, so each is made when first asked for. */
export class TiledTileset implements Tileset {
  readonly name: string;
  readonly class: string;
  readonly url?: string;
  readonly firstId: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly offset: Point;
  readonly objectAnchor?: Point;
  readonly renderSize: Tileset['renderSize'];
  readonly fillMode: Tileset['fillMode'];
  readonly sheet?: TileSheet;
  readonly listedIds: ReadonlySet<number>;
  readonly wangSets: readonly WangSet[];
  readonly editorSettings: Tileset['editorSettings'];
  readonly images: readonly ImageRef[];
  readonly properties: Properties;

  readonly #endId: number;
  readonly #details: Map<number, TileDetails>;
  /** The tiles with a picture of their own, whose declared size may be that of an older one. */
  readonly #unmeasured: Map<number, TileSource>;
  readonly #tiles = new Map<number, Tile>();
  readonly #traits: TraitReader;

  /** @param endId The first id of the next tileset, which wins where a sheet has grown into it. */
  constructor(source: TilesetSource, endId: number, reading: Reading) {
    const { tileset, firstId, place } = source;
    const { warnings } = reading;
    this.name = tileset.name;
    this.class = tileset.class;
    this.url = source.url;
    this.firstId = firstId;
    this.tileWidth = tileset.tilewidth;
    this.tileHeight = tileset.tileheight;
    this.offset = tileset.tileoffset;
    this.objectAnchor = ALIGNMENTS.get(
      warnings.known('objectalignment', tileset.objectalignment, ['unspecified', ...ALIGNMENTS.keys()], place),
    );
    this.renderSize = warnings.known('tilerendersize', tileset.tilerendersize, ['tile', 'grid'], place);
    this.fillMode = warnings.known('fillmode', tileset.fillmode, ['stretch', 'preserve-aspect-fit'], place);
    this.sheet = cutSheet(source, warnings);
    this.wangSets = readWangSets(source, reading);
    this.editorSettings = editorSettingsOf(tileset);
    this.images = [
      ...new Set([source.sheet, ...source.tiles.map(({ art }) => art)].flatMap((art) => art?.image ?? [])),
    ];
    this.properties = reading.properties.read(tileset, 'tileset', place);

    this.#endId = endId;
    this.#traits = reading.traits;
    const listed = source.tiles.map((tile) => [firstId + tile.tile.id, tile] as const);
    this.listedIds = new Set(listed.map(([id]) => id));
    this.#details = new Map(listed.map(([id, tile]) => [id, this.#readDetails(tile, reading)]));
    this.#unmeasured = new Map(listed.filter(([, { art }]) => art));
  }

  /** Whether `tile` would find this id. */
  has(id: number): boolean {
    if (!Number.isInteger(id) || id < this.firstId || id >= this.#endId) return false;
    return this.sheet ? id - this.firstId < this.sheet.count : this.listedIds.has(id);
  }

  tile(id: number): Tile | undefined {
    let tile = this.#tiles.get(id);
    if (!tile && this.has(id)) this.#tiles.set(id, (tile = this.#createTile(id)));
    return tile;
  }

  notableIds(): Iterable<number> {
    return notableIdsOf(this, this.#tiles, this.#traits);
  }

  /** A tile's properties without the members of its class. */
  ownPropertiesOf(id: number): Properties | undefined {
    return this.#details.get(id)?.ownProperties;
  }

  /**
   * Gives tiles of a collection, and their frames, the size that their pictures have now, as Tiled does. Call it before
   * asking for them. A collection may hold thousands of pictures, so only those that a map shows are worth reading.
   */
  async measure(isShown: (id: number) => boolean, { files, warnings }: Reading): Promise<void> {
    const shown = [...this.#details].filter(([id]) => isShown(id));
    const ids = new Set(shown.flatMap(([id, { animation }]) => [id, ...animation.map((frame) => frame.id)]));
    const failures = await Promise.all(
      Array.from(ids, async (id) => {
        const source = this.#unmeasured.get(id);
        if (!source?.art) return [];
        const { tile, art, place } = source;
        const { width, height, failure } = await remeasure(art.image, art, place, files);
        const measured = { ...art, width: tile.width || width, height: tile.height || height };
        this.#details.set(id, { ...this.#details.get(id)!, art: measured });
        return failure ? [{ url: art.image.url, failure }] : [];
      }),
    );
    this.#unmeasured.clear();
    for (const { url, failure } of failures.flat()) warnings.addError(`image ${url}`, failure);
  }

  #createTile(id: number): Tile {
    const { ownProperties: _, ...details } = this.#details.get(id) ?? plainDetails();
    const { properties, traits, isSolidByDefault } = details;
    const chosen = this.#traits.chosenFor({
      kind: 'tile',
      id,
      name: this.name,
      class: details.class,
      properties,
      traits,
    });
    return {
      ...details,
      id,
      tileset: this,
      art: details.art ?? (this.sheet && regionIn(this.sheet, this, id - this.firstId)),
      traits: { ...traits, ...chosen },
      ...(isSolidByDefault && { isSolidByDefault: chosen.solid === undefined }),
    };
  }

  #readDetails({ tile, place, art, shapes: shapeSources }: TileSource, reading: Reading): TileDetails {
    const mapIdOf = (localId: number): number | undefined =>
      this.has(this.firstId + localId) ? this.firstId + localId : undefined;

    const reader = reading.properties;
    const className = tile.type || tile.class;
    // Before Tiled 1.1 the group of a tile's shapes could have properties, which now count as the tile's.
    const ownProperties = reader.merge([reader.own(tile.objectgroup, place), reader.own(tile, place)], place);
    const properties = reader.merge([reader.defaults(className, 'tile'), ownProperties], place);

    const frames = tile.animation.length > 0 ? tile.animation : framesInProperties(ownProperties);
    const animation = frames.flatMap(({ tileid, duration }): TileFrame[] => {
      const id = mapIdOf(tileid);
      if (id !== undefined) return [{ id, duration: duration / 1000 }];
      reading.warnings.add('frame', place, `animation frames of missing tiles, such as ${tileid}, are left out.`);
      return [];
    });
    const shapes = shapeSources.map((shape) => noteInheritance(readShape(shape, reading), shape));
    const ofShapes = traitsOfShapes(shapes, this);
    const stated = { ...reader.ownClassTraits(className, 'tile'), ...this.#traits.stated(properties, place, mapIdOf) };
    return {
      class: className,
      art,
      probability: tile.probability,
      animation,
      shapes,
      properties,
      ownProperties,
      traits: { ...ofShapes, ...stated },
      ...(ofShapes.solid && stated.solid === undefined && { isSolidByDefault: true }),
    };
  }
}

function plainDetails(): TileDetails {
  const properties = createProperties();
  return { class: '', probability: 1, animation: [], shapes: [], properties, ownProperties: properties, traits: {} };
}

/** Tiled still plays the animations that older games wrote as properties, with delays in hundredths of a second. */
function framesInProperties(properties: Properties): Checked<'tile'>['animation'] {
  const frames = [];
  for (let index = 0; ; index++) {
    const tileid = toNumber(properties[`animation-frame${index}`]);
    const delay = toNumber(properties[`animation-delay${index}`]);
    if (tileid === undefined || delay === undefined || delay < 0) return frames;
    frames.push({ tileid, duration: delay * 10 });
  }
}

function cutSheet({ sheet, tileset, place }: TilesetSource, warnings: Warnings): TileSheet | undefined {
  if (!sheet) return undefined;
  const { image, width, height, failure } = sheet;
  const { tilewidth, tileheight, imagewidth, margin, spacing } = tileset;
  if (failure) warnings.addError(`image ${image.url}`, failure);
  if (imagewidth > 0 && width !== imagewidth) {
    const problem = `the image is ${width} pixels wide, not ${imagewidth} as stated, and is cut as it is.`;
    warnings.add(`width of ${image.url}`, place, `${problem} If tiles look wrong, open the map in Tiled.`);
  }
  const layout = { width, height, margin, spacing };
  return { image, ...layout, ...wholeTilesIn(layout, { tileWidth: tilewidth, tileHeight: tileheight }) };
}

function editorSettingsOf(tileset: Checked<'tileset'>): Tileset['editorSettings'] {
  const { backgroundcolor, grid, transformations, image, columns } = tileset;
  // A sheet's columns follow from its picture. A collection's are how the editor lays it out.
  const settings = { backgroundcolor, grid, transformations, columns: image ? undefined : columns };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value));
}
