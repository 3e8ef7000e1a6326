import { refuse } from '../checks/arguments.js';
import { sizeClassOf } from '../collision/broad-phase.js';
import { CollisionMap } from '../collision/collision-map.js';
import type { Slant } from '../geometry/polygons/convex.js';
import { squaresMeeting } from '../geometry/solids/lattice.js';
import { type Piece, WALL } from '../geometry/solids/piece.js';
import { type CellRect, intersect } from '../map/cell-rect.js';
import type { TileMap } from '../map/tile-map.js';
import type { Point, Rect } from '../maths/rect.js';
import { checkBox } from './queries.js';
import { World, collisionMapOf } from './world.js';

/** In pixels. A corner that misses a side by no more than this is on it. */
const EPSILON = 1e-7;

/** A side of something that collisions meet, in world pixels. */
export interface SolidEdge {
  readonly trait: 'solid' | 'oneWay' | 'ladder' | 'sensor';
  readonly from: Point;
  readonly to: Point;
}

/**
 * The sides of a map's solids, one-way platforms, ladders and sensors in and around an area, as collisions have them:
 * whole solid cells by their common outline, and any other shape by its convex parts. It is for debugging, and its
 * cost follows the area. A world leaves out its open doors, and a map has them all shut.
 */
export function solidEdges(source: World | TileMap, area: Rect): SolidEdge[] {
  const map = source instanceof World ? source.map : source;
  if (typeof map?.traitsAt !== 'function') refuse('source', 'a World or a TileMap', map);
  checkBox(area);
  const collisionMap = source instanceof World ? collisionMapOf(source) : new CollisionMap(map, 'open', false);
  const bounds = { left: area.x, top: area.y, right: area.x + area.width, bottom: area.y + area.height };
  const squares = intersect(squaresMeeting(map.grid, bounds), collisionMap.solids.reach);
  return [...wallEdges(collisionMap, squares), ...piecesIn(collisionMap, squares).flatMap(edgesOf)];
}

/** The broad-phase cell that holds an actor. Each size class has a grid of its own. */
export function actorGridCell(actor: Rect): Rect {
  checkBox(actor);
  const size = 2 * sizeClassOf(actor);
  return { x: Math.floor(actor.x / size) * size, y: Math.floor(actor.y / size) * size, width: size, height: size };
}

function wallEdges(collisionMap: CollisionMap, { column, row, columns, rows }: CellRect): SolidEdge[] {
  const { solids, cellWidth, cellHeight } = collisionMap;
  const edges: SolidEdge[] = [];
  const isWall = (x: number, y: number): boolean =>
    (solids.flagsAt(x, y) & WALL) !== 0 && !collisionMap.isOpenDoor(x, y);
  const corner = (x: number, y: number): Point => ({ x: x * cellWidth, y: y * cellHeight });
  for (let y = row; y <= row + rows; y++) {
    for (const [start, end] of runs(column, columns, (x) => isWall(x, y - 1) !== isWall(x, y))) {
      edges.push({ trait: 'solid', from: corner(start, y), to: corner(end, y) });
    }
  }
  for (let x = column; x <= column + columns; x++) {
    for (const [start, end] of runs(row, rows, (y) => isWall(x - 1, y) !== isWall(x, y))) {
      edges.push({ trait: 'solid', from: corner(x, start), to: corner(x, end) });
    }
  }
  return edges;
}

/** The ranges of consecutive integers for which `holds` is true, each as its start and its exclusive end. */
function* runs(first: number, count: number, holds: (at: number) => boolean): Generator<[number, number]> {
  for (let at = first; at < first + count; at++) {
    const start = at;
    while (at < first + count && holds(at)) at++;
    if (at > start) yield [start, at];
  }
}

/**
 * A piece is listed in every square that it touches, not always as the same object, so duplicates are found by value.
 */
function piecesIn(collisionMap: CollisionMap, { column, row, columns, rows }: CellRect): Piece[] {
  const { solids } = collisionMap;
  const pieces = new Map<string, Piece>();
  for (let y = row; y < row + rows; y++) {
    for (let x = column; x < column + columns; x++) {
      if ((solids.flagsAt(x, y) & ~WALL) === 0) continue;
      for (const piece of solids.piecesAt(x, y)) {
        const { role, left, top, right, bottom, slants } = piece;
        pieces.set(JSON.stringify([role, left, top, right, bottom, slants]), piece);
      }
    }
  }
  return [...pieces.values()].filter((piece) => !collisionMap.isOpened(piece));
}

function edgesOf({ role, left, top, right, bottom, slants }: Piece): SolidEdge[] {
  const trait = role === 'ladderTop' || role === 'side' ? 'oneWay' : role;
  const box = [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
  const all = slants.reduce(cutBy, box);
  const corners = all.filter(({ x, y }, index) => {
    const next = all[(index + 1) % all.length]!;
    return Math.abs(next.x - x) + Math.abs(next.y - y) > EPSILON;
  });
  const edges = corners.map((from, index) => ({ trait, from, to: corners[(index + 1) % corners.length]! }));
  // A piece that is only a line has two coincident edges. Keep one.
  return corners.length === 2 ? edges.slice(0, 1) : edges;
}

function cutBy(corners: Point[], { normalX, normalY, offset }: Slant): Point[] {
  return corners.flatMap((from, index) => {
    const to = corners[(index + 1) % corners.length]!;
    const before = from.x * normalX + from.y * normalY - offset;
    const after = to.x * normalX + to.y * normalY - offset;
    const kept = before <= EPSILON ? [from] : [];
    if (Math.min(before, after) >= -EPSILON || Math.max(before, after) <= EPSILON) return kept;
    const fraction = before / (before - after);
    return [...kept, { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction }];
  });
}
