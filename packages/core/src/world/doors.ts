import { whole } from '../checks/arguments.js';
import type { CollisionMap } from '../collision/collision-map.js';
import { DoorwayProbe } from '../collision/doorway-probe.js';
import { cellKey } from '../map/tile-layer.js';
import { type SavedDoor, SlidingDoor } from './door.js';
import type { Space } from './space.js';

/** The doors of one world. A door that is shut and still costs nothing in a tick. */
export class Doors {
  doorwayProbe: DoorwayProbe;
  readonly #space: Space;
  #collisionMap: CollisionMap;
  /** Every door that has been asked for, so that a cell always gives the same object. */
  readonly #known = new Map<number, SlidingDoor>();
  readonly #awake = new Map<number, SlidingDoor>();
  /**
   * The awake doors, sorted, or `undefined` if that is stale. The list is replaced and never changed, so a loop over it
   * may close doors.
   */
  #listed: readonly SlidingDoor[] | undefined = [];

  constructor(space: Space) {
    this.#space = space;
    this.#collisionMap = space.collisionMap;
    this.#collisionMap.doors = this.#awake;
    this.doorwayProbe = new DoorwayProbe(space.collisionMap, space.broadPhase);
  }

  /** Those that are not at rest, row by row. */
  get active(): readonly SlidingDoor[] {
    if (this.#listed && !this.#listed.some(isAtRest)) return this.#listed;
    for (const [key, door] of this.#awake) if (door.isAtRest) this.#awake.delete(key);
    return (this.#listed = [...this.#awake.values()].toSorted((a, b) => a.row - b.row || a.column - b.column));
  }

  at(anyColumn: number, anyRow: number): SlidingDoor | undefined {
    const collisionMap = this.#collisionMap;
    collisionMap.sync();
    const column = collisionMap.wrapColumn(
      whole('column', anyColumn, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    );
    const row = collisionMap.wrapRow(whole('row', anyRow, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER));
    if (this.#isAway(column, row)) return this.#known.get(cellKey(column, row));
    return collisionMap.isDoor(column, row) ? this.#doorIn(column, row) : undefined;
  }

  /** Call before opening or closing a door. False if an edit has removed it from the map. */
  wake(door: SlidingDoor): boolean {
    const { column, row } = door;
    this.#space.refuseWhileBusy();
    if (!this.#mayBeDoor(column, row)) return false;
    if (!this.#awake.has(cellKey(column, row))) this.#listed = undefined;
    this.#awake.set(cellKey(column, row), door);
    return true;
  }

  /** Runs one tick. */
  slide(): void {
    if (this.#awake.size === 0) return;
    const { active } = this;
    for (let index = 0; index < active.length; index++) active[index]!.slide();
  }

  /** Call after a body has been placed without a move, as it may now be inside a sliding door. */
  makeWay(): void {
    if (this.#awake.size === 0) return;
    const { active } = this;
    for (let index = 0; index < active.length; index++) active[index]!.makeWay();
  }

  /** Call when the space has another collision map. With `keepsStates`, a door whose cell is still one stays as it is. */
  changeMap(keepsStates: boolean): void {
    const { collisionMap, broadPhase } = this.#space;
    this.#collisionMap = collisionMap;
    collisionMap.doors = this.#awake;
    this.doorwayProbe = new DoorwayProbe(collisionMap, broadPhase);
    for (const door of this.#known.values()) {
      const { column, row } = door;
      door.moveTo(collisionMap.solids.doorwayAt(column, row), keepsStates && this.#mayBeDoor(column, row));
    }
    this.makeWay();
  }

  /** Gives these doors their saved states, and shuts the rest. Returns those whose cells are no longer doors. */
  load(states: readonly SavedDoor[]): SavedDoor[] {
    const lost: SavedDoor[] = [];
    for (const door of this.#awake.values()) door.load();
    for (const saved of states) {
      const { column, row } = saved;
      const door = this.#isAway(column, row) ? this.#doorIn(column, row) : this.at(column, row);
      if (door && this.wake(door)) door.load(saved);
      else lost.push(saved);
    }
    return lost;
  }

  /** Call when a level has arrived, which may no longer have a door that was open in it. */
  review(): void {
    for (const door of this.#awake.values()) if (!this.#mayBeDoor(door.column, door.row)) door.load();
    this.makeWay();
  }

  #doorIn(column: number, row: number): SlidingDoor {
    const key = cellKey(column, row);
    let door = this.#known.get(key);
    if (!door)
      this.#known.set(key, (door = new SlidingDoor(this, this.#collisionMap.solids.doorwayAt(column | 0, row | 0))));
    return door;
  }

  #mayBeDoor(column: number, row: number): boolean {
    return this.#collisionMap.isDoor(column, row) || this.#isAway(column, row);
  }

  /** A door keeps its state, and can be worked, while its level is not in. */
  #isAway(column: number, row: number): boolean {
    return this.#collisionMap.stream?.isAbsent(column, row) === true;
  }
}

function isAtRest(door: SlidingDoor): boolean {
  return door.isAtRest;
}
