import { TileprismError } from '../../../checks/error.js';
import type { Body } from '../../../collision/body.js';
import { isTangible } from '../../../collision/pair-response.js';
import { type CellRect, intersect } from '../../../map/cell-rect.js';
import type { Cell } from '../../../map/grid.js';
import type { Point, Rect } from '../../../maths/rect.js';
import { actorOf } from '../../actor-of.js';
import { bestRoom, roomsIn } from '../../find-start.js';
import { findFreePlace } from '../../free-place.js';
import { Queries, type QueryOptions } from '../../queries.js';
import type { WorldParts } from '../model/parts.js';

const MAP_ONLY: QueryOptions = { mask: 0 };
const FLOORS: QueryOptions = { mask: 0, traits: ['solid', 'oneWay'] };
/** Rooms are traced in the square of this many cells a side that holds the actor, and in the eight around it. */
const BLOCK = 64;

/** Finds new places for the actors of one restore. */
export class Places {
  readonly #parts: WorldParts;
  readonly #roomsByArea = new Map<string, Cell[][]>();
  #queries: Queries | undefined;

  constructor(parts: WorldParts) {
    this.#parts = parts;
  }

  /** The nearest free place, unless that may be on the wrong side of a wall, or is over a bottomless drop. */
  near(body: Body): Point | undefined {
    const nearest = this.#freePlace(body, body);
    if (!nearest) return undefined;
    const { map, edges } = this.#parts;
    const { cellWidth, cellHeight } = map.grid;
    const distance = distanceBetween(body, nearest);
    // To cross an old wall, a box has to move by the wall's thickness and its own.
    const crossing = Math.min(cellWidth + body.width, cellHeight + body.height);
    if (distance >= crossing || (edges === 'open' && !this.#hasFloor(body, nearest))) {
      return this.#inMainRoom(body, nearest, 2 * (distance + Math.max(cellWidth, cellHeight))) ?? nearest;
    }
    // The middle of the box may be in a wall that has been moved, and that has open ground on both sides.
    const isGrazed = distance < Math.min(body.width, body.height) / 2;
    return isGrazed ? nearest : (this.#inMainRoom(body, nearest, crossing) ?? nearest);
  }

  /** A place in the best of the rooms that come within `reach` pixels. The map as it was is not known. */
  #inMainRoom(body: Body, nearest: Point, reach: number): Point | undefined {
    const { map } = this.#parts;
    const cellOf = ({ x, y }: Point): Cell => map.grid.worldToCell(x + body.width / 2, y + body.height / 2);
    const placeIn = ({ column, row }: Cell): Point => {
      const { x, y } = map.grid.cellToWorld(column, row);
      return { x: x - body.width / 2, y: y - body.height / 2 };
    };
    const area = areaAround(cellOf(nearest), map.bounds);
    const entrances = this.#roomsIn(area, body.mask)
      .flatMap((room) => {
        const entrance = room
          .map(placeIn)
          .filter((place) => distanceBetween(body, place) <= reach)
          .toSorted((a, b) => distanceBetween(body, a) - distanceBetween(body, b))
          .find((place) => this.#hasFloor(body, place));
        return entrance ? { room, entrance } : [];
      })
      .toSorted((a, b) => distanceBetween(body, a.entrance) - distanceBetween(body, b.entrance));
    const rooms = entrances.map(({ room }) => room);
    // Seen from the side, a room that is open to the sky is no worse than a closed one.
    const room = body.gravity === 0 ? bestRoom(map, rooms, area) : rooms.toSorted((a, b) => b.length - a.length)[0];
    if (!room) return undefined;

    const suits = (place: Point): boolean => {
      const { column, row } = cellOf(place);
      return room.some((cell) => cell.column === column && cell.row === row) && this.#hasFloor(body, place);
    };
    if (suits(nearest)) return nearest;
    const place = this.#freePlace(body, entrances[rooms.indexOf(room)]!.entrance);
    return place && suits(place) ? place : undefined;
  }

  #roomsIn(area: CellRect, mapMask: number): Cell[][] {
    const { map, gravity } = this.#parts;
    const key = JSON.stringify([area, mapMask]);
    const rooms =
      this.#roomsByArea.get(key) ??
      roomsIn(
        {
          map,
          gravity,
          isFree: (box, options = MAP_ONLY) => !this.#about(box, options).isBlocked(),
          sweep: (box, dx, dy, options = MAP_ONLY) => this.#about(box, options).sweep(dx, dy),
        },
        area,
        mapMask,
      );
    this.#roomsByArea.set(key, rooms);
    return rooms;
  }

  /** Whether a fall from this place ends on a tile or an object. An actor without gravity needs none. */
  #hasFloor({ gravity, width, height, mask }: Body, { x, y }: Point): boolean {
    if (gravity === 0) return true;
    const { top, bottom } = this.#parts.space.collisionMap.bounds;
    const middle = { x: x + width / 2, y: y + height / 2, width: 0, height: 0 };
    const floor = this.#about(middle, { ...FLOORS, mapMask: mask }).sweep(0, Math.sign(gravity) * (bottom - top));
    return floor?.cell !== undefined || floor?.object !== undefined;
  }

  /** Clear of the actors that would block it if there is such a place, and otherwise of the map's solids alone. */
  #freePlace(body: Body, { x, y }: Point): Point | undefined {
    const { space, random } = this.#parts;
    const actor = actorOf(body);
    const { width, height, stepHeight } = body;
    const amongActors: QueryOptions = { mask: actor.mask, filter: (other) => other !== actor };
    for (const options of isTangible(body) ? [amongActors, MAP_ONLY] : [MAP_ONLY]) {
      try {
        return findFreePlace(new Queries(space), space.collisionMap, random, {
          ...options,
          width,
          height,
          stepHeight,
          mapMask: body.mask,
          sizeZ: body.sizeZ,
          near: { x, y, z: actor.z },
        });
      } catch (error) {
        if (!(error instanceof TileprismError)) throw error;
      }
    }
    return undefined;
  }

  #about(box: Rect, options: QueryOptions): Queries {
    return (this.#queries ??= new Queries(this.#parts.space)).about(box, options);
  }
}

function areaAround({ column, row }: Cell, bounds: CellRect): CellRect {
  const [left, top] = [(Math.floor(column / BLOCK) - 1) * BLOCK, (Math.floor(row / BLOCK) - 1) * BLOCK];
  return intersect(bounds, { column: left, row: top, columns: 3 * BLOCK, rows: 3 * BLOCK });
}

function distanceBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}
