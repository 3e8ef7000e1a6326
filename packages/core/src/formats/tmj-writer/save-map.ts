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

/** The options of {@link saveMap}. */
export interface SaveMapOptions {
  /**
   * Where the file will be, given as to {@link loadMap}. By default, beside `map.url`, which suits a file that a player
   * downloads from a page.
   *
   * Tilesets, templates, images and file properties are written as paths relative to it, with forward slashes and no
   * percent escapes, as Tiled writes them. In Node, relative and absolute paths and `file:` URLs may be mixed.
   *
   * A file that no relative path reaches keeps its full address: one on another drive or server, one whose URL has a
   * query string, and a `data:` URL. `loadMap` follows those that it may reach, but Tiled shows only images on a disk.
   */
  readonly url?: string | UrlLike;
  /** Copies into the map the tilesets and templates that have files of their own. By default it refers to those files. */
  readonly embedTilesets?: boolean;
  /**
   * Writes cells as Base64 with zlib, and not as numbers with a row to a line. By default it does when the layers have
   * over 1,048,576 cells in all.
   */
  readonly compress?: boolean;
  /**
   * Saves what an LDtk level has and TMJ lacks, which is refused by default.
   *
   * A layer `Walls` with stacked, shifted or faded tiles becomes `Walls`, `Walls (2)` and so on, each with one offset
   * and opacity. The picture and the traits of every cell stay the same. The first layer keeps the id, class and
   * properties, and its `get` gives the bottom tile of a former stack.
   *
   * An entity whose art repeats or is nine-sliced becomes a rectangle, followed by a nameless tile object for each
   * piece.
   */
  readonly spreadStacks?: boolean;
  /**
   * Whether traits from a legend, from LDtk's names or from a `traits` callback are written as properties of the same
   * names, wherever the file would not otherwise give them. `true` by default. A game that loads its saves with the
   * same callback can turn it off.
   *
   * An author's property is never overwritten: if one stands in the way, the save is refused. A lamp becomes
   * `light: true`, or `lightColour`, `lightRadius` and `lightStrength`. A tileset's own file is not changed, so a
   * callback's traits for its tiles are saved only with `embedTilesets`.
   */
  readonly traits?: boolean;
  /**
   * Layers and groups to leave out, as `map.layer` returns them. List an LDtk level's background image here, as TMJ
   * cannot hold its crop and scale.
   */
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
 * The map as it is now, as the text of a TMJ file, which Tiled and {@link loadMap} open. It writes no file, and takes
 * any map but a streamed one. Actors are no part of a map: see {@link World.snapshot}.
 *
 * Load, save and load again gives the same layers, groups, cells, flips, objects, text styles, tilesets, tile ids,
 * animations, collision shapes, Wang sets, heights and properties, with their types. A map of 4096 × 4096 cells with 8
 * layers saves and loads again, though saving it blocks for many seconds.
 *
 * @remarks The file is plain TMJ of version 1.10. Features of Tiled 1.12 (oblique maps, blend modes, capsules, lists
 * and an object's opacity) appear only if the map uses them. Tiled's export target, chunk size and compression level
 * are kept.
 *
 * Only what the map itself states is written. The defaults of a class, and what an object takes from its template or
 * its tile, go on following those, so load the saved map with the same `project`. Guesses are made again at the next
 * load, and are written only where an edit would change a layer's or an object's.
 *
 * ### What changes form
 *
 * - A template's instance is saved whole with `embedTilesets`, or if the game has copied it or changed more than its
 *   position. A template's tileset is listed among the map's.
 * - A layer's or an object's id that is 0, or that an earlier one has, gets a new number. `nextlayerid` and
 *   `nextobjectid` never fall, so the id of a deleted object is not given out again.
 * - An infinite map is saved in chunks of 16 × 16, cut off at `map.bounds`. Empty ones are left out, but for two
 *   corners that keep the bounds as they are.
 * - A property with no stated type becomes a `string`, `bool`, `int`, `float`, `class` or `list` by its value. One with
 *   no value is left out. An infinity or `NaN` becomes a `float` with the text `inf`, `-inf` or `nan`.
 * - The members of a class keep their values, but their types are left to the Tiled project, as in Tiled's own JSON.
 *   Without `project`, a member that is a file, an infinity or `NaN` is plain text at the next load. Define the class
 *   in the project before you save the map from Tiled, which may otherwise drop its members.
 * - Tile ids that no tileset covers are kept. If one comes before every tileset, an empty tileset named `Missing` is
 *   added, because Tiled needs one.
 * - Alpha in a colour is rounded to one of 256 steps, and a rotation to 15 digits of degrees.
 * - A map from strings loads with the same traits and shapes, and Tiled shows a placeholder for each tile.
 * - The colours of IntGrid values are a `data:` image, which Tiled 1.8 keeps but does not show. LDtk's auto-layer rules
 *   are not saved.
 *
 * ### Reserved properties
 *
 * Names that begin with `tileprism.` hold what TMJ has no field for:
 *
 * - `tileprism.iid` is an object's `iid`.
 * - `tileprism.level.name` is that of `map.level`, and likewise `id`, `world`, `depth`, `x`, `y`, `width` and `height`.
 * - `tileprism.guess` is the `guess` option as JSON. That of a later load is laid over it.
 * - `tileprism.elevation` has the heights that the `elevation` trait would not give, exactly. The rest go on following
 *   their tiles. Tiled keeps the property in TMJ and TMX, but does not move the heights when a map is resized or
 *   offset. `loadMap` leaves it out of `map.properties`, and drops the heights that lie off a finite map, with a
 *   warning.
 *
 * ### Refusals
 *
 * The code is `unsupported` for what TMJ cannot hold, and the message names it:
 *
 * - Stacked tiles or art in pieces, without `spreadStacks`; an image layer's `crop`, `size` or `clip`.
 * - A trait against a property; a property such as `null`; a `blob:` URL.
 * - `NaN` or an infinity outside a property; an opacity, a colour or a blend mode out of range.
 * - A fraction in a tile size, a tile offset, a skew, a font size or a frame's milliseconds.
 * - A tile object of no size; an object anchor other than Tiled's nine.
 *
 * It is `limit-exceeded` if `loadMap` would refuse the file as too large. It is `invalid-argument` for a wrong option,
 * or a `url` from which the map's files cannot be reached, such as a server's for a disk.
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
