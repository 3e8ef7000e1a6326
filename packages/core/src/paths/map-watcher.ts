import { geometryOf } from '../geometry/geometry.js';
import { boundsOf } from '../geometry/polygons/convex.js';
import { squaresMeeting } from '../geometry/solids/lattice.js';
import { Solids } from '../geometry/solids/solids.js';
import { type CellRect, enclose, isSameRect } from '../map/cell-rect.js';
import type { Cell } from '../map/grid.js';
import type { TileMap } from '../map/tile-map.js';
import { SlidingDoor } from '../world/door.js';
import type { World } from '../world/world.js';
import { ChangeLog } from './change-log.js';

/** A map has one log for all its worlds, so that its listeners keep none of those alive. */
const logs = /* @__PURE__ */ new WeakMap<TileMap, ChangeLog<CellRect>>();

/** Tells one reader where the solids, the ground or the doors of a world have changed. */
export class MapWatcher {
  readonly #world: World;
  readonly #edits: ChangeLog<CellRect>;
  readonly #watchesDoors: boolean;
  #revision: number;
  #bounds: CellRect;
  #doorChanges = SlidingDoor.changes;
  #openDoors: ReadonlySet<Cell>;

  /** It is of no use once the world has another map. */
  constructor(world: World, watchesDoors: boolean) {
    this.#world = world;
    this.#edits = editsOf(world.map);
    this.#watchesDoors = watchesDoors;
    this.#revision = this.#edits.revision;
    this.#bounds = world.map.bounds;
    this.#openDoors = this.#findOpenDoors();
  }

  get hasChanges(): boolean {
    if (this.#revision !== this.#edits.revision || this.#doorChanges !== SlidingDoor.changes) return true;
    return this.#bounds !== this.#world.map.bounds;
  }

  /** The cells that have changed since the last call, or `undefined` if any may have. */
  takeChanges(): CellRect[] | undefined {
    const { edges, map } = this.#world;
    const edits = this.#edits.since(this.#revision);
    const doors = this.#doorChanges === SlidingDoor.changes ? [] : this.#takeDoors();
    const movedEdges = edges !== 'open' && !isSameRect(this.#bounds, map.bounds);
    this.#revision = this.#edits.revision;
    this.#doorChanges = SlidingDoor.changes;
    this.#bounds = map.bounds;
    return movedEdges ? undefined : edits?.concat(doors);
  }

  #takeDoors(): CellRect[] {
    const { map } = this.#world;
    const solids = Solids.of(map);
    const [before, now] = [this.#openDoors, this.#findOpenDoors()];
    this.#openDoors = now;
    const changed = [...before, ...now].filter((door) => before.has(door) !== now.has(door));
    return changed.map(({ column, row }) => {
      const cell = { column, row, columns: 1, rows: 1 };
      // The shapes of a door's tiles may stick out of its cell.
      const parts = solids.shapesOf(solids.doorwayAt(column, row)).flatMap((shape) => shape.parts);
      return parts.length > 0 ? enclose(cell, squaresMeeting(map.grid, boundsOf(parts))) : cell;
    });
  }

  #findOpenDoors(): Set<Cell> {
    return new Set(this.#watchesDoors ? this.#world.openDoors.filter(({ isOpen }) => isOpen) : []);
  }
}

function editsOf(map: TileMap): ChangeLog<CellRect> {
  const known = logs.get(map);
  if (known) return known;
  const log = new ChangeLog<CellRect>();
  logs.set(map, log);
  Solids.of(map).onChange((squares) => log.add(squares));
  geometryOf(map).changes.subscribe((change) => {
    if (change.kind === 'ground') log.add(change.cells);
  });
  return log;
}
