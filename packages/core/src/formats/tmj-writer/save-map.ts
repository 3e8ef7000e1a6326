import { TileprismError } from '../../checks/error.js';
import { oneOf, refuse } from '../../checks/arguments.js';
import { optionCheck } from '../../checks/option-check.js';
import { type Layer, type LayerGroup, flatten } from '../../map/layer-group.js';
import { streamOf } from '../../map/map-stream.js';
import { entriesOf } from '../../map/properties.js';
import { TileMap } from '../../map/tile-map.js';
import { urlOf } from '../files/source-url.js';
import type { UrlLike } from '../input/globals.js';
import type { Fields } from '../input/parse-file.js';
import { Place } from '../input/place.js';
import { CellWriter } from './cells.js';
import { withCorrections } from './corrections.js';
import { withHeights } from './heights.js';
import { Ids } from './ids.js';
import { jsonText } from './json-text.js';
import { writeLayers } from './layers.js';
import { withLevel } from './origins.js';
import { writeProperties } from './properties.js';
import { referenceTo } from './references.js';
import type { Saving } from './saving.js';
import { writeTilesets } from './tilesets.js';
import { colourText, int, real, unless } from './values.js';

export interface SaveMapOptions {
  /** Where the file will be, given as to `loadMap`. Paths are written relative to it. By default, beside `map.url`. */
  readonly url?: string | UrlLike;
  /** Copies into the map the tilesets and templates that have files of their own. By default it refers to those files. */
  readonly embedTilesets?: boolean;
  /** Writes cells as Base64 with zlib, not as numbers. By default it does when all layers have over 1,048,576. */
  readonly compress?: boolean;
  /** Puts stacked and off-grid tiles on further layers, and art in pieces in further objects. By default they are refused. */
  readonly spreadStacks?: boolean;
  /** Whether traits that no property states become properties. They do by default. */
  readonly traits?: boolean;
  /** Layers and groups of the map to leave out. */
  readonly omit?: readonly (Layer | LayerGroup)[];
}

const checkOptions = /* @__PURE__ */ optionCheck<SaveMapOptions>({
  url: true,
  embedTilesets: true,
  compress: true,
  spreadStacks: true,
  traits: true,
  omit: true,
});

/** The oldest version of the format in which a class is called `type` again. Newer fields appear only where used. */
const FORMAT_VERSION = '1.10';
const SWITCHES = ['embedTilesets', 'compress', 'spreadStacks', 'traits'] as const;

/**
 * The map as it is now, as the text of a TMJ file, which Tiled and `loadMap` open. It writes no file.
 *
 * @throws {TileprismError} If the map has something that TMJ cannot hold, or is too large to be loaded again.
 * @example
 * await writeFile('saves/town.tmj', saveMap(map, { url: 'saves/town.tmj' }));
 */
export function saveMap(map: TileMap, options: SaveMapOptions = {}): string {
  const saving = prepare(map, options);
  if (streamOf(map)) {
    const problem = 'A streamed map has only some of its levels at a time, so saveMap would lose the rest.';
    throw new TileprismError('unsupported', `${problem} Save the game with world.snapshot().`);
  }
  const place = new Place(map.url ?? saving.url ?? 'The map');
  const header = headerOf(map, place);
  const properties = writeProperties(
    withHeights(withCorrections(withLevel(entriesOf(map.properties), map), saving), place, saving),
    place,
    saving,
  );
  const tilesets = writeTilesets(place, saving);
  const layers = writeLayers(new CellWriter(map, options.compress), place, saving);
  const nextIds = { nextlayerid: saving.layerIds.next, nextobjectid: saving.objectIds.next };
  return jsonText({ ...header, ...editorSettingsOf(place, saving), ...nextIds, properties, tilesets, layers }, place);
}

function prepare(map: TileMap, options: SaveMapOptions): Saving {
  if (!(map instanceof TileMap)) refuse('The map to save', 'a TileMap', map);
  const {
    url,
    embedTilesets = false,
    spreadStacks = false,
    traits = true,
    omit = [],
  } = checkOptions('The options', options);
  for (const name of SWITCHES) oneOf(name, options[name] ?? false, [true, false]);
  const nodes = flatten(map.tree);
  if (!Array.isArray(omit) || !omit.every((node) => nodes.includes(node))) {
    refuse('omit', "a list of the map's layers, as map.layer() returns them", omit);
  }
  return {
    map,
    url: url === undefined ? map.url : urlOf(url, map.read, 'a saved map'),
    embedTilesets,
    spreadStacks,
    writeTraits: traits,
    omitted: new Set(omit),
    layerIds: new Ids(nodes, map.editorSettings?.nextLayerId),
    objectIds: new Ids(map.objects, map.editorSettings?.nextObjectId),
  };
}

function editorSettingsOf(place: Place, { map, url }: Saving): Fields {
  const { compressionLevel, chunkSize, export: exported } = map.editorSettings ?? {};
  const target = exported?.url && referenceTo(exported.url, url, place);
  const settings = { chunksize: chunkSize, export: exported && { target, format: exported.format } };
  return { compressionlevel: compressionLevel, editorsettings: chunkSize || exported ? settings : undefined };
}

function headerOf(map: TileMap, place: Place): Fields {
  const { orientation, stagger, skew } = map.grid;
  return {
    type: 'map',
    version: FORMAT_VERSION,
    class: unless('', map.class),
    orientation,
    renderorder: map.renderOrder,
    infinite: map.infinite,
    width: map.columns,
    height: map.rows,
    tilewidth: int('tile width', map.tileWidth, place),
    tileheight: int('tile height', map.tileHeight, place),
    staggeraxis: stagger?.axis,
    staggerindex: stagger?.index,
    hexsidelength: orientation === 'hexagonal' ? stagger?.sideLength : undefined,
    skewx: skew && int('skew.x', skew.x, place),
    skewy: skew && int('skew.y', skew.y, place),
    backgroundcolor: map.background && colourText('background', map.background, place),
    parallaxoriginx: unless(0, real('parallaxOrigin.x', map.parallaxOrigin.x, place)),
    parallaxoriginy: unless(0, real('parallaxOrigin.y', map.parallaxOrigin.y, place)),
  };
}
