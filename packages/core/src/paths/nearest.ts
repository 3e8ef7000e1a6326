// For a goal that has no way: the way to the place that is nearest to it.

import { ANYWHERE } from '../map/cell-chunks.js';
import { type CellRect, forEachCell, intersect } from '../map/cell-rect.js';
import { MinHeap } from '../maths/min-heap.js';
import type { Place } from '../world/place.js';
import { AStar, type Start } from './a-star.js';
import { EPSILON } from './endpoints.js';
import { Flood } from './flood.js';
import type { PathCache } from './path-cache.js';
import type { SearchGraph } from './search-graph.js';
import { squaredDistance } from './waypoints.js';
import { moveToNearestCopy } from './wrapping.js';

/** Of places that are equally near the goal, the one nearest to the start is taken. This is that distance's weight. */
const TIE_BREAK = 1e-9;
/** Cells are looked at in blocks of at most this many a side. */
const BLOCK = 8;

/** How far from `goal` a place is, for one who starts at `origin`. */
export function remotenessFrom({ nav }: SearchGraph, goal: Place, origin: Place): (place: Place) => number {
  const squaredTo = (end: Place, { x, y }: Place): number =>
    squaredDistance(end, moveToNearestCopy(nav.world, { x, y }, end));
  return (place) => {
    const rise = goal.z === undefined || place.z === undefined ? 0 : place.z - goal.z;
    return Math.sqrt(squaredTo(goal, place) + rise * rise) + TIE_BREAK * Math.sqrt(squaredTo(origin, place));
  };
}

/**
 * The points to the reachable node that is nearest to `goal`, if that is nearer than the start. It tries nodes from the
 * goal outwards, and each failure rules out all that is shut in with that node. Meanwhile a flood spreads from the
 * start, which ends the matter if it is the start that is shut in.
 */
export function wayToNearest(
  search: SearchGraph,
  cache: PathCache,
  starts: readonly Start[],
  goal: Place,
  limit: number,
): Place[] | undefined {
  const { nav, graph } = search;
  const origin = starts[0]!.places.at(-1)!;
  const remoteness = remotenessFrom(search, goal, origin);
  const entries = starts.flatMap((start) => start.entries);
  const shutIn: Flood[] = [];
  let forward = cache.enclosures.between(search, entries, []) ?? new Flood(search, entries, false);
  const isRuledOut = (node: number): boolean =>
    (forward.isClosed && !forward.has(node)) || shutIn.some((flood) => flood.has(node));

  const frontier = new MinHeap<CellRect | number>();
  const addBlock = (cells: CellRect): void => frontier.push(cells, distanceToBlock(search, goal, cells));
  const open = (block: CellRect): void => {
    if (forward.isClosed && nav.world.edges !== 'wrap' && intersect(block, forward.bounds).columns === 0) return;
    if (block.columns > BLOCK || block.rows > BLOCK) return halvesOf(block).forEach(addBlock);
    if (!forward.isClosed && forward.advance(search, BLOCK * BLOCK)) cache.enclosures.keep(forward);
    forEachCell(block, (column, row) => {
      for (const node of graph.places.nodesIn(graph.nodes.at(column, row))) {
        if (!isRuledOut(node)) frontier.push(node, remoteness(graph.places.placeOf(node)));
      }
    });
  };

  addBlock(areaAround(search, goal));
  const farthest = remoteness(origin) - EPSILON;
  while (frontier.leastPriority < farthest) {
    const next = frontier.pop()!;
    if (typeof next !== 'number') {
      open(next);
    } else if (!isRuledOut(next) && search.costOf(next) < Infinity && nav.fits(graph.places.placeOf(next))) {
      const attempt = new AStar(search, cache, starts, graph.places.placeOf(next), [next]);
      const places = attempt.run(limit);
      if (places || !attempt.enclosure) return places;
      if (attempt.enclosure.isBackward) shutIn.push(attempt.enclosure);
      else forward = attempt.enclosure;
    }
  }
  return undefined;
}

/** The cells in which a body can be. On a wrapping map they are the copies that lie nearest to the goal. */
function areaAround({ nav }: SearchGraph, goal: Place): CellRect {
  const { edges, map } = nav.world;
  const { column, row, columns, rows } = map.bounds;
  if (edges === 'open') return ANYWHERE;
  if (edges === 'solid') return { column: column - 1, row: row - 1, columns: columns + 2, rows: rows + 2 };
  const middle = nav.waypoints.cellAt(goal.x, goal.y);
  return { column: middle.column - (columns >> 1), row: middle.row - (rows >> 1), columns, rows };
}

/** No node in these cells is nearer to the goal than this. */
function distanceToBlock({ nav }: SearchGraph, goal: Place, cells: CellRect): number {
  const { grid } = nav.world.map;
  const { x, y, width, height } = grid.cellsToWorld(cells);
  const [left, top] = [x + nav.waypoints.offset.x, y + nav.waypoints.offset.y];
  const across = Math.max(left - goal.x, goal.x - left - width, 0);
  const down = Math.max(top - goal.y, goal.y - top - height, 0);
  return Math.sqrt(across * across + down * down);
}

function halvesOf({ column, row, columns, rows }: CellRect): CellRect[] {
  const [across, down] = columns > rows ? [columns >> 1, 0] : [0, rows >> 1];
  return [
    { column, row, columns: across || columns, rows: down || rows },
    { column: column + across, row: row + down, columns: columns - across, rows: rows - down },
  ];
}
