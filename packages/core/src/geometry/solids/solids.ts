import { HAS_HEIGHT } from '../../checks/optional-parts.js';
import { ANYWHERE } from '../../map/cell-chunks.js';
import { type CellRect, enclose, intersect } from '../../map/cell-rect.js';
import { type TileLayer, cellKey } from '../../map/tile-layer.js';
import type { TileMap } from '../../map/tile-map.js';
import type { Tileset } from '../../map/tileset.js';
import { geometryOf } from '../geometry.js';
import { BoundsTree } from '../polygons/bounds-tree.js';
import { type Bounds, type Convex, boundsOf, meets } from '../polygons/convex.js';
import { isDoor } from '../structure.js';
import { type DoorShape, Doorway } from './doorway.js';
import { LadderTops } from './ladder-tops.js';
import { areaOfSquares, squaresMeeting } from './lattice.js';
import { LayerPieces } from './layer-pieces.js';
import { anchorOf, objectShapes } from './object-shapes.js';
import { hasShapes, partsOf } from './parts.js';
import { type Piece, createPiece } from './piece.js';
import { WallSpans } from './wall-spans.js';
import { type SolidSpan, solidSpanOf } from './solid-span.js';
import { type Sketch, SquareTable } from './square-table.js';

/** The gap that a ladder goes on across, as a share of a cell's height. */
const LADDER_GAP = 1 / 8;

const solidsByMap = new WeakMap<TileMap, Solids>();

/**
 * What a map means to collisions, filed in a lattice of `grid.cellWidth` by `grid.cellHeight` squares from the world's
 * origin. Unless the map is staggered or hexagonal, the squares are its cells. Edits to the map count at once.
 */
export class Solids {
  readonly #map: TileMap;
  readonly #layers: ReadonlyMap<TileLayer, LayerPieces>;
  readonly #objects: BoundsTree<Piece>;
  readonly #ladderTops: LadderTops;
  readonly #table: SquareTable;
  readonly #wallSpans: WallSpans | undefined;
  readonly #doorways = new Map<number, Doorway>();
  #reach: CellRect;
  /** The `map.bounds` that `#reach` was made for. */
  #bounds: CellRect;

  static of(map: TileMap): Solids {
    let solids = solidsByMap.get(map);
    if (!solids) solidsByMap.set(map, (solids = new Solids(map)));
    return solids;
  }

  private constructor(map: TileMap) {
    const shaped = map.tilesets.some(mayHaveShapes);
    const layers = new Map(map.tileLayers.map((layer) => [layer, new LayerPieces(map, layer, shaped)]));
    const objects = objectPieces(map);
    this.#map = map;
    this.#layers = layers;
    this.#wallSpans = HAS_HEIGHT ? new WallSpans([...layers.values()]) : undefined;
    this.#objects = new BoundsTree(objects, meets);
    this.#ladderTops = new LadderTops(map.grid.cellHeight * LADDER_GAP, (area) => this.#piecesIn(area));
    this.#table = new SquareTable({
      sketch: (squares, sketch) => this.#sketch(squares, sketch),
      wallsOn: (column, row) => this.#wallsOn(column, row),
      piecesOn: (column, row) => this.#piecesOn(column, row),
    });

    const parts = Array.from(layers.values(), ({ reach }) => reach);
    if (objects.length > 0) parts.push(squaresMeeting(map.grid, boundsOf(objects)));
    this.#bounds = map.bounds;
    this.#reach = intersect(parts.reduce(enclose, map.bounds), ANYWHERE);
    this.#table.cover(this.#reach);
    geometryOf(map).changes.subscribe((change) => {
      if (change.kind === 'tile') this.#refresh(layers.get(change.layer)!, change.cells);
      else if (change.kind === 'bounds') this.#extendReach(map.bounds);
    });
  }

  /** Every square that holds anything is in here. It is a new object whenever it or `map.bounds` has changed. */
  get reach(): CellRect {
    return this.#reach;
  }

  /** Whether any square that has been read has a wall that begins above the ground. */
  get hasRaisedWalls(): boolean {
    return this.#table.hasRaisedWalls;
  }

  /** The same for a ledge. */
  get hasLedges(): boolean {
    return this.#table.hasLedges;
  }

  /** The spans of the solids that fill a square. Look at its flags first, which is cheaper. */
  spansAt(column: number, row: number): readonly SolidSpan[] {
    return this.#wallSpans!.at(column, row);
  }

  /** `WALL` if any solid fills the square, and the flags of all that `piecesAt` gives. */
  flagsAt(column: number, row: number): number {
    return this.#table.flagsAt(column, row);
  }

  /** The walls of a rectangle of at most `WINDOW` squares a side, as bits row by row, or -1 if it has a barrier. */
  wallsIn(column: number, row: number, columns: number, rows: number): number {
    return this.#table.wallsIn(column, row, columns, rows);
  }

  /**
   * The pieces that overlap or touch a square. A `WALL` fills its square and is not among them. Their order depends on
   * what the map holds, and not on what was read or edited before.
   */
  piecesAt(column: number, row: number): readonly Piece[] {
    return this.#table.piecesAt(column, row);
  }

  /** The walls and pieces of each tile layer. */
  get layers(): Iterable<LayerPieces> {
    return this.#layers.values();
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
    return [...this.#layers.values()].flatMap((layer) => layer.wallsAt(column, row));
  }

  #sketch(squares: CellRect, sketch: Sketch): void {
    const { grid } = this.#map;
    for (const layer of this.#layers.values()) layer.sketch(squares, sketch);
    const objects: Piece[] = [];
    this.#objects.collect(areaOfSquares(grid, squares), objects);
    for (const piece of objects) sketch.pieces(squaresMeeting(grid, piece));
  }

  #piecesOn(column: number, row: number): Piece[] {
    const all = this.#piecesIn(areaOfSquares(this.#map.grid, { column, row, columns: 1, rows: 1 }));
    const pieces = all.filter((piece) => !piece.cell || all.find((other) => isSame(piece, other)) === piece);
    return pieces.concat(pieces.flatMap((piece) => this.#ladderTops.of(piece)));
  }

  #piecesIn(area: Bounds): Piece[] {
    const found: Piece[] = [];
    for (const layer of this.#layers.values()) layer.collect(area, found);
    this.#objects.collect(area, found);
    return found;
  }

  #refresh(layer: LayerPieces, cell: CellRect): void {
    const { column, row } = cell;
    const { grid } = this.#map;
    const doorway = this.#doorways.get(cellKey(column, row));
    if (doorway) doorway.shapes = undefined;
    if (doorway && !isDoor(geometryOf(this.#map).structureAt(column, row))) doorway.removals++;
    const changed = layer.refresh(column, row);
    const uncovered = changed.flatMap((piece) => this.#ladderTops.forgetUnder(piece));
    this.#wallSpans?.refresh(column, row, this.#wallsOn(column, row));
    this.#table.forget(cell);
    for (const piece of [...changed, ...uncovered]) this.#table.forget(squaresMeeting(grid, piece));
    this.#extendReach(layer.reach);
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

function objectPieces(map: TileMap): Piece[] {
  return objectShapes(map).flatMap(({ outline, traits, object, subject }) => {
    const flips = object.shape.kind === 'tile' ? object.shape.flips : 0;
    const span = solidSpanOf(map, subject, flips, anchorOf(map, outline));
    return partsOf(outline, traits, span).map((part) => createPiece({ ...part, object }));
  });
}

function mayHaveShapes(tileset: Tileset): boolean {
  return !tileset.listedIds || [...tileset.listedIds].some((id) => hasShapes(tileset.tile(id)));
}

/** Two tiles of one cell can make the same piece, which must be met only once. */
function isSame(a: Piece, b: Piece): boolean {
  if (a.left !== b.left || a.top !== b.top || a.right !== b.right || a.bottom !== b.bottom) return false;
  if (a.role !== b.role || a.cell?.column !== b.cell?.column || a.cell?.row !== b.cell?.row) return false;
  return JSON.stringify([a.slants, a.span]) === JSON.stringify([b.slants, b.span]);
}
