import { refuse } from '../checks/arguments.js';
import { type CellRect, containsCell } from '../map/cell-rect.js';
import { CellSet } from '../map/cell-set.js';
import type { Grid } from '../map/grid.js';
import { wrapInto } from '../maths/rect.js';
import { checkGridForSight } from '../world/fog-memory.js';
import type { Place } from '../world/place.js';
import { World, collisionMapOf } from '../world/world.js';
import { CellBitmap, type SeenCells } from './cell-bitmap.js';
import { FARTHEST, Shadowcaster } from './shadowcaster.js';
import { type Viewpoint, seeableOf, viewpointOf } from './viewpoint.js';

/** A middle that is exactly at the radius is in range, though rounding may put it this share beyond. */
const ROUNDING = 1e-12;

let caster: Shadowcaster | undefined;
/** For the last radius and grid: how many columns away the range ends, for each number of rows away. */
let reaches: Int32Array;
let reachesFor: { readonly radius: number; readonly grid: Grid } | undefined;

/**
 * The cells that are seen from a point, or from an actor's middle.
 *
 * Sight runs from the middle of that cell. An open cell is seen if the line to its middle enters no wall and passes
 * between no two that touch, so of two open cells each sees the other or neither does. A wall is seen if such a line
 * reaches any point of it. Nothing is seen beyond solid edges. On a wrapping map sight goes round, `has` takes any copy
 * of a cell, and `forEach` gives the map's own.
 *
 * Staggered and hexagonal maps are refused, with the code `unsupported`.
 *
 * These stop sight:
 *
 * - Blocks, and solid objects and polylines, which are snapped to the grid.
 * - Doors, until they are half open.
 * - The levels of a streamed map that have not arrived.
 *
 * These do not:
 *
 * - Solids with a `height` of half a cell or less, or below the eye, and those whose `form` is `floor`.
 * - Panels, uprights, actors and hills.
 * - Water, lava, pits, glass and fences. They go by the name of a tile's class, Wang colour, tileset or layer, also
 *   under a collision layer, so water with no such name stops sight. To correct a solid, give it the trait `popUp`:
 *   `'flat'` is seen over, and `'wall'` is not.
 *
 * A radius of so many cells and a half gives the roundest edge.
 *
 * @param from Its `z`, if it has one, is that of the viewer's feet. The eye is half a cell higher.
 * @param radius In world pixels, from middle to middle. At most 1,024 cells, or up to `Infinity` on a map with solid
 * edges that is no larger than that.
 */
export function fieldOfView(world: World, from: Place, radius: number): SeenCells {
  checkRadius(checkWorld(world), radius);
  const seen = castFrom(world, viewpointOf(world, from), radius);
  const wrapped = wrappedCellsOf(world);
  return wrapped ? new WrappedCells(seen, wrapped) : seen;
}

export function checkWorld(world: World): World {
  return world instanceof World ? world : refuse('world', 'a World', world);
}

/** Refuses a radius, or a map, with which a world can have no field of view. */
export function checkRadius({ map, edges }: World, radius: number): void {
  const { grid, bounds } = map;
  checkGridForSight(map);
  if (!(typeof radius === 'number' && radius >= 0)) refuse('radius', 'a number of pixels, 0 or more', radius);
  const most = FARTHEST * Math.min(grid.cellWidth, grid.cellHeight);
  if (radius > most && (edges !== 'solid' || Math.max(bounds.columns, bounds.rows) > FARTHEST))
    refuse('radius', `at most ${most} pixels, which is ${FARTHEST} cells`, radius);
}

/** The cells that a world repeats, if it wraps. */
export function wrappedCellsOf(world: World): CellRect | undefined {
  return collisionMapOf(world).wraps ? world.map.bounds : undefined;
}

/** On a wrapping map the result holds each cell where it appears to the viewer. */
export function castFrom(world: World, eye: Viewpoint, radius: number): CellBitmap {
  const { grid } = world.map;
  const area = seeableOf(world);
  if (!containsCell(area, eye.column, eye.row)) return new CellBitmap(0, 0, 0, 0);
  if (reachesFor?.radius !== radius || reachesFor.grid !== grid) {
    reaches = measureReaches(grid, radius);
    reachesFor = { radius, grid };
  }
  const left = Math.max(eye.column - reaches[0]!, area.column);
  const top = Math.max(eye.row - reaches.length + 1, area.row);
  const right = Math.min(eye.column + reaches[0]! + 1, area.column + area.columns);
  const bottom = Math.min(eye.row + reaches.length, area.row + area.rows);
  const seen = new CellBitmap(left | 0, top | 0, (right - left) | 0, (bottom - top) | 0);
  (caster ??= new Shadowcaster()).cast(world, eye.walls, eye, reaches, seen);
  if (containsCell(seen, eye.ownColumn, eye.ownRow)) seen.add(eye.ownColumn, eye.ownRow);
  return seen;
}

function measureReaches({ cellWidth, cellHeight }: Grid, radius: number): Int32Array {
  const reach = radius * (1 + ROUNDING);
  const result = new Int32Array(Math.min(Math.floor(reach / cellHeight), FARTHEST) + 1);
  for (let depth = 0; depth < result.length; depth++) {
    const down = depth * cellHeight;
    result[depth] = Math.min(Math.floor(Math.sqrt(reach * reach - down * down) / cellWidth), FARTHEST);
  }
  return result;
}

/** What is seen of a wrapping map, with each cell once. */
class WrappedCells implements SeenCells {
  readonly #cells = new CellSet();
  readonly #bounds: CellRect;

  constructor(seen: CellBitmap, bounds: CellRect) {
    this.#bounds = bounds;
    seen.addTo(this.#cells, bounds);
  }

  get size(): number {
    let size = 0;
    this.#cells.forEach(() => size++);
    return size;
  }

  has(column: number, row: number): boolean {
    const { column: left, row: top, columns, rows } = this.#bounds;
    return this.#cells.has(wrapInto(Math.floor(column), left, columns), wrapInto(Math.floor(row), top, rows));
  }

  forEach(visit: (column: number, row: number) => void): void {
    this.#cells.forEach(visit);
  }
}
