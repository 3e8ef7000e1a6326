import { CELL_LIMIT } from '../map/cell-chunks.js';
import type { Place } from '../world/place.js';
import type { NavGrid } from './nav-grid.js';
import { INDEX_MASK, type NodeGrid, PAGE_LENGTH, PAGE_SHIFT, type Page } from './node-grid.js';
import type { ScratchPoint } from './scratch.js';
import { Surveyor } from './surveyor.js';

/** What is known of a cell, as bits. The body fits at its waypoint, so that the node on layer 0 is a place. */
export const FITS = 1;
/** It fits, and see `Surveyor.isPlain`. */
export const PLAIN = 2;
/** The cell has places on further layers. */
export const HAS_LAYERS = 4;
const SURVEYED = 8;

/** A place on a layer above 0. */
interface UpperPlace {
  readonly place: Place;
  readonly isOnGrid: boolean;
}

interface PlacePage {
  readonly states: Uint8Array;
  /** The z of each node on layer 0, in a world with height. */
  readonly heights: Float64Array | undefined;
  readonly upper: Map<number, readonly UpperPlace[]>;
}

/** In cells. A way keeps to the middles of cells, unless squeezing through a gap saves more than this. */
const GAP_TOLL = 1;
const NONE: readonly UpperPlace[] = [];

/** Remembers where the nodes of each cell are. A cell is named by its node on layer 0, and surveyed when first read. */
export class Places {
  readonly #nav: NavGrid;
  readonly #nodes: NodeGrid;
  readonly #surveyor: Surveyor;
  readonly #pages: (PlacePage | undefined)[] = [];

  constructor(nav: NavGrid, nodes: NodeGrid) {
    this.#nav = nav;
    this.#nodes = nodes;
    this.#surveyor = new Surveyor(nav);
  }

  stateOf(cell: number): number {
    return this.#pages[cell >> PAGE_SHIFT]?.states[cell & INDEX_MASK] || this.#survey(cell);
  }

  isKnown(cell: number): boolean {
    return Boolean(this.#pages[cell >> PAGE_SHIFT]?.states[cell & INDEX_MASK]);
  }

  areEquallyHigh(cell: number, other: number): boolean {
    return this.#groundOf(cell) === this.#groundOf(other);
  }

  /** The nodes of a cell at which the body can stand. */
  nodesIn(cell: number): number[] {
    const state = this.stateOf(cell);
    const lowest = state & FITS ? [cell] : [];
    if ((state & HAS_LAYERS) === 0) return lowest;
    return lowest.concat(this.#upperOf(cell).map((_, index) => this.#nodes.onLayer(cell, index + 1)));
  }

  placeOf(node: number): Place {
    const nodes = this.#nodes;
    const { layer } = nodes.pageOf(node);
    if (layer > 0) return this.#upperOf(nodes.onLayer(node, 0))[layer - 1]!.place;
    const { waypoints } = this.#nav;
    const { x, y } = waypoints.of(nodes.cellOf(node));
    const heights = this.#pages[node >> PAGE_SHIFT]?.heights;
    return heights ? { x, y, z: heights[node & INDEX_MASK]! } : { x, y };
  }

  /** Sets `out` to where a node is, seen from above. */
  locate(node: number, out: ScratchPoint): ScratchPoint {
    const nodes = this.#nodes;
    if (nodes.pageOf(node).layer === 0) return this.#nav.waypoints.locate(nodes.columnOf(node), nodes.rowOf(node), out);
    ({ x: out.x, y: out.y } = this.placeOf(node));
    return out;
  }

  /** Whether a node is still a place. An edit may have left its cell with fewer layers. */
  exists(node: number): boolean {
    return this.nodesIn(this.#nodes.onLayer(node, 0)).includes(node);
  }

  /** Whether a node is at its cell's waypoint. */
  isOnGrid(node: number): boolean {
    const { layer } = this.#nodes.pageOf(node);
    return layer === 0 || this.#upperOf(this.#nodes.onLayer(node, 0))[layer - 1]!.isOnGrid;
  }

  /** The length that is added to a way for leaving a node for the grid or the goal. */
  tollFrom(node: number): number {
    return this.isOnGrid(node) ? 0 : GAP_TOLL * this.#nav.world.map.grid.cellHeight;
  }

  /** A value that is the same for as long as a cell's places are. */
  signatureOf(cell: number): number | string {
    const state = this.stateOf(cell) & ~PLAIN;
    if ((state & HAS_LAYERS) === 0 && !this.#pages[cell >> PAGE_SHIFT]!.heights) return state;
    return JSON.stringify(this.nodesIn(cell).map((node) => this.placeOf(node)));
  }

  forget(cell: number): void {
    const page = this.#pages[cell >> PAGE_SHIFT]!;
    page.states[cell & INDEX_MASK] = 0;
    page.upper.delete(cell);
  }

  remove({ number }: Page): void {
    this.#pages[number] = undefined;
  }

  #upperOf(cell: number): readonly UpperPlace[] {
    return this.stateOf(cell) & HAS_LAYERS ? this.#pages[cell >> PAGE_SHIFT]!.upper.get(cell)! : NONE;
  }

  #groundOf(cell: number): number {
    return this.#surveyor.groundAt(this.#nodes.columnOf(cell), this.#nodes.rowOf(cell));
  }

  #survey(cell: number): number {
    const nav = this.#nav;
    const surveyor = this.#surveyor;
    const page = (this.#pages[cell >> PAGE_SHIFT] ??= {
      states: new Uint8Array(PAGE_LENGTH),
      heights: nav.hasHeight ? new Float64Array(PAGE_LENGTH) : undefined,
      upper: new Map(),
    });
    const index = cell & INDEX_MASK;
    const waypoint = nav.waypoints.of(this.#nodes.cellOf(cell));
    if (Math.max(Math.abs(waypoint.column), Math.abs(waypoint.row)) >= CELL_LIMIT - 1) {
      return (page.states[index] = SURVEYED);
    }
    if (surveyor.isInTheOpen(waypoint)) {
      if (page.heights) page.heights[index] = this.#groundOf(cell);
      return (page.states[index] = SURVEYED | FITS | PLAIN);
    }
    const floors = surveyor.floorsAt(waypoint);
    const gaps = surveyor.gapsAt(waypoint);
    let state = SURVEYED;
    if (floors.length > 0) state |= surveyor.isPlain(waypoint) ? FITS | PLAIN : FITS;
    if (page.heights) page.heights[index] = floors[0]?.z ?? 0;
    if (floors.length > 1 || gaps.length > 0) {
      const upperFloors = floors.slice(1).map((place) => ({ place, isOnGrid: true }));
      page.upper.set(cell, [...upperFloors, ...gaps.map((place) => ({ place, isOnGrid: false }))]);
      state |= HAS_LAYERS;
    }
    return (page.states[index] = state);
  }
}
