import { positive } from '../checks/arguments.js';
import { optionCheck } from '../checks/option-check.js';
import { type StartMarker, findStartMarker } from '../guess/start-marker.js';
import { type CellRect, containsCell } from '../map/cell-rect.js';
import type { Cell } from '../map/grid.js';
import { streamOf } from '../map/map-stream.js';
import { cellsUnderObjects } from '../map/object-area.js';
import { cellKey } from '../map/tile-layer.js';
import type { TileMap } from '../map/tile-map.js';
import type { Point, Rect } from '../maths/rect.js';
import type { Place } from './place.js';
import { QUERY_OPTIONS, type QueryOptions } from './queries.js';
import type { World } from './world.js';

/** The options of {@link findStart}. */
export interface StartOptions extends QueryOptions {
  /** The width of the player's box, in world pixels. */
  readonly width: number;
  /** The height of the player's box, in world pixels. */
  readonly height: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<StartOptions>({ ...QUERY_OPTIONS, width: true, height: true });

/** The side of the square of cells that is searched on a map with no marker. */
const MOST_CELLS = 192;
/** A region that touches the whole border of the map is probably the outside. Its score is divided by about this. */
const RIM_PENALTY = 50;

/**
 * A free box where the player should begin: at the object or tile that the author named `Player`, `Hero`, `Start` or
 * the like, or else in the middle of the map's main room. A marker with a `base` gives a `z` too.
 *
 * It looks for an object named or classed `Player` or `Hero`, then `Start` or `Spawn Point`, then a tile on a layer
 * named `start`, and last a bare `spawn` that names no monster. The box stands on the feet of a tile object, whatever
 * its anchor, and with gravity on the bottom of any marker.
 *
 * Without a marker it takes the middle of the main room, or with gravity that room's floor. Rooms are ranked by their
 * size, their objects and their variety of tiles, and lose by lying along the map's edge, so a house wins over the sea
 * round it. On a large map it searches the 192 × 192 cells nearest the middle.
 *
 * @throws {TileprismError} `not-found`, if the map has no room for the box.
 * @example
 * const hero = world.spawn({ ...findStart(world, { width: 12, height: 12 }), behaviour: walker({ speed: 90 }) });
 */
export function findStart(world: World, options: StartOptions): Rect & { readonly z?: number } {
  const width = positive('width', checkOptions('The options', options).width);
  const height = positive('height', options.height);
  const marker = findStartMarker(world.map);
  if (marker) return { ...placeAtMarker(world, marker, options), width, height };
  const middle = middleOfMainRoom(world, options.mapMask ?? (options.mask || -1));
  return { ...placeAbout(world, middle, options), width, height };
}

/** The free place for a box that is nearest to an object or a tile, on its storey. */
export function placeAtMarker(world: World, marker: StartMarker, options: StartOptions): Place {
  const { x, y } = markedMiddle(world, marker, options.height);
  const { column, row } = world.map.grid.worldToCell(x, y);
  const { base } = world.map.traitsOf(marker);
  return placeAbout(world, { x, y, z: base > 0 ? world.map.elevationAt(column, row) + base : undefined }, options);
}

/** The free place for a box whose middle is nearest to a point. */
export function placeAbout(world: World, { x, y, z }: Place, options: StartOptions): Place {
  return world.findFreePlace({ ...options, near: { x: x - options.width / 2, y: y - options.height / 2, z } });
}

/**
 * Where the player's centre goes. A tile object, or any marker under gravity, gives the
 * position of the feet.
 */
function markedMiddle({ map, gravity }: World, { area, object }: StartMarker, height: number): Point {
  const isPicture = object?.shape.kind === 'tile';
  if (isPicture && map.grid.orientation === 'isometric') return object;
  const x = area.x + area.width / 2;
  if (gravity < 0) return { x, y: area.y + height / 2 };
  return { x, y: area.y + (gravity > 0 || isPicture ? area.height - height / 2 : area.height / 2) };
}

function middleOfMainRoom(world: World, mapMask: number): Point {
  const { map } = world;
  const area = areaToSearch(map);
  const room = bestRoom(map, roomsIn(world, area, mapMask), area);
  if (!room) return middleOf(map, middleCell(area));

  const mean = (get: (cell: Cell) => number): number => room.reduce((sum, cell) => sum + get(cell), 0) / room.length;
  const centre = { column: mean((cell) => cell.column), row: mean((cell) => cell.row) };
  const hasFloor = (cell: Cell): boolean =>
    world.sweep(probeAt(map, cell), 0, Math.sign(world.gravity) * map.grid.cellHeight, {
      mask: 0,
      mapMask,
      traits: ['solid', 'oneWay'],
    }) !== undefined;
  const isInSight = ({ column, row }: Cell): boolean => !map.traitsAt(column, row).overhead;
  const places = where(where(room, world.gravity !== 0 ? hasFloor : () => true), isInSight);
  return middleOf(map, nearestTo(centre, places));
}

/**
 * The connected regions of open ground, by flood fill. In a top-down map, cells with no tile do not count as ground.
 */
export function roomsIn(
  world: Pick<World, 'map' | 'gravity' | 'isFree' | 'sweep'>,
  area: CellRect,
  mapMask: number,
): Cell[][] {
  const { map } = world;
  const mapOnly = { mask: 0, mapMask };
  const cells = Array.from({ length: area.columns * area.rows }, (_, index) => ({
    column: area.column + (index % area.columns),
    row: area.row + Math.floor(index / area.columns),
  }));
  const open = cells.filter((cell) => world.isFree(probeAt(map, cell), mapOnly));
  const painted = world.gravity !== 0 ? [] : open.filter((cell) => tilesAt(map, cell).length > 0);
  const ground = painted.length >= open.length / 20 && painted.length > 0 ? painted : open;
  const unvisited = new Set(ground.map(({ column, row }) => cellKey(column, row)));

  const steps = (from: Cell, to: Cell): boolean => {
    if (!containsCell(area, to.column, to.row) || !unvisited.has(cellKey(to.column, to.row))) return false;
    const [start, end] = [probeAt(map, from), probeAt(map, to)];
    return (
      !world.sweep(start, end.x - start.x, end.y - start.y, mapOnly) && unvisited.delete(cellKey(to.column, to.row))
    );
  };
  return ground.flatMap((seed) => {
    if (!unvisited.delete(cellKey(seed.column, seed.row))) return [];
    const room = [seed];
    for (const cell of room)
      room.push(...map.grid.neighbours(cell.column, cell.row).filter((next) => steps(cell, next)));
    return [room];
  });
}

/**
 * Picks the room that is most likely the level itself. Size is not enough, as the sea or the void around a level may be
 * larger. So a room also scores for holding objects, for using many kinds of tile, and for keeping off the map's
 * border.
 */
export function bestRoom(map: TileMap, rooms: readonly Cell[][], area: CellRect): Cell[] | undefined {
  // An area that corrects pop-up may lie anywhere, as on a lake.
  const objectCells = cellsUnderObjects(map, ({ shape, traits }) => shape.kind === 'tile' || !traits.popUp);
  const withObjects = new Set(objectCells.map(({ column, row }) => cellKey(column, row)));
  const inner = { column: area.column + 1, row: area.row + 1, columns: area.columns - 2, rows: area.rows - 2 };
  const rim = 2 * (area.columns + area.rows);
  const scored = rooms.map((room) => {
    const objects = room.filter(({ column, row }) => withObjects.has(cellKey(column, row))).length;
    const kinds = new Set(room.flatMap((cell) => tilesAt(map, cell))).size;
    const onRim = room.filter(({ column, row }) => !containsCell(inner, column, row)).length / rim;
    return {
      room,
      score: (room.length * (1 + objects) * (1 + objects) * (1 + kinds)) / (1 + RIM_PENALTY * onRim * onRim),
    };
  });
  return scored.reduce<(typeof scored)[number] | undefined>((a, b) => (a && a.score >= b.score ? a : b), undefined)
    ?.room;
}

/** The middle of an infinite map may be empty, so a large map is searched round the tiles nearest to that. */
function areaToSearch(map: TileMap): CellRect {
  const { tileLayers } = map;
  const bounds = streamOf(map)?.loadedAreas()[0] ?? map.bounds;
  const [columns, rows] = [Math.min(bounds.columns, MOST_CELLS), Math.min(bounds.rows, MOST_CELLS)];
  const middle = middleCell(bounds);
  const used = tileLayers.flatMap((layer) => layer.areasInUse().map(middleCell));
  const focus = used.length > 0 ? nearestTo(middle, used) : middle;
  const column = Math.max(
    Math.min(focus.column - (columns >> 1), bounds.column + bounds.columns - columns),
    bounds.column,
  );
  const row = Math.max(Math.min(focus.row - (rows >> 1), bounds.row + bounds.rows - rows), bounds.row);
  return { column, row, columns, rows };
}

/** The cells that pass a test, or all of them if none does. */
function where(cells: readonly Cell[], passes: (cell: Cell) => boolean): readonly Cell[] {
  const passing = cells.filter(passes);
  return passing.length > 0 ? passing : cells;
}

function nearestTo(goal: Cell, cells: readonly Cell[]): Cell {
  const distance = ({ column, row }: Cell): number =>
    (column - goal.column) * (column - goal.column) + (row - goal.row) * (row - goal.row);
  return cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
}

function tilesAt(map: TileMap, { column, row }: Cell): number[] {
  return map.tileLayers.map((layer) => layer.get(column, row)).filter(Boolean);
}

/** A small box in the middle of a cell. */
function probeAt(map: TileMap, cell: Cell): Rect {
  const size = Math.min(map.grid.cellWidth, map.grid.cellHeight) / 4;
  const { x, y } = middleOf(map, cell);
  return { x: x - size / 2, y: y - size / 2, width: size, height: size };
}

function middleOf(map: TileMap, { column, row }: Cell): Point {
  return map.grid.cellToWorld(column, row);
}

function middleCell({ column, row, columns, rows }: CellRect): Cell {
  return { column: column + (columns >> 1), row: row + (rows >> 1) };
}
