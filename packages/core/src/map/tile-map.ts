import { refuse, whole } from '../checks/arguments.js';
import { TileprismError } from '../checks/error.js';
import { HAS_CHANGING_MAPS, refuseWithout } from '../checks/optional-parts.js';
import { ownAccessors } from '../checks/own-accessors.js';
import type { Point } from '../maths/rect.js';
import { ANYWHERE, CELL_LIMIT } from './cell-chunks.js';
import type { CellRect } from './cell-rect.js';
import { createGrid } from './create-grid.js';
import type { EditorSettings } from './editor-settings.js';
import type { Elevation } from './elevation.js';
import type { Grid } from './grid.js';
import type { Guess } from './guess.js';
import type { Heights } from './heights.js';
import type { Read } from './image.js';
import { addLayer, moveLayer, removeLayer } from './layer-changes.js';
import { listsOf } from './layer-editor.js';
import type { LayerEdits } from './layer-edits.js';
import { type Layer, type LayerGroup, flatten } from './layer-group.js';
import type { LayerNode, LayerPlace } from './layer-tree.js';
import type { Level } from './level.js';
import { MapEditor } from './map-editor.js';
import { objectsOf } from './object-editor.js';
import type { MapObject, ObjectLayer } from './object-layer.js';
import { type Colour, type Properties, createProperties } from './properties.js';
import { type RowsOptions, describeRows } from './rows.js';
import type { StatedHeights } from './stated-heights.js';
import type { TileLayer } from './tile-layer.js';
import { type RenderOrder, type TileMapOptions, checkMapOptions } from './tile-map-options.js';
import type { Tile, Tileset } from './tileset.js';
import { type Interpretation, type Subject, guessesInForce, statementsOn, tileOf } from './trait-sources.js';
import { type Traits, resolveTraits } from './traits.js';

/** Hears of a cell that has changed. See {@link TileMap.onEdit}. */
export type EditListener = (layer: TileLayer, column: number, row: number) => void;

/** Once so many ids have been found to have no tile, any id may be among them. */
export const MOST_MISSING_IDS = 1024;

export let editorOf: (map: TileMap) => MapEditor;

/** The ids that a map has been asked for, and has no tile for. */
export let missingIdsOf: (map: TileMap) => Set<number>;

/** The bounds that a map was made with. */
export function firstBoundsOf(map: TileMap): CellRect {
  return editorOf(map).firstBounds;
}

/** The layers and groups that a map was made with, each group before what it holds. */
export function firstLayersOf(map: TileMap): LayerNode[] {
  return [...editorOf(map).layers.first.keys()];
}

/** The objects that a map was made with, whatever has become of them. */
export function firstObjectsOf(map: TileMap): MapObject[] {
  return [...editorOf(map).objects.first.values()].flat();
}

/** Those objects, or those of one layer, with the fields that they first had. */
export function objectsAsMade(map: TileMap, layer?: ObjectLayer): MapObject[] {
  const { first, changed } = editorOf(map).objects;
  return (layer ? (first.get(layer) ?? []) : firstObjectsOf(map)).map(
    (object) => changed.get(object)?.fields ?? object,
  );
}

/** How each tile layer that a map was made with has changed since. */
export function editsOf(map: TileMap): LayerEdits[] {
  return firstLayersOf(map).flatMap((layer) => (layer.kind === 'tiles' ? (editorOf(map).editsOf(layer) ?? []) : []));
}

/**
 * Puts back an earlier state: makes edits, in which tiles do not move the ground, gives the map these bounds and only
 * then tells the listeners. What they throw is added to `thrown`.
 */
export function editTogether(map: TileMap, bounds: CellRect, thrown: unknown[], edit: () => void): void {
  editorOf(map).replay(bounds, thrown, edit);
}

export function heightsOf(map: TileMap): Heights {
  return editorOf(map).ground.heights();
}

export function statedHeightsOf(map: TileMap): StatedHeights {
  return editorOf(map).ground.stated;
}

/** The cells that can be set. */
export function editableOf(map: TileMap): CellRect {
  return map.infinite ? ANYWHERE : { column: 0, row: 0, columns: map.columns, rows: map.rows };
}

/** Returns `map`, or refuses it unless it is one. */
export function checkMap(map: TileMap): TileMap {
  return map instanceof TileMap ? map : refuse('map', 'a TileMap', map);
}

/** Announces heights that were put in place by `Heights.write`. */
export function noteHeightsEdited(map: TileMap, cells: CellRect): void {
  editorOf(map).heightsEdited(cells);
}

/**
 * Layers of tiles and objects, and what they mean. A change replaces its lists, so a loop over one may change the map.
 *
 * Get one from {@link loadMap}, {@link streamMap} or {@link TileMap.fromRows}.
 */
export class TileMap {
  static #accessors: PropertyDescriptorMap | undefined;

  static {
    editorOf = (map) => map.#editor;
    missingIdsOf = (map) => map.#missingIds;
  }

  /** The width in cells. It does not bound an infinite map: see `bounds`. */
  readonly columns: number;
  /** The height in cells. It does not bound an infinite map: see `bounds`. */
  readonly rows: number;
  /** The width of a cell as the editor draws it, in pixels. `grid` has its size in the world. */
  readonly tileWidth: number;
  /** The height of a cell as the editor draws it, in pixels. */
  readonly tileHeight: number;
  /** Converts between cells, the world and the editor's picture. */
  readonly grid: Grid;
  /** The file that it was loaded from. */
  readonly url?: string;
  /** Its class in Tiled, or empty. */
  readonly class: string;
  /** Which level it is, if it came from an LDtk project or a Tiled world. Its own coordinates start at 0 all the same. */
  readonly level?: Level;
  /** `'right-down'` by default. */
  readonly renderOrder: RenderOrder;
  /** Whether it grows to hold the cells that are set outside it. */
  readonly infinite: boolean;
  /** The colour behind all layers, if the author chose one. */
  readonly background?: Colour;
  /** The point at which layers with parallax line up with the rest. */
  readonly parallaxOrigin: Point;
  /** In order of their first ids. */
  readonly tilesets: readonly Tileset[];
  /** The layers and groups that are in no group, from the bottom to the top. */
  readonly tree: readonly (Layer | LayerGroup)[];
  /** From the bottom to the top, with groups opened out. */
  readonly layers: readonly Layer[];
  /** The tile layers among `layers`. */
  readonly tileLayers: readonly TileLayer[];
  /** Its custom properties, or an LDtk level's fields. */
  readonly properties: Properties;
  /**
   * Oddities in the file that did not stop it from loading, such as an id that no tileset covers, for which nothing is
   * drawn. Each is reported once, up to 100 in all.
   */
  readonly warnings: readonly string[];
  /** How views get the map's images. Without it they fetch them. */
  readonly read?: Read;
  /** @internal */
  readonly editorSettings?: EditorSettings;
  /** @internal */
  readonly interpretation?: Interpretation;

  readonly #editor: MapEditor;
  readonly #missingIds = new Set<number>();
  /** With the layers that they were listed for. */
  #guesses: { readonly layers: readonly Layer[]; readonly list: readonly Guess[] } | undefined;

  /**
   * A map from strings, one character a cell. It needs no art. Characters outside the legend are open ground. It has
   * one layer, named `tiles`.
   *
   * @example
   * const map = TileMap.fromRows(['#####', '#.T.#', '#####'], {
   *   tileSize: 16,
   *   legend: { '#': { solid: true }, T: { solid: true, form: 'upright' } },
   * });
   */
  static fromRows(rows: readonly string[], options: RowsOptions): TileMap {
    return new TileMap(describeRows(rows, options));
  }

  /**
   * Makes a map from layers and tilesets of your own. Every later change counts as an edit, and goes into snapshots. To
   * keep a generated level out of them, fill its layers first, and pass its heights as `elevation`.
   */
  constructor(options: TileMapOptions) {
    this.infinite = checkMapOptions("A map's options", options).infinite ?? false;
    this.columns = whole('The number of columns', options.columns, this.infinite ? 0 : 1, CELL_LIMIT);
    this.rows = whole('The number of rows', options.rows, this.infinite ? 0 : 1, CELL_LIMIT);
    this.grid = createGrid(options);
    this.tileWidth = options.tileWidth;
    this.tileHeight = options.tileHeight;
    this.url = options.url;
    this.class = options.class ?? '';
    this.level = options.level;
    this.renderOrder = options.renderOrder ?? 'right-down';
    this.background = options.background;
    this.parallaxOrigin = options.parallaxOrigin ?? { x: 0, y: 0 };
    this.tilesets = (options.tilesets ?? []).toSorted((a, b) => a.firstId - b.firstId);
    ({ tree: this.tree, layers: this.layers, tileLayers: this.tileLayers } = listsOf([...(options.layers ?? [])]));
    Object.defineProperties(this, (TileMap.#accessors ??= ownAccessors(TileMap.prototype, ['objects'])));
    this.properties = options.properties ?? createProperties();
    this.warnings = options.warnings ?? [];
    this.read = options.read;
    this.editorSettings = options.editorSettings;
    this.interpretation = options.interpret?.(this);
    const patches = [...(options.elevation ?? [])];
    this.#editor = new MapEditor(this, editableOf(this), patches);
    for (const patch of patches) heightsOf(this).start(patch);
  }

  /** The objects of every object layer. */
  get objects(): readonly MapObject[] {
    // The guesses are made before there is an editor.
    return this.#editor?.objects.list ?? objectsOf(this.layers);
  }

  /** The map's cells. On an infinite map this is the area drawn so far, and it grows with edits. */
  get bounds(): CellRect {
    return this.#editor.bounds;
  }

  /** What `loadMap` took the author to mean where the file states nothing, and why, from the bottom layer up. */
  get guesses(): readonly Guess[] {
    if (this.#guesses?.layers !== this.layers) this.#guesses = { layers: this.layers, list: guessesInForce(this) };
    return this.#guesses.list;
  }

  /** The heights of the ground, for reading and setting many at once. */
  get elevation(): Elevation {
    return this.#editor.ground.heights();
  }

  /** The height of the ground in a cell, in world pixels. It is 0 off the map. */
  elevationAt(column: number, row: number): number {
    return this.#editor.ground.heights().at(column, row);
  }

  /**
   * Sets the height of the ground in a cell, to the nearest 32-bit float. Actors and views follow by themselves. A
   * finite map refuses a cell outside it.
   */
  setElevation(column: number, row: number, z: number): void {
    this.#editor.ground.heights().set(column, row, z);
  }

  /** The first tile layer with this name. Refuses a name that no tile layer has. */
  layer(name: string): TileLayer;
  /** The first layer or group of this `kind` with this name. */
  layer<Kind extends (Layer | LayerGroup)['kind']>(
    name: string,
    kind: Kind,
  ): Extract<Layer | LayerGroup, { kind: Kind }>;
  layer(name: string, kind = 'tiles'): Layer | LayerGroup {
    const all = flatten(this.tree);
    const named = all.filter((layer) => layer.name === name);
    const found = named.find((layer) => layer.kind === kind);
    if (found) return found;
    const names = all.map((layer) => `"${layer.name}" (${layer.kind})`).join(', ') || 'none';
    const cure = named[0] ? ` Write map.layer("${name}", "${named[0].kind}").` : '';
    throw new TileprismError('not-found', `The map has no layer "${name}" (${kind}). It has: ${names}.${cure}`);
  }

  /**
   * Puts a layer or a group in the map, at the top unless `place` says where, and returns it. A new one gets an id, as
   * do its objects. A new group may hold layers that the map has, which move into it. One that was removed comes back
   * as it is. Collisions, views and saves follow by themselves.
   *
   * A game can add up to 1,024 layers, but no tileset, and cannot give a removed layer to another map. The name and
   * `properties` of an added layer state no traits. A change to the tile layers makes raised views build what is in
   * sight again.
   *
   * @example
   * const walls = map.addLayer(new TileLayer({ name: 'Built', traits: { solid: true } }), { above: map.layer('Ground') });
   */
  addLayer<Added extends Layer | LayerGroup>(layer: Added, place: LayerPlace = {}): Added {
    if (HAS_CHANGING_MAPS) addLayer(this.#editor, layer, place);
    else refuseWithout('changingMaps', 'map.addLayer');
    return layer;
  }

  /** Puts a layer or a group in another place, by default at the top. It takes on the settings of its new group. */
  moveLayer(layer: Layer | LayerGroup, place: LayerPlace = {}): void {
    if (HAS_CHANGING_MAPS) moveLayer(this.#editor, layer, place);
    else refuseWithout('changingMaps', 'map.moveLayer');
  }

  /** Takes a layer or a group out of the map, with all that it holds. Removing it again does nothing. */
  removeLayer(layer: Layer | LayerGroup): void {
    if (HAS_CHANGING_MAPS) removeLayer(this.#editor, layer);
    else refuseWithout('changingMaps', 'map.removeLayer');
  }

  /** The tile with this id, or `undefined` for 0 and for an id that no tileset covers. */
  tile(id: number): Tile | undefined {
    const { tilesets } = this;
    for (let index = tilesets.length - 1; index >= 0; index--) {
      if (tilesets[index]!.firstId > id) continue;
      const tile = tilesets[index]!.tile(id);
      if (tile) return tile;
      break;
    }
    if (id > 0 && this.#missingIds.size < MOST_MISSING_IDS) this.#missingIds.add(id);
    return undefined;
  }

  /**
   * What a cell is, with all its layers together, and with guesses and corrections.
   *
   * It is solid, one-way, a ladder or a sensor if any of its tiles is. Its form is the first of door, panel, block and
   * upright that it holds, in any order of layers, and of two blocks the taller. So a door drawn over a wall is a door,
   * and a fence under a collision layer is a solid panel. Its lamp and its elevation are those of the top tile that has
   * one, so a torch on a wall leaves the wall standing.
   */
  traitsAt(column: number, row: number): Traits {
    return this.#editor.traits.at(column, row);
  }

  /** What a tile means on a layer. The tile's own traits win over the layer's. */
  traitsOfTile(layer: TileLayer, id: number): Traits {
    return this.#editor.traits.ofTile(layer, id);
  }

  /** What an object means. Its own traits win over its tile's, and those over the layer's. */
  traitsOfObject(layer: ObjectLayer, object: MapObject): Traits {
    return this.traitsOf({ layer, tile: tileOf(this, object), object });
  }

  /** What a layer means for the tiles and objects on it that say nothing themselves. */
  traitsOfLayer(layer: Layer): Traits {
    return this.traitsOf({ layer });
  }

  /** @internal */
  traitsOf(subject: Subject): Traits {
    const tileObject = subject.object && subject.tile && ({ form: 'upright' } as const);
    return resolveTraits(this.grid.cellHeight, tileObject, ...statementsOn(subject, this.interpretation));
  }

  /** Calls `listener` after each change to a cell, until the returned function is called. */
  onEdit(listener: EditListener): () => void {
    this.#editor.listeners.add(listener);
    return () => void this.#editor.listeners.delete(listener);
  }
}
