import { type CellRect, NO_CELLS, enclose, intersect } from '../../map/cell-rect.js';
import { packCell } from '../../map/flips.js';
import type { Grid } from '../../map/grid.js';
import { type Outline, mapOutline } from '../../map/outline.js';
import type { StackedTile } from '../../map/stack.js';
import type { TileLayer } from '../../map/tile-layer.js';
import type { TileMap } from '../../map/tile-map.js';
import { tilePlacement } from '../../map/tile-placement.js';
import type { Point } from '../../maths/rect.js';
import { offsetOf } from '../layer-offset.js';
import { type Bounds, NOISE, boundsOf } from '../polygons/convex.js';
import { cellOutline, cutOutline } from '../polygons/outline.js';
import { hasShapes, shapesOfTile } from '../tile-shapes.js';
import { squaresMeeting } from './lattice.js';
import { type Part, partsOf } from './parts.js';
import { type SolidSpan, solidSpanOf } from './solid-span.js';

/** The collision shape that a tile puts in any cell that holds it. */
export interface TileCollider {
  /** The spans of the solids that fill its square exactly. Those are not among `parts`. */
  readonly walls: readonly SolidSpan[];
  /** From the top-left of the cell's box in the world. */
  readonly parts: readonly Part[];
  /** The squares that the parts may meet, counted from the cell's own column and row. */
  readonly spread: CellRect;
}

const ONE_CELL: CellRect = { column: 0, row: 0, columns: 1, rows: 1 };
const NOTHING: TileCollider = { walls: [], parts: [], spread: NO_CELLS };
/** Finding a square's pieces reads every cell whose collider could reach it, so that reach has a limit. */
const FARTHEST = 128;

/** The colliders of one layer's tiles. */
export class TileColliders {
  /** How far the layer's offset moves them, in world pixels. */
  readonly shift: Point;
  readonly #map: TileMap;
  readonly #layer: TileLayer;
  readonly #byTile = new Map<number, TileCollider>();
  readonly #widestSpread: CellRect;
  #spread: CellRect;

  constructor(map: TileMap, layer: TileLayer) {
    this.#map = map;
    this.#layer = layer;
    const { x, y } = (this.shift = offsetOf(map, layer));
    const [column, row] = [Math.floor(x / map.grid.cellWidth), Math.floor(y / map.grid.cellHeight)];
    const side = 2 * FARTHEST + 1;
    this.#widestSpread = { column: column - FARTHEST, row: row - FARTHEST, columns: side, rows: side };
    this.#spread = this.#spreadOf(cutOutline(this.#shifted(cellOutline(map.grid))));
  }

  /** Holds the spread of a whole cell, and of every collider made so far. */
  get spread(): CellRect {
    return this.#spread;
  }

  of(id: number, flips: number): TileCollider {
    if (id === 0) return NOTHING;
    const key = packCell(id, flips) | 0;
    let collider = this.#byTile.get(key);
    if (!collider) this.#byTile.set(key, (collider = this.#create(id, flips, { x: 0, y: 0 })));
    return collider;
  }

  ofStacked({ id, flips, offset }: StackedTile): TileCollider {
    const isShifted = (offset.x !== 0 || offset.y !== 0) && hasShapes(this.#map.tile(id));
    return isShifted ? this.#create(id, flips, offset) : this.of(id, flips);
  }

  /** All the tiles of a cell together, given its top one. */
  at(column: number, row: number, id: number, flips: number): TileCollider {
    const stack = this.#layer.stackAt(column, row);
    if (stack.length === 0) return this.of(id, flips);
    const colliders = stack.map((tile) => this.ofStacked(tile));
    return {
      walls: colliders.flatMap(({ walls }) => walls),
      parts: colliders.flatMap(({ parts }) => parts),
      spread: colliders.map(({ spread }) => spread).reduce(enclose),
    };
  }

  #create(id: number, flips: number, offset: Point): TileCollider {
    const { grid } = this.#map;
    const all = this.#partsOf(id, flips, offset);
    const parts = all.filter((part) => !isWall(grid, part));
    const spread = this.#spreadOf(parts);
    this.#spread = enclose(this.#spread, spread);
    return { walls: all.filter((part) => isWall(grid, part)).map(({ span }) => span), parts, spread };
  }

  #partsOf(id: number, flips: number, offset: Point): Part[] {
    const map = this.#map;
    const { grid } = map;
    const tile = map.tile(id);
    if (!hasShapes(tile)) {
      const span = solidSpanOf(map, { layer: this.#layer, tile }, flips);
      return partsOf(this.#shifted(cellOutline(grid)), map.traitsOfTile(this.#layer, id), span);
    }

    const box = grid.cellsToWorld(ONE_CELL);
    // The editor rounds the place of an isometric tile of odd width, which must not move its shapes off their cell.
    const left =
      grid.orientation === 'isometric' ? grid.worldToEditorX(0, 0) - map.tileWidth / 2 : grid.cellToEditorX(0, 0);
    const bottom = grid.cellToEditorY(0, 0);
    const toWorld = (point: Point): Point => {
      const { x, y } = grid.editorToWorld(left + offset.x + point.x, bottom + offset.y + point.y);
      return { x: x - box.x, y: y - box.y };
    };
    const placement = tilePlacement(map, id, flips);
    const shapes = shapesOfTile(map, { subject: { layer: this.#layer, tile }, placement, toWorld });
    return shapes.flatMap(({ outline, traits, subject }) =>
      partsOf(this.#shifted(outline), traits, solidSpanOf(map, subject, flips)),
    );
  }

  #shifted(outline: Outline): Outline {
    return mapOutline(outline, ({ x, y }) => ({ x: x + this.shift.x, y: y + this.shift.y }));
  }

  #spreadOf(parts: readonly Bounds[]): CellRect {
    return intersect(spreadOf(this.#map.grid, parts), this.#widestSpread);
  }
}

function isWall({ stagger, cellWidth, cellHeight }: Grid, part: Part): boolean {
  const { role, left, top, right, bottom, slants, run, span } = part;
  const misfit = Math.abs(left) + Math.abs(top) + Math.abs(right - cellWidth) + Math.abs(bottom - cellHeight);
  return role === 'solid' && span.layer === 0 && !run && !stagger && slants.length === 0 && misfit < NOISE;
}

function spreadOf(grid: Grid, parts: readonly Bounds[]): CellRect {
  if (parts.length === 0) return NO_CELLS;
  const { left, top, right, bottom } = boundsOf(parts);
  // Every other line of a staggered map lies half a square further on.
  const shiftX = grid.stagger?.axis === 'y' ? grid.cellWidth / 2 : 0;
  const shiftY = grid.stagger?.axis === 'x' ? grid.cellHeight / 2 : 0;
  return squaresMeeting(grid, { left, top, right: right + shiftX, bottom: bottom + shiftY });
}
