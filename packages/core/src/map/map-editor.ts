import { HAS_SNAPSHOTS } from '../checks/optional-parts.js';
import { Announcer } from './announcer.js';
import { type CellRect, NO_CELLS, containsCell, enclose, isSameRect } from './cell-rect.js';
import { CellTable } from './cell-table.js';
import type { HeightPatch } from './elevation.js';
import { idOf } from './flips.js';
import { Ground } from './ground.js';
import { checkPatch } from './heights.js';
import { LayerEditor } from './layer-editor.js';
import { LayerEdits } from './layer-edits.js';
import type { MapObserver, Recorder } from './map-observer.js';
import { streamOf } from './map-stream.js';
import { ObjectEditor } from './object-editor.js';
import { type TileLayer, adoptLayer, trimExtent } from './tile-layer.js';
import type { EditListener, TileMap } from './tile-map.js';
import { type Traits, resolveTraits, stackTraits } from './traits.js';

/** Every change to a map goes through this. It keeps the map's bounds, heights and traits in step, and spreads the news. */
export class MapEditor {
  readonly map: TileMap;
  /** The cells that can be set. */
  readonly editable: CellRect;
  readonly traits: CellTable<Traits>;
  readonly ground: Ground;
  readonly layers: LayerEditor;
  readonly objects: ObjectEditor;
  readonly recorders = new Set<Recorder>();
  readonly listeners = new Set<EditListener>();
  /** A map has one observer at most, which is its geometry. */
  observer: MapObserver | undefined;
  bounds: CellRect;
  /** The bounds of the map's original content. */
  firstBounds: CellRect;
  readonly #announcer = new Announcer();
  readonly #edits = new WeakMap<TileLayer, LayerEdits>();
  /** What the traits asked for in the cell that is being edited, if the edit can change that. */
  #statedBefore: number | undefined;

  constructor(map: TileMap, editable: CellRect, elevation: readonly HeightPatch[]) {
    this.map = map;
    this.editable = editable;
    this.traits = new CellTable(map, {
      empty: resolveTraits(map.grid.cellHeight),
      ofTile: (layer, id) => map.traitsOf({ layer, tile: map.tile(id) }),
      stack: stackTraits,
      keyOf: (traits) => JSON.stringify(traits),
    });
    this.ground = new Ground(map, {
      editable,
      bounds: () => this.bounds,
      claim: (cells) => streamOf(map)?.claimHeights(cells),
      keepsFirst: () => !streamOf(map),
      willEdit: ({ column, row }) => {
        for (const recorder of this.recorders) recorder.cell(undefined, column, row);
      },
      edited: (cells) => this.heightsEdited(cells),
    });
    const drawn = [
      ...map.tileLayers.map((layer) => layer.extent),
      ...this.ground.stated.areas(),
      ...Array.from(elevation, checkPatch).map(({ column, row, columns, rows }) => ({ column, row, columns, rows })),
    ].reduce(enclose, NO_CELLS);
    const declared = { column: 0, row: 0, columns: map.columns, rows: map.rows };
    this.bounds = this.firstBounds = map.infinite && drawn.columns > 0 ? drawn : declared;
    this.objects = new ObjectEditor(this);
    this.layers = new LayerEditor(this);
  }

  /** Whether an earlier state is being put back, in which tiles and objects do not move the ground. */
  get isReplaying(): boolean {
    return this.#announcer.isHolding;
  }

  /** How a layer has changed since the map took it in. A streamed map keeps its own record, and has none of these. */
  editsOf(layer: TileLayer): LayerEdits | undefined {
    return this.#edits.get(layer);
  }

  /** Makes a layer report its edits. They are tracked even while it is out of the map, as a restore may bring it back. */
  adopt(layer: TileLayer): void {
    const edits = HAS_SNAPSHOTS && !streamOf(this.map) ? new LayerEdits(layer) : undefined;
    if (edits) this.#edits.set(layer, edits);
    adoptLayer(layer, {
      editable: this.editable,
      map: this.map,
      willEdit: (column, row, cell, stack) => {
        this.#willEdit(layer, column, row, idOf(cell), layer.hasStacks || stack !== undefined);
        edits?.note(column, row, cell, stack);
      },
      edited: this.#edited,
    });
  }

  /** Takes note that any cells in a rectangle of a layer may have other tiles. */
  areaEdited(layer: TileLayer, cells: CellRect): void {
    this.traits.forget(cells);
    this.observer?.areaEdited(layer, cells);
  }

  /** Announces heights that were put in place by `Heights.write`. */
  heightsEdited(cells: CellRect): void {
    if (cells.columns === 0) return;
    this.resize(enclose(this.bounds, cells));
    this.observer?.heightsEdited(cells);
    this.#announcer.tell(this.ground.heights().listeners, cells);
  }

  /** See `editTogether`. */
  replay(bounds: CellRect, thrown: unknown[], edit: () => void): void {
    const announce = this.#announcer.holdDuring(edit);
    this.resize(bounds);
    announce(thrown);
  }

  resize(bounds: CellRect): void {
    if (isSameRect(bounds, this.bounds)) return;
    this.bounds = bounds;
    for (const node of [...this.layers.now.keys(), ...this.layers.first.keys()])
      if (node.kind === 'tiles') trimExtent(node, bounds);
    this.observer?.resized();
  }

  #willEdit(layer: TileLayer, column: number, row: number, id: number, hasStacks: boolean): void {
    const { traits, ground } = this;
    ground.heights();
    const mayMoveGround =
      hasStacks || traits.ofTile(layer, id).elevation !== traits.ofTile(layer, layer.get(column, row)).elevation;
    this.#statedBefore = mayMoveGround && !this.isReplaying ? ground.statedAt(column, row) : undefined;
    for (const recorder of this.recorders) recorder.cell(layer, column, row);
  }

  readonly #edited: EditListener = (layer, column, row) => {
    if (!this.layers.now.has(layer)) {
      // A snapshot holds the edits of an original layer that is out of the map, and they must lie within its bounds.
      if (this.layers.first.has(layer)) this.resize(enclose(this.bounds, layer.extent));
      return;
    }
    const before = this.#statedBefore;
    const grows = !containsCell(this.bounds, column, row);
    if (grows) this.bounds = enclose(this.bounds, layer.extent);
    this.traits.refresh(column, row);
    this.observer?.tileEdited(layer, column, row);
    if (grows) this.observer?.resized();
    try {
      const stated = before === undefined ? before : this.ground.statedAt(column, row);
      if (!Object.is(stated, before)) this.ground.heights().set(column, row, stated || 0);
    } finally {
      this.#announcer.tell(this.listeners, layer, column, row);
    }
  };
}
