// What is built off the ground or slopes, cell by cell: the floors, blocks and ceilings of storeys, and ramps.
//
// Slabs are what the grid of heights cannot hold. A face knows its slab, so it can be faded, cut away or lit by its own
// storey as its index is sent. A map with none skips all of that.

import type { Point, Rect, TileMap } from '@tileprism/core';
import {
  type AxisDirection,
  type SolidObject,
  type Span,
  type Structure,
  directionOf,
  geometryOf,
} from '@tileprism/core/internal';
import { boundsOf } from '../maths/rect.js';
import { CELL_WALLS, type Prism, UNIT_SQUARE, WHOLE_CELL, type Wall, cornersOfPrism, fillsCell } from './prisms.js';

/** One tile's or object's part of a cell. Points are in cells from its north-west corner, and heights are the world's z. */
export interface Slab {
  /** Floors and ceilings have no thickness. */
  readonly kind: 'floor' | 'block' | 'ramp' | 'ceiling';
  /** That of its storey, above the ground. */
  readonly base: number;
  readonly bottom: number;
  /** Its highest point in this cell. */
  readonly top: number;
  /** The plane of its top: the z at the cell's corner, and what crossing the cell eastwards and southwards adds. */
  readonly corner: number;
  readonly perX: number;
  readonly perY: number;
  readonly span: Pick<Span, 'layer' | 'side'>;
  readonly object: SolidObject | undefined;
  /** Convex polygons, clockwise. */
  readonly tops: readonly (readonly Point[])[];
  readonly walls: readonly Wall[];
  readonly area: Rect;
  readonly fillsCell: boolean;
}

/** In world pixels. Heights that differ by less are equal but for rounding. */
export const LEVEL = 1 / 64;

const CELL_TOPS = [UNIT_SQUARE];
const ORDER = { ceiling: 0, floor: 1, ramp: 2, block: 2 };

/** The lowest first. @param prisms The parts of objects that lie in the cell. */
export function slabsOfCell(map: TileMap, column: number, row: number, prisms: readonly Prism[]): Slab[] {
  const cell = geometryOf(map).structureAt(column, row);
  const slabs = [
    ...[cell, ...cell.storeys].flatMap((storey) => slabsOfStorey(map, storey, column, row)),
    ...prisms.map((prism) => slabOfPrism(map, prism, column, row)),
  ];
  return slabs.toSorted((a, b) => a.bottom - b.bottom || ORDER[a.kind] - ORDER[b.kind]);
}

/** The z of a slab's top at a point of its cell. */
export function topOfSlab({ corner, perX, perY }: Slab, { x, y }: Point): number {
  return corner + perX * x + perY * y;
}

/** Whether a slab lies over or under a point of its cell. */
export function slabHolds({ tops, fillsCell: isFilled }: Slab, { x, y }: Point): boolean {
  if (isFilled) return true;
  for (let index = 0; index < tops.length; index++) {
    const polygon = tops[index]!;
    let isInside = true;
    for (let next = 0; isInside && next < polygon.length; next++) {
      const from = polygon[next]!;
      const to = polygon[(next + 1) % polygon.length]!;
      isInside = (to.x - from.x) * (y - from.y) >= (to.y - from.y) * (x - from.x);
    }
    if (isInside) return true;
  }
  return false;
}

function slabsOfStorey(map: TileMap, storey: Structure, column: number, row: number): Slab[] {
  const { base, spans, blockHeight, floor, ramp, ceilings } = storey;
  const ground = map.elevationAt(column, row);
  const slabs: Slab[] = [];
  const add = (kind: Slab['kind'], span: Slab['span'], bottom: number, top: number, slope?: Slope): void => {
    slabs.push(createSlab({ kind, base, span, bottom: ground + bottom, top: ground + top }, slope));
  };
  if (ramp) {
    const isTurned = ramp.layer.kind === 'tiles' && map.grid.orientation !== 'hexagonal';
    const direction = directionOf(ramp.rises, isTurned ? ramp.layer.flipsAt(column, row) : 0);
    add('ramp', ramp, base, ramp.top, slopeOf(direction, 0, 1, ground + base, ramp.top - base));
  }
  if (base === 0) return slabs;
  if (floor) add('floor', floor, base, base);
  const tallest = spans.find(({ top }) => top === blockHeight);
  if (tallest) add('block', tallest, base, blockHeight);
  const [ceiling] = ceilings;
  if (ceiling && ceiling.height > blockHeight) add('ceiling', { ...ceiling, side: 0 }, ceiling.height, ceiling.height);
  return slabs;
}

function slabOfPrism(map: TileMap, prism: Prism, column: number, row: number): Slab {
  const { object, span } = prism;
  const { ramp, anchor } = object;
  const ground = map.elevationAt(anchor.column, anchor.row);
  const level = { base: span.bottom, span, bottom: ground + span.bottom, top: ground + span.top };
  if (!ramp) return createSlab({ ...level, kind: 'block' }, undefined, prism);

  const { cellWidth, cellHeight } = map.grid;
  const start = ramp.horizontal ? object.left / cellWidth - column : object.top / cellHeight - row;
  const end = ramp.horizontal ? object.right / cellWidth - column : object.bottom / cellHeight - row;
  const slope = slopeOf(ramp, start, end, level.bottom, span.top - span.bottom);
  const top = Math.max(...cornersOfPrism(prism).map(({ x, y }) => slope.corner + slope.perX * x + slope.perY * y));
  // One that stands on the ground reaches down to it in every cell.
  const bottom = span.bottom > 0 ? level.bottom : Math.min(level.bottom, map.elevationAt(column, row));
  return createSlab({ ...level, kind: 'ramp', bottom, top }, slope, prism);
}

type Slope = Pick<Slab, 'corner' | 'perX' | 'perY'>;

/** @param start Where the ramp begins along its axis, in cells. */
function slopeOf({ horizontal, sign }: AxisDirection, start: number, end: number, low: number, rise: number): Slope {
  const perCell = (sign * rise) / Math.max(end - start, 1e-6);
  const corner = low - perCell * (sign > 0 ? start : end);
  return { corner, perX: horizontal ? perCell : 0, perY: horizontal ? 0 : perCell };
}

/** Every slab is made here, so that they share one hidden class. */
function createSlab(
  parts: Pick<Slab, 'kind' | 'base' | 'bottom' | 'top' | 'span'>,
  slope?: Slope,
  prism?: Prism,
): Slab {
  const { kind, base, bottom, top, span } = parts;
  return {
    kind,
    base,
    bottom,
    top,
    corner: slope?.corner ?? top,
    perX: slope?.perX ?? 0,
    perY: slope?.perY ?? 0,
    span,
    object: prism?.object,
    tops: prism?.tops ?? CELL_TOPS,
    walls: prism?.walls ?? CELL_WALLS,
    area: prism ? boundsOf(cornersOfPrism(prism)) : WHOLE_CELL,
    fillsCell: !prism || fillsCell(prism),
  };
}
