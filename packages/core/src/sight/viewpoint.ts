import { finite, record } from '../checks/arguments.js';
import { ANYWHERE, CHUNK_SIZE } from '../map/cell-chunks.js';
import { type CellRect, containsCell } from '../map/cell-rect.js';
import type { Cell } from '../map/grid.js';
import type { Point } from '../maths/rect.js';
import { Actor } from '../world/actor.js';
import type { Place } from '../world/place.js';
import { type World, collisionMapOf } from '../world/world.js';
import { Plane } from './wall-chunk.js';
import { forEachSide } from './wall-reader.js';
import { type Walls, wallsOf } from './walls.js';

/** Where someone looks from: the middle of a cell, at the height of some walls. */
export interface Viewpoint extends Cell {
  readonly walls: Walls;
  /** The cell that holds the viewer. It is that of the eye, or one next to it. */
  readonly ownColumn: number;
  readonly ownRow: number;
}

/** The cells that can be seen in a world. */
export function seeableOf({ edges, map }: World): CellRect {
  return edges === 'solid' ? map.bounds : ANYWHERE;
}

/** An actor stands for its middle. */
export function viewpointOf(world: World, from: Place): Viewpoint {
  const collisionMap = collisionMapOf(world);
  const { map, cellWidth, cellHeight } = collisionMap;
  const point = { x: finite('from.x', record('from', from).x), y: finite('from.y', from.y) };
  if (from instanceof Actor) {
    point.x += from.width / 2;
    point.y += from.height / 2;
  }
  collisionMap.sync();
  if (collisionMap.wraps) collisionMap.wrap(point);
  const column = Math.floor(point.x / cellWidth);
  const row = Math.floor(point.y / cellHeight);

  let level = 0;
  if (from.z !== undefined) {
    const ground = from instanceof Actor ? from.elevation : map.elevationAt(column, row);
    level = Math.max(Math.round((2 * (finite('from.z', from.z) - ground)) / cellHeight), 0);
  }
  const walls = wallsOf(map).at(level, collisionMap.wraps);
  const isPlain = !isBlock(world, walls, column, row) && !walls.chunkAt(world, column, row).hasObjects;
  const eye = isPlain ? undefined : findEye(world, walls, point, { column, row });
  return { walls, column: eye?.column ?? column, row: eye?.row ?? row, ownColumn: column, ownRow: row };
}

/**
 * A wall may fill only part of its cell, with the viewer beside it. He then looks from the nearest open middle on his
 * own side, or he would see both sides of it, or the wrong one.
 */
function findEye(world: World, walls: Walls, point: Point, { column, row }: Cell): Cell | undefined {
  const { grid } = world.map;
  const middle = grid.cellToWorld(column, row);
  const [across, down] = [(point.x - middle.x) / grid.cellWidth, (point.y - middle.y) / grid.cellHeight];
  const beside = { column: column + Math.sign(across), row };
  const under = { column, row: row + Math.sign(down) };
  const sides = Math.abs(across) >= Math.abs(down) ? [beside, under] : [under, beside];
  const objects = walls.reader.objectsIn(grid.cellsToWorld({ column: column - 1, row: row - 1, columns: 3, rows: 3 }));
  return [{ column, row }, ...sides, { column: beside.column, row: under.row }].find((cell) => {
    if (isBlock(world, walls, cell.column, cell.row)) return false;
    const target = grid.cellToWorld(cell.column, cell.row);
    let isClear = true;
    for (const { outline } of objects) {
      forEachSide(
        outline,
        (from, to) => (isClear &&= !(parts(from, to, point, target) && parts(point, target, from, to))),
      );
    }
    return isClear;
  });
}

/** Whether the line through the first two points has the others on different sides. */
function parts(from: Point, to: Point, one: Point, other: Point): boolean {
  const isLeft = ({ x, y }: Point): boolean => (to.x - from.x) * (y - from.y) > (to.y - from.y) * (x - from.x);
  return isLeft(one) !== isLeft(other);
}

/** Whether a cell stops the sight of someone who stands on the ground. */
export function stopsSight(world: World, column: number, row: number): boolean {
  return isBlock(world, wallsOf(world.map).at(0, collisionMapOf(world).wraps), column, row);
}

function isBlock(world: World, walls: Walls, column: number, row: number): boolean {
  if (!containsCell(seeableOf(world), column, row)) return true;
  return walls.chunkAt(world, column, row).has(Plane.walls, column & (CHUNK_SIZE - 1), row & (CHUNK_SIZE - 1));
}
