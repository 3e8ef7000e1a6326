import { refuse, whole } from '../checks/arguments.js';
import { TileprismError } from '../checks/error.js';
import { HAS_SNAPSHOTS } from '../checks/optional-parts.js';
import type { Point } from '../maths/rect.js';
import { Announcer } from './announcer.js';
import { ANYWHERE, CELL_LIMIT } from './cell-chunks.js';
import { type CellRect, NO_CELLS, containsCell, enclose, isSameRect } from './cell-rect.js';
import { CellTable } from './cell-table.js';
import { createGrid } from './create-grid.js';
import type { EditorSettings } from './editor-settings.js';
import type { Elevation } from './elevation.js';
import { idOf } from './flips.js';
import type { Grid } from './grid.js';
import type { Guess } from './guess.js';
import { Heights, checkPatch } from './heights.js';
import type { Read } from './image.js';
import { type CellRun, LayerEdits } from './layer-edits.js';
import { type Layer, type LayerGroup, flatten } from './layer-group.js';
import type { Level } from './level.js';
import type { MapObject, ObjectLayer } from './object-layer.js';
import { type Colour, type Properties, createProperties } from './properties.js';
import { type RowsOptions, describeRows } from './rows.js';
import { StatedHeights } from './stated-heights.js';
import { type TileLayer, adoptLayer, trimExtent } from './tile-layer.js';
import { type RenderOrder, type TileMapOptions, checkMapOptions } from './tile-map-options.js';
import type { Tile, Tileset } from './tileset.js';
import { type Interpretation, type Subject, guessesInForce, statementsOn, tileOf } from './trait-sources.js';
import { type Traits, resolveTraits, stackTraits } from './traits.js';

export type EditListener = (layer: TileLayer, column: number, row: number) => void;

/** Hears of each change to a map as it is made, before the listeners of `onEdit`, which may move actors or throw. */
export interface MapObserver {
  tileEdited(layer: TileLayer, column: number, row: number): void;
  heightsEdited(cells: CellRect): void;
  /** `map.bounds` has changed. */
  resized(): void;
}

/** A map has one observer at most, which is its geometry. */
export let observerOf: (map: TileMap) => MapObserver | undefined;

export let setObserver: <Observer extends MapObserver>(map: TileMap, observer: Observer) => Observer;

type RunsByLayer = readonly (readonly CellRun[] | undefined)[];

/** The bounds that a map was made with. */
export let firstBoundsOf: (map: TileMap) => CellRect;

/** How each of `map.tileLayers` has changed since the map was made. */
export let editsOf: (map: TileMap) => readonly LayerEdits[];

/**
 * Gives a map these bounds, and each tile layer these changes and no others. Listeners hear of the cells once all are
 * in place. One that throws stops nothing, and what it threw is added to `thrown`.
 */
export function replaceEdits(map: TileMap, bounds: CellRect, runsByLayer: RunsByLayer, thrown: unknown[]): void {
  editTogether(map, bounds, thrown, () => {
    for (const [index, edits] of editsOf(map).entries()) edits.replaceWith(runsByLayer[index] ?? []);
  });
}

/**
 * Puts back an earlier state: makes edits, in which tiles do not move the ground, gives the map these bounds and only
 * then tells the listeners. What they throw is added to `thrown`.
 */
export let editTogether: (map: TileMap, bounds: CellRect, thrown: unknown[], edit: () => void) => void;

export let heightsOf: (map: TileMap) => Heights;

export let statedHeightsOf: (map: TileMap) => StatedHeights;

/** Is told before a cell changes: on a layer, or without one, the heights in that cell's chunk. */
export type Recorder = (layer: TileLayer | undefined, column: number, row: number) => void;

export let recordersOf: (map: TileMap) => Set<Recorder>;

/** The cells that can be set. */
export function editableOf(map: TileMap): CellRect {
  return map.infinite ? ANYWHERE : { column: 0, row: 0, columns: map.columns, rows: map.rows };
}

/** Returns `map`, or refuses it unless it is one. */
export function checkMap(map: TileMap): TileMap {
  return map instanceof TileMap ? map : refuse('map', 'a TileMap', map);
}

/** Announces heights that were put in place by `Heights.write`. */
export let noteHeightsEdited: (map: TileMap, cells: CellRect) => void;

/** Layers of tiles and objects, and what they mean. */
export class TileMap {
  static {
    observerOf = (map) => map.#observer;
    setObserver = (map, observer) => (map.#observer = observer);
    firstBoundsOf = (map) => map.#firstBounds;
    editsOf = (map) => map.#edits;
    editTogether = (map, bounds, thrown, edit) => map.#editTogether(bounds, thrown, edit);
    heightsOf = (map) => map.#ground();
    statedHeightsOf = (map) => map.#stated;
    recordersOf = (map) => map.#recorders;
    noteHeightsEdited = (map, cells) => map.#heightsEdited(cells);
  }

  /** The size in cells. It does not bound an infinite map: see `bounds`. */
  readonly columns: number;
  readonly rows: number;
  /** The size of a cell as the editor draws it. `grid` has its size in the world. */
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly grid: Grid;
  /** The file that it was loaded from. */
  readonly url?: string;
  readonly class: string;
  /** Which level it is, if it came from an LDtk project or a Tiled world. Its own coordinates start at 0 all the same. */
  readonly level?: Level;
  readonly renderOrder: RenderOrder;
  readonly infinite: boolean;
  readonly background?: Colour;
  readonly parallaxOrigin: Point;
  /** In order of their first ids. */
  readonly tilesets: readonly Tileset[];
  /** The layers and groups that are in no group, from the bottom to the top. */
  readonly tree: readonly (Layer | LayerGroup)[];
  /** From the bottom to the top, with groups opened out. */
  readonly layers: readonly Layer[];
  readonly tileLayers: readonly TileLayer[];
  /** The objects of every object layer. */
  readonly objects: readonly MapObject[];
  readonly properties: Properties;
  /** Oddities in the file that did not stop it from loading. */
  readonly warnings: readonly string[];
  /** How views get the map's images. Without it they fetch them. */
  readonly read?: Read;
  /** @internal */
  readonly editorSettings?: EditorSettings;
  /** @internal */
  readonly interpretation?: Interpretation;

  readonly #traits: CellTable<Traits>;
  readonly #stated: StatedHeights;
  readonly #recorders = new Set<Recorder>();
  readonly #listeners = new Set<EditListener>();
  readonly #announcer = new Announcer();
  readonly #edits: readonly LayerEdits[];
  readonly #firstBounds: CellRect;
  #observer: MapObserver | undefined;
  #bounds: CellRect;
  #guesses: readonly Guess[] | undefined;
  /** Made when first needed, which is before any edit. */
  #heights: Heights | undefined;
  /** What the traits asked for in the cell that is being edited, if the edit can change that. */
  #statedBefore: number | undefined;

  /** A map from strings, one character a cell. It needs no art. Characters outside the legend are open ground. */
  static fromRows(rows: readonly string[], options: RowsOptions): TileMap {
    return new TileMap(describeRows(rows, options));
  }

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
    this.tree = [...(options.layers ?? [])];
    this.layers = flatten(this.tree).filter((layer) => layer.kind !== 'group');
    this.tileLayers = this.layers.filter((layer) => layer.kind === 'tiles');
    this.objects = this.layers.flatMap((layer) => (layer.kind === 'objects' ? layer.objects : []));
    this.properties = options.properties ?? createProperties();
    this.warnings = options.warnings ?? [];
    this.read = options.read;
    this.editorSettings = options.editorSettings;
    this.interpretation = options.interpret?.(this);
    this.#traits = new CellTable(this.tileLayers, {
      empty: resolveTraits(this.grid.cellHeight),
      ofTile: (layer, id) => this.traitsOf({ layer, tile: this.tile(id) }),
      stack: stackTraits,
      keyOf: (traits) => JSON.stringify(traits),
    });

    const editable = editableOf(this);
    this.#stated = new StatedHeights(this, editable);
    const patches = Array.from(options.elevation ?? [], checkPatch);
    const drawn = [
      ...this.tileLayers.map((layer) => layer.extent),
      ...this.#stated.plateaus.map(({ cells }) => cells),
      ...patches.map(({ column, row, columns, rows }) => ({ column, row, columns, rows })),
    ].reduce(enclose, NO_CELLS);
    const declared = { column: 0, row: 0, columns: this.columns, rows: this.rows };
    this.#bounds = this.#firstBounds = this.infinite && drawn.columns > 0 ? drawn : declared;
    this.#edits = HAS_SNAPSHOTS ? this.tileLayers.map((layer) => new LayerEdits(layer)) : [];
    for (const [index, layer] of this.tileLayers.entries()) {
      adoptLayer(layer, {
        editable,
        willEdit: (column, row, cell, stack) => {
          this.#willEdit(layer, column, row, idOf(cell));
          this.#edits[index]?.note(column, row, cell, stack);
        },
        edited: this.#edited,
      });
    }
    for (const patch of patches) this.#ground().start(patch);
  }

  /** The map's cells. On an infinite map this is the area drawn so far, and it grows with edits. */
  get bounds(): CellRect {
    return this.#bounds;
  }

  /** What `loadMap` took the author to mean where the file states nothing, and why, from the bottom layer up. */
  get guesses(): readonly Guess[] {
    return (this.#guesses ??= guessesInForce(this));
  }

  /** The heights of the ground, for reading and setting many at once. */
  get elevation(): Elevation {
    return this.#ground();
  }

  /** The height of the ground in a cell, in world pixels. It is 0 off the map. */
  elevationAt(column: number, row: number): number {
    return this.#ground().at(column, row);
  }

  /** Sets the height of the ground in a cell, to the nearest 32-bit float. Actors and views follow by themselves. */
  setElevation(column: number, row: number, z: number): void {
    this.#ground().set(column, row, z);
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

  /** The tile with this id, or `undefined` for 0 and for an id that no tileset covers. */
  tile(id: number): Tile | undefined {
    const { tilesets } = this;
    for (let index = tilesets.length - 1; index >= 0; index--) {
      if (tilesets[index]!.firstId <= id) return tilesets[index]!.tile(id);
    }
    return undefined;
  }

  /** What a cell is, all layers together: to collisions all that any of its tiles is, and shaped as its door, panel or tallest block. */
  traitsAt(column: number, row: number): Traits {
    return this.#traits.at(column, row);
  }

  /** What a tile means on a layer. The tile's own traits win over the layer's. */
  traitsOfTile(layer: TileLayer, id: number): Traits {
    return this.#traits.ofTile(layer, id);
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
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  #ground(): Heights {
    return this.#heights ?? this.#makeHeights();
  }

  #makeHeights(): Heights {
    const heights = new Heights({
      editable: editableOf(this),
      bounds: () => this.#bounds,
      willEdit: ({ column, row }) => {
        for (const recorder of this.#recorders) recorder(undefined, column, row);
      },
      edited: (cells) => this.#heightsEdited(cells),
    });
    const layers = this.#stated.layers();
    for (const square of this.#stated.squares(layers).values()) {
      heights.start({ ...square, heights: this.#stated.within(square, layers) });
    }
    return (this.#heights = heights);
  }

  /** NaN where nothing states a height. */
  #statedAt(column: number, row: number): number {
    return this.#stated.within({ column, row, columns: 1, rows: 1 }, this.tileLayers)[0]!;
  }

  #willEdit(layer: TileLayer, column: number, row: number, id: number): void {
    this.#ground();
    const mayMoveGround =
      layer.hasStacks ||
      this.traitsOfTile(layer, id).elevation !== this.traitsOfTile(layer, layer.get(column, row)).elevation;
    this.#statedBefore = mayMoveGround && !this.#announcer.isHolding ? this.#statedAt(column, row) : undefined;
    for (const recorder of this.#recorders) recorder(layer, column, row);
  }

  readonly #edited: EditListener = (layer, column, row) => {
    const before = this.#statedBefore;
    const grows = !containsCell(this.#bounds, column, row);
    if (grows) this.#bounds = enclose(this.#bounds, layer.extent);
    this.#traits.refresh(column, row);
    this.#observer?.tileEdited(layer, column, row);
    if (grows) this.#observer?.resized();
    try {
      const stated = before === undefined ? before : this.#statedAt(column, row);
      if (!Object.is(stated, before)) this.setElevation(column, row, stated || 0);
    } finally {
      this.#announcer.tell(this.#listeners, layer, column, row);
    }
  };

  #heightsEdited(cells: CellRect): void {
    if (cells.columns === 0) return;
    this.#resize(enclose(this.#bounds, cells));
    this.#observer?.heightsEdited(cells);
    this.#announcer.tell(this.#ground().listeners, cells);
  }

  #editTogether(bounds: CellRect, thrown: unknown[], edit: () => void): void {
    const announce = this.#announcer.holdDuring(edit);
    this.#resize(bounds);
    announce(thrown);
  }

  #resize(bounds: CellRect): void {
    if (isSameRect(bounds, this.#bounds)) return;
    this.#bounds = bounds;
    for (const layer of this.tileLayers) trimExtent(layer, bounds);
    this.#observer?.resized();
  }
}
