import { record, refuse, whole } from '../checks/arguments.js';
import { TileprismError } from '../checks/error.js';
import { ANYWHERE, CELL_LIMIT, isWithinLimit } from '../map/cell-chunks.js';
import { type CellRect, intersect } from '../map/cell-rect.js';
import { CellSet } from '../map/cell-set.js';
import { type TileMap, heightsOf } from '../map/tile-map.js';
import { type Point, wrapInto } from '../maths/rect.js';
import { type Actor, checkActor } from '../world/actor.js';
import type { Door } from '../world/door.js';
import type { FogMemory } from '../world/fog-memory.js';
import { centreOf } from '../world/queries.js';
import { type World, collisionMapOf, fogsOf, partsOf } from '../world/world.js';
import type { CellBitmap } from './cell-bitmap.js';
import { castFrom, checkRadius, checkWorld, wrappedCellsOf } from './field-of-view.js';
import { type Viewpoint, viewpointOf } from './viewpoint.js';
import { isAjar, wallsOf } from './walls.js';

/** `seen` is in a viewer's sight now, `remembered` was before, and `unseen` never has been. */
export type FogState = 'unseen' | 'remembered' | 'seen';

/** An actor that looks for a {@link FogOfWar}. */
export interface Viewer {
  /** Who looks. */
  readonly actor: Actor;
  /** How far it sees, in world pixels. */
  readonly radius: number;
}

export interface FogCells {
  readonly seen: CellSet;
  /** Those that are seen or remembered. */
  readonly explored: CellSet;
}

/** A viewer's last look, with where its middle and its feet were. */
interface Look extends Viewer {
  x: number;
  y: number;
  z: number;
  readonly eye: Viewpoint;
  readonly cells: CellBitmap;
}

/** The bounds of an infinite map can hold more cells than memory could. */
const MOST_REVEALED = 8192 ** 2;

const fogs = /* @__PURE__ */ new WeakMap<FogMemory, FogOfWar>();

/**
 * A world's fog of war, which is always the same object. The world keeps it in snapshots, and for each map that it has
 * been on.
 *
 * A snapshot holds the viewers and the present map's fog. A team explores only once this has been called for it. To
 * draw a fog, give it to `setFogOfWar` of `@tileprism/render`.
 *
 * @param team Tells apart the fogs of sides that do not share what they see.
 * @example
 * const fog = fogOf(world);
 * fog.addViewer(hero, 120);
 * if (fog.stateAt(5, 3) === 'unseen') console.log('Something stirs.');
 */
export function fogOf(world: World, team = ''): FogOfWar {
  if (typeof team !== 'string') refuse('team', 'a string', team);
  const memory = fogsOf(checkWorld(world)).of(team);
  let fog = fogs.get(memory);
  if (!fog) fogs.set(memory, (fog = new FogOfWar(world, memory)));
  return fog;
}

/** For views, which must not change the sets. Whenever either changes, this gives another object. */
export let cellsOfFog: (fog: FogOfWar) => FogCells;

/**
 * What some actors see and have seen. They look after each tick and whenever it is read. Get one with `fogOf`. All the
 * storeys of a cell share its state.
 */
export class FogOfWar {
  static {
    cellsOfFog = (fog) => {
      fog.#look();
      return fog.#cells;
    };
  }

  readonly #world: World;
  readonly #memory: FogMemory;
  readonly #bodies: { readonly revision: number };
  /** By the ids of the viewers. */
  readonly #looks = new Map<number, Look>();
  #cells: FogCells = { seen: new CellSet(), explored: new CellSet() };
  // What the looks were made with.
  #map: TileMap | undefined;
  #explored: CellSet | undefined;
  #wallsRevision = -1;
  #groundRevision = -1;
  #bodiesRevision = -1;
  #ajar: readonly Door[] = [];

  /** @internal */
  constructor(world: World, memory: FogMemory) {
    this.#world = world;
    this.#memory = memory;
    this.#bodies = partsOf(world).space.broadPhase;
    memory.look = () => this.#look();
  }

  /** A new list, in the order of spawning. An actor that is removed from the world leaves it. */
  get viewers(): Viewer[] {
    this.#look();
    const viewers = Array.from(this.#looks.values(), ({ actor, radius }) => ({ actor, radius }));
    return viewers.toSorted((a, b) => a.actor.id - b.actor.id);
  }

  /** The world that it belongs to. */
  get world(): World {
    return this.#world;
  }

  /** Has an actor see its `fieldOfView` from now on. To change its radius, add it again. */
  addViewer(actor: Actor, radius: number): void {
    if (this.#world.actor(checkActor('actor', actor).id) !== actor)
      throw new TileprismError(
        'invalid-argument',
        'A viewer must be in the world: it was removed or spawned elsewhere.',
      );
    checkRadius(this.#world, radius);
    this.#memory.radii.set(actor.id, radius + 0);
    this.#memory.hasNewViewers = true;
  }

  /** It does nothing for an actor that is no viewer. */
  removeViewer(actor: Actor): void {
    if (this.#world.actor(checkActor('actor', actor).id) === actor) this.#memory.radii.delete(actor.id);
    this.#memory.hasNewViewers = true;
  }

  /** The state of a cell, which is up to date after any move, edit or door. */
  stateAt(column: number, row: number): FogState {
    whole('column', column, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
    whole('row', row, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
    this.#look();
    const wrapped = wrappedCellsOf(this.#world);
    const x = wrapped ? wrapInto(column, wrapped.column, wrapped.columns) : column;
    const y = wrapped ? wrapInto(row, wrapped.row, wrapped.rows) : row;
    if (!isWithinLimit(x, y)) return 'unseen';
    const { seen, explored } = this.#cells;
    return seen.has(x, y) ? 'seen' : explored.has(x, y) ? 'remembered' : 'unseen';
  }

  /** Whether a point, or an actor's middle, is in sight now. */
  sees(target: Point): boolean {
    const { x, y } = centreOf('target', target);
    const { column, row } = this.#world.map.grid.worldToCell(x, y);
    return this.stateAt(column, row) === 'seen';
  }

  /** Makes the map's cells in a rectangle remembered, as a bought map would. By default it takes all of them. */
  reveal(cells?: CellRect): void {
    this.#change(cells, this.#world.map.bounds, (explored, area) => {
      if (area.columns * area.rows > MOST_REVEALED)
        refuse('The number of cells to reveal', `at most ${MOST_REVEALED}`, area.columns * area.rows);
      explored.addRect(area);
    });
  }

  /** Makes cells unseen again, except those in sight. By default it takes all of the present map. */
  forget(cells?: CellRect): void {
    this.#change(cells, ANYWHERE, (explored, area) => explored.deleteRect(area));
  }

  #change(cells: CellRect | undefined, within: CellRect, change: (explored: CellSet, area: CellRect) => void): void {
    const area = cells === undefined ? within : intersect(checkCells(cells), within);
    change(this.#memory.exploredOn(this.#world.map), area);
    this.#explored = undefined;
  }

  /** Brings the seen cells up to date, and adds them to the explored ones. */
  #look(): void {
    const world = this.#world;
    const { radii } = this.#memory;
    const explored = this.#memory.exploredOn(world.map);
    const isStale = this.#haveWallsChanged();
    let hasChanged = isStale || explored !== this.#explored;
    const { revision } = this.#bodies;
    if (!hasChanged && !this.#memory.hasNewViewers && revision === this.#bodiesRevision) return;
    this.#explored = explored;
    this.#bodiesRevision = revision;
    this.#memory.hasNewViewers = false;
    for (const [id, radius] of radii) {
      const look = isStale ? undefined : this.#looks.get(id);
      if (look?.radius === radius && isStill(look)) continue;
      hasChanged = this.#lookFor(id, radius, look) || hasChanged;
    }
    if (this.#looks.size > radii.size) {
      for (const id of this.#looks.keys()) if (!radii.has(id)) this.#looks.delete(id);
      hasChanged = true;
    }
    if (!hasChanged) return;

    const wrapped = wrappedCellsOf(world);
    const seen = new CellSet();
    for (const { cells } of this.#looks.values()) cells.addTo(seen, wrapped);
    explored.addAll(seen);
    this.#cells = { seen, explored };
  }

  /** Returns whether the viewer may now see other cells than in its `last` look. */
  #lookFor(id: number, radius: number, last: Look | undefined): boolean {
    const world = this.#world;
    const actor = world.actor(id);
    if (!actor) return this.#memory.radii.delete(id);
    const [x, y, z] = [actor.x + actor.width / 2, actor.y + actor.height / 2, actor.z];
    const eye = viewpointOf(world, actor);
    if (last?.actor === actor && last.radius === radius && isSameViewpoint(last.eye, eye)) {
      last.x = x;
      last.y = y;
      last.z = z;
      return false;
    }
    const cells = castFrom(world, eye, radius);
    this.#looks.set(id, { actor, radius, x, y, z, eye, cells });
    return true;
  }

  #haveWallsChanged(): boolean {
    const { map } = this.#world;
    const { revision } = wallsOf(map);
    // An eye's height is measured from the ground under it.
    const groundRevision = heightsOf(map).revision;
    const isSameMap = map === this.#map && revision === this.#wallsRevision && groundRevision === this.#groundRevision;
    if (isSameMap && this.#areSameDoorsAjar()) return false;
    this.#map = map;
    this.#wallsRevision = revision;
    this.#groundRevision = groundRevision;
    this.#ajar = this.#world.openDoors.filter(isAjar);
    return true;
  }

  #areSameDoorsAjar(): boolean {
    let count = 0;
    if (collisionMapOf(this.#world).doors.size > 0) {
      for (const door of this.#world.openDoors) if (isAjar(door) && door !== this.#ajar[count++]) return false;
    }
    return count === this.#ajar.length;
  }
}

function isStill({ actor, x, y, z }: Look): boolean {
  return actor.x + actor.width / 2 === x && actor.y + actor.height / 2 === y && actor.z === z && !actor.removed;
}

function isSameViewpoint(a: Viewpoint, b: Viewpoint): boolean {
  const isSameEye = a.walls === b.walls && a.column === b.column && a.row === b.row;
  return isSameEye && a.ownColumn === b.ownColumn && a.ownRow === b.ownRow;
}

function checkCells(cells: CellRect): CellRect {
  return {
    column: whole('cells.column', record('cells', cells).column, -CELL_LIMIT, CELL_LIMIT),
    row: whole('cells.row', cells.row, -CELL_LIMIT, CELL_LIMIT),
    columns: whole('cells.columns', cells.columns, 0, 2 * CELL_LIMIT),
    rows: whole('cells.rows', cells.rows, 0, 2 * CELL_LIMIT),
  };
}
