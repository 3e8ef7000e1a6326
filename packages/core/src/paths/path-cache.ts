import type { CollisionMap } from '../collision/collision-map.js';
import { offsetOfWalls } from '../geometry/layer-offset.js';
import { type World, collisionMapOf } from '../world/world.js';
import { Enclosures } from './enclosures.js';
import { Jumps } from './jumps.js';
import { NavGraph } from './nav-graph.js';
import { NavGrid } from './nav-grid.js';
import { NodeTable } from './node-table.js';
import { type Traveller, isSameTraveller } from './traveller.js';

/** The kinds of body for which a world keeps what it has learnt. */
const MOST_CACHES = 16;
/** A table that a search has filled beyond this is let go. */
const MOST_KEPT_RECORDS = 1 << 17;

/** The most recently used comes last. */
const caches = /* @__PURE__ */ new WeakMap<CollisionMap, PathCache[]>();

/** What searches have learnt of a world's map, for one kind of body. It makes them faster, and changes no result. */
export class PathCache {
  readonly graph: NavGraph;
  readonly enclosures = new Enclosures();
  /** Only where cells lie in straight rows and columns that do not wrap. */
  readonly jumps: Jumps | undefined;
  readonly #nav: NavGrid;
  readonly #collisionMap: CollisionMap;
  #spareTable: NodeTable | undefined;

  /** The cache for a body, brought up to date. */
  static of(world: World, traveller: Traveller): PathCache {
    const collisionMap = collisionMapOf(world);
    const known = caches.get(collisionMap) ?? [];
    const cache =
      known.find((other) => isSameTraveller(other.#nav.traveller, traveller) && other.sync()) ??
      new PathCache(world, traveller);
    if (cache !== known.at(-1)) {
      caches.set(collisionMap, [...known.filter((other) => other !== cache), cache].slice(-MOST_CACHES));
    }
    return cache;
  }

  private constructor(world: World, traveller: Traveller) {
    const nav = new NavGrid(world, traveller);
    this.#collisionMap = collisionMapOf(world);
    this.#collisionMap.sync();
    this.#nav = nav;
    this.graph = new NavGraph(nav);
    this.jumps = world.edges === 'wrap' || world.map.grid.stagger ? undefined : new Jumps(this.graph, nav.hasDiagonals);
  }

  /** Catches up with the map. False if it cannot, as the world has another map or new layers have moved all waypoints. */
  sync(): boolean {
    const { world, waypoints } = this.#nav;
    const { x, y } = offsetOfWalls(world.map);
    if (collisionMapOf(world) !== this.#collisionMap || x !== waypoints.shift.x || y !== waypoints.shift.y)
      return false;
    this.graph.sync();
    this.jumps?.sync();
    return true;
  }

  /** An empty table. A search's `cost` or `avoid` may start another search, so each must have its own. */
  takeTable(): NodeTable {
    const table = this.#spareTable ?? new NodeTable();
    this.#spareTable = undefined;
    table.count = 0;
    return table;
  }

  returnTable(table: NodeTable): void {
    if (table.count <= MOST_KEPT_RECORDS) this.#spareTable = table;
  }
}
