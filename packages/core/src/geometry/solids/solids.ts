import { HAS_HEIGHT } from '../../checks/optional-parts.js';
import { ANYWHERE } from '../../map/cell-chunks.js';
import { type CellRect, enclose, forEachCell, intersect } from '../../map/cell-rect.js';
import type { LayerChange } from '../../map/map-observer.js';
import { streamOf } from '../../map/map-stream.js';
import { type TileLayer, cellKey } from '../../map/tile-layer.js';
import type { TileMap } from '../../map/tile-map.js';
import type { Tileset } from '../../map/tileset.js';
import type { GeometryChange } from '../change-feed.js';
import { geometryOf } from '../geometry.js';
import { type Bounds, type Convex, boundsOf, meets } from '../polygons/convex.js';
import { isDoor } from '../structure.js';
import { hasShapes } from '../tile-shapes.js';
import { type DoorShape, Doorway } from './doorway.js';
import { LadderTops } from './ladder-tops.js';
import { areaOfSquares, squaresMeeting } from './lattice.js';
import { LayerPieces } from './layer-pieces.js';
import { ObjectIndex } from './object-index.js';
import { type ObjectShape, anchorOf } from '../object-outlines.js';
import { OccupiedPages, type RowVisitor } from './occupied-pages.js';
import { partsOf } from './parts.js';
import { type Piece, createPiece } from './piece.js';
import { WallSpans } from './wall-spans.js';
import { FULL_HEIGHT, type SolidSpan, solidSpanOf } from './solid-span.js';
import { type Sketch, SquareTable } from './square-table.js';

/** The gap that a ladder goes on across, as a share of a cell's height. */
const LADDER_GAP = 1 / 8;

/** A level of a streamed map that is not in may have a wall anywhere, so it counts as one. */
const ABSENT_LEVEL: readonly SolidSpan[] = [FULL_HEIGHT];

const solidsByMap = new WeakMap<TileMap, Solids>();

/**
 * What a map means to collisions, filed in a lattice of `grid.cellWidth` by `grid.cellHeight` squares from the world's
 * origin. Unless the map is staggered or hexagonal, the squares are its cells. Edits to the map count at once.
 */
export class Solids {
  readonly #map: TileMap;
  /** In the order of `map.tileLayers`. */
  readonly #layers = new Map<TileLayer, LayerPieces>();
  readonly #objects: ObjectIndex<Piece>;
  readonly #ladderTops: LadderTops;
  readonly #table: SquareTable;
  readonly #occupied = new OccupiedPages({
    areasInUse: () => this.#areasInUse(),
    isBlank: (column, row) => this.#table.isBlank(column, row),
  });
  readonly #wallSpans: WallSpans | undefined;
  readonly #doorways = new Map<number, Doorway>();
  readonly #listeners = new Set<(squares: CellRect) => void>();
  #mayHaveShapes: boolean;
  #reach: CellRect;
  /** The `map.bounds` that `#reach` was made for. */
  #bounds: CellRect;

  static of(map: TileMap): Solids {
    let solids = solidsByMap.get(map);
    if (!solids) solidsByMap.set(map, (solids = new Solids(map)));
    return solids;
  }

  private constructor(map: TileMap) {
    this.#map = map;
    this.#mayHaveShapes = map.tilesets.some(mayHaveShapes);
    this.#listLayers();
    this.#wallSpans = HAS_HEIGHT ? new WallSpans((squares, sketch) => this.#sketchCells(squares, sketch)) : undefined;
    this.#objects = new ObjectIndex<Piece>(map, (shape) => piecesOfShape(map, shape), meets);
    this.#ladderTops = new LadderTops(map.grid.cellHeight * LADDER_GAP, (area) => this.#piecesIn(area));
    this.#table = new SquareTable({
      sketch: (squares, sketch) => this.#sketch(squares, sketch),
      wallsOn: (column, row) => this.#wallsOn(column, row),
      piecesOn: (column, row) => this.#piecesOn(column, row),
    });

    const objects = this.#objects.all();
    const parts = Array.from(this.#layers.values(), ({ reach }) => reach);
    if (objects.length > 0) parts.push(squaresMeeting(map.grid, boundsOf(objects)));
    this.#bounds = map.bounds;
    this.#reach = intersect(parts.reduce(enclose, map.bounds), ANYWHERE);
    this.#table.cover(this.#reach);
    geometryOf(map).changes.subscribeFirst((change) => this.#follow(change));
  }

  /** Every square that holds anything is in here. It is a new object whenever it or `map.bounds` has changed. */
  get reach(): CellRect {
    return this.#reach;
  }

  /** Whether any square that has been read has a wall that begins above the ground. */
  get hasRaisedWalls(): boolean {
    return this.#table.hasRaisedWalls;
  }

  /** The spans of the solids that fill a square. Look at its flags first, which is cheaper. */
  spansAt(column: number, row: number): readonly SolidSpan[] {
    return this.#wallSpans!.at(column, row);
  }

  /** `WALL` if any solid fills the square, and the flags of all that `piecesAt` gives. */
  flagsAt(column: number, row: number): number {
    return this.#table.flagsAt(column, row);
  }

  /** The walls of a rectangle of at most `WINDOW` squares a side, as bits row by row, or -1 if it may have a barrier for `mask`. */
  wallsIn(column: number, row: number, columns: number, rows: number, mask = -1): number {
    return this.#table.wallsIn(column, row, columns, rows, mask);
  }

  /**
   * The pieces that overlap or touch a square. A `WALL` fills its square and is not among them. Their order depends on
   * what the map holds, and not on what was read or edited before.
   */
  piecesAt(column: number, row: number): readonly Piece[] {
    return this.#table.piecesAt(column, row);
  }

  /** For a large rectangle: see `OccupiedPages.someRow`. */
  someOccupiedRow(squares: CellRect, visit: RowVisitor): boolean {
    return this.#occupied.someRow(intersect(squares, this.#reach), visit);
  }

  /** The walls and pieces of each tile layer. */
  get layers(): Iterable<LayerPieces> {
    return this.#layers.values();
  }

  /** Calls `listener` with the squares that each change may affect, until the returned function is called. It must not read them yet. */
  onChange(listener: (squares: CellRect) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** For a cell that is a door. */
  doorwayAt(column: number, row: number): Doorway {
    let doorway = this.#doorways.get(cellKey(column, row));
    if (!doorway) this.#doorways.set(cellKey(column, row), (doorway = new Doorway(column, row)));
    return doorway;
  }

  /** For each door in a cell, the solids of the tiles on its storey. A door with none, such as a curtain, fills the cell. */
  shapesOf(doorway: Doorway): readonly DoorShape[] {
    return (doorway.shapes ??= this.#findShapes(doorway));
  }

  #findShapes(doorway: Doorway): DoorShape[] {
    const doors = [...this.#layers.values()].flatMap((layer) => layer.doorsAt(doorway.column, doorway.row));
    return doors.map(({ base, height }) => this.#findShape(doorway, base > 0 ? base : -Infinity, base + height));
  }

  #findShape({ column, row }: Doorway, bottom: number, top: number): DoorShape {
    const layers = [...this.#layers.values()];
    const isInDoorway = (span: SolidSpan): boolean => span.bottom < top && span.top > bottom;
    const pieces = layers.flatMap((layer) => layer.piecesOf(column, row));
    const solid = pieces.filter(({ role, span }) => role === 'solid' && isInDoorway(span));
    const walls = this.#wallsOn(column, row).filter(isInDoorway);
    const solidTop = Math.max(top, ...[...walls, ...solid.map(({ span }) => span)].map((span) => span.top));
    const parts = solid.length > 0 && walls.length === 0 ? solid : [...solid, ...this.#filledCells(column, row)];
    return { parts, bottom, top, solidTop };
  }

  #filledCells(column: number, row: number): Convex[] {
    const { grid } = this.#map;
    const { x, y, width, height } = grid.cellsToWorld({ column, row, columns: 1, rows: 1 });
    const filling = [...this.#layers.values()].filter(
      (layer) => layer.isWall(column, row) || layer.isDoor(column, row),
    );
    return filling.map(({ shift }) => {
      const [left, top] = [x + shift.x, y + shift.y];
      return { left, top, right: left + width, bottom: top + height, slants: [] };
    });
  }

  #wallsOn(column: number, row: number): SolidSpan[] {
    const walls = [...this.#layers.values()].flatMap((layer) => layer.wallsAt(column, row));
    return this.#isAbsent(column, row) ? walls.concat(ABSENT_LEVEL) : walls;
  }

  #isAbsent(column: number, row: number): boolean {
    return streamOf(this.#map)?.isAbsent(column, row) === true;
  }

  #areasInUse(): CellRect[] {
    return [
      ...[...this.#layers.values()].flatMap((layer) => layer.areasInUse()),
      ...this.#objects.all().map((piece) => squaresMeeting(this.#map.grid, piece)),
      ...(streamOf(this.#map)?.absentAreasIn(this.#reach) ?? []),
    ];
  }

  #sketchCells(squares: CellRect, sketch: Sketch): void {
    for (const layer of this.#layers.values()) layer.sketch(squares, sketch);
    for (const area of streamOf(this.#map)?.absentAreasIn(squares) ?? []) {
      forEachCell(intersect(area, squares), (column, row) => sketch.wall(column, row, ABSENT_LEVEL));
    }
  }

  #sketch(squares: CellRect, sketch: Sketch): void {
    const { grid } = this.#map;
    this.#sketchCells(squares, sketch);
    for (const piece of this.#objects.find(areaOfSquares(grid, squares))) sketch.pieces(squaresMeeting(grid, piece));
  }

  #piecesOn(column: number, row: number): Piece[] {
    const all = this.#piecesIn(areaOfSquares(this.#map.grid, { column, row, columns: 1, rows: 1 }));
    const pieces = all.filter((piece) => !piece.cell || all.find((other) => isSame(piece, other)) === piece);
    return pieces.concat(pieces.flatMap((piece) => this.#ladderTops.of(piece)));
  }

  #piecesIn(area: Bounds): Piece[] {
    const found: Piece[] = [];
    for (const layer of this.#layers.values()) layer.collect(area, found);
    return found.concat(this.#objects.find(area));
  }

  #follow(change: GeometryChange): void {
    const map = this.#map;
    if (change.kind === 'tile') this.#refresh(this.#layers.get(change.layer)!, change.cells);
    else if (change.kind === 'area') this.#refreshArea(change.layer, change.cells);
    else if (change.kind === 'object') this.#refreshPieces(this.#objects.follow(change));
    else if (change.kind === 'layers') this.#replaceLayers(change);
    else if (change.kind === 'tilesets') this.#mayHaveShapes ||= map.tilesets.some(mayHaveShapes);
    else if (change.kind === 'level') this.#forgetLevel(change.cells);
    else if (change.kind === 'bounds') this.#extendReach(map.bounds);
  }

  #refresh(layer: LayerPieces, cell: CellRect): void {
    const { column, row } = cell;
    const doorway = this.#doorways.get(cellKey(column, row));
    if (doorway) this.#reviewDoorway(doorway);
    const changed = layer.refresh(column, row);
    this.#wallSpans?.refresh(column, row, this.#wallsOn(column, row));
    this.#forget(cell);
    this.#refreshPieces(changed);
    this.#extendReach(layer.reach);
  }

  #reviewDoorway(doorway: Doorway): void {
    doorway.shapes = undefined;
    const { column, row } = doorway;
    if (!isDoor(geometryOf(this.#map).structureAt(column, row)) && !this.#isAbsent(column, row)) doorway.removals++;
  }

  /** A level's shapes may reach over its border, so the memory of the squares round it is given back too. */
  #forgetLevel(cells: CellRect): void {
    const { column, row, columns, rows } = cells;
    this.#wallSpans?.forget(cells);
    this.#table.drop({ column: column - 1, row: row - 1, columns: columns + 2, rows: rows + 2 });
    this.#forget(cells);
  }

  /** For pieces that have come or gone. */
  #refreshPieces(changed: readonly Piece[]): void {
    const uncovered = changed.flatMap((piece) => this.#ladderTops.forgetUnder(piece));
    for (const piece of [...changed, ...uncovered]) {
      const squares = squaresMeeting(this.#map.grid, piece);
      this.#forget(squares);
      if (piece.object) this.#extendReach(squares);
    }
  }

  #refreshArea(tileLayer: TileLayer, cells: CellRect): void {
    const layer = this.#layers.get(tileLayer);
    if (!layer) return;
    this.#forgetArea(layer, cells);
    this.#extendReach(layer.reach);
  }

  #forgetArea(layer: LayerPieces, cells: CellRect): void {
    const { grid } = this.#map;
    const squares = enclose(cells, layer.refreshArea(cells, this.#mayHaveShapes));
    if (this.#doorways.size > 0) {
      forEachCell(cells, (column, row) => {
        const doorway = this.#doorways.get(cellKey(column, row));
        if (doorway) doorway.shapes = undefined;
      });
    }
    this.#wallSpans?.forget(cells);
    this.#forget(squares);
    for (const ladder of this.#ladderTops.forgetIn(areaOfSquares(grid, squares)))
      this.#forget(squaresMeeting(grid, ladder));
  }

  #replaceLayers({ left }: LayerChange): void {
    const gone = left.filter((layer) => layer.kind === 'tiles');
    for (const layer of gone) {
      // Solids that are made while a change is being published never had the layer.
      const pieces = this.#layers.get(layer);
      this.#layers.delete(layer);
      if (pieces) for (const area of layer.areasInUse()) this.#forgetArea(pieces, area);
    }
    this.#listLayers();
    for (const doorway of this.#doorways.values()) {
      if (gone.some((layer) => layer.get(doorway.column, doorway.row) !== 0)) this.#reviewDoorway(doorway);
    }
  }

  #listLayers(): void {
    const known = new Map(this.#layers);
    this.#layers.clear();
    for (const layer of this.#map.tileLayers) {
      this.#layers.set(layer, known.get(layer) ?? new LayerPieces(this.#map, layer, this.#mayHaveShapes));
    }
  }

  #forget(squares: CellRect): void {
    this.#table.forget(squares);
    this.#occupied.forget();
    for (const listener of this.#listeners) listener(squares);
  }

  #extendReach(squares: CellRect): void {
    const { bounds } = this.#map;
    const reach = intersect(enclose(enclose(this.#reach, bounds), squares), ANYWHERE);
    if (bounds === this.#bounds && reach.columns === this.#reach.columns && reach.rows === this.#reach.rows) return;
    this.#bounds = bounds;
    this.#reach = reach;
    this.#table.cover(reach);
  }
}

function piecesOfShape(map: TileMap, { outline, traits, object, subject }: ObjectShape): Piece[] {
  const flips = object.shape.kind === 'tile' ? object.shape.flips : 0;
  const span = solidSpanOf(map, subject, flips, anchorOf(map, outline));
  return partsOf(outline, traits, span).map((part) => createPiece({ ...part, object }));
}

function mayHaveShapes(tileset: Tileset): boolean {
  return !tileset.listedIds || [...tileset.listedIds].some((id) => hasShapes(tileset.tile(id)));
}

/** Two tiles of one cell can make the same piece, which must be met only once. */
function isSame(a: Piece, b: Piece): boolean {
  if (a === b) return true;
  if (a.left !== b.left || a.top !== b.top || a.right !== b.right || a.bottom !== b.bottom) return false;
  if (a.role !== b.role || a.cell?.column !== b.cell?.column || a.cell?.row !== b.cell?.row) return false;
  return JSON.stringify([a.slants, a.span]) === JSON.stringify([b.slants, b.span]);
}
