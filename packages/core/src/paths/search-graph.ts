import type { Point } from '../maths/rect.js';
import { HAS_OTHER_LINKS, WITHIN } from './links.js';
import type { NavGraph } from './nav-graph.js';
import type { NavGrid } from './nav-grid.js';
import { INDEX_MASK, PAGE_LENGTH, PAGE_SHIFT } from './node-grid.js';

/** The direction of a link that is no step between waypoints. */
export const OFF_GRID = -1;

/** The links of one node. A list is reused, so it holds only until it is next filled. */
export class LinkList {
  count = 0;
  /** The node at each link's other end. */
  readonly nodes: number[] = [];
  readonly directions: number[] = [];
  readonly lengths: number[] = [];

  add(node: number, direction: number, length: number): void {
    this.nodes[this.count] = node;
    this.directions[this.count] = direction;
    this.lengths[this.count++] = length;
  }
}

/** A navigation graph as one search sees it: with the costs of cells, and with the actors that it avoids. */
export class SearchGraph {
  readonly nav: NavGrid;
  readonly graph: NavGraph;
  /** Whether the search is bound by the map alone. */
  readonly isUnfiltered: boolean;
  /** The length of a step in each direction. */
  readonly stepLengths: readonly number[];
  /** By page and then by cell, with 0 for those not yet asked for. */
  readonly #costs: (Float64Array | undefined)[] = [];
  readonly #nearAvoided = new Map<number, boolean>();
  readonly #links = new LinkList();

  constructor(nav: NavGrid, graph: NavGraph) {
    this.nav = nav;
    this.graph = graph;
    this.isUnfiltered = !nav.hasCosts && !nav.avoidsActors;
    this.stepLengths = graph.nodes.steps.map((step) => nav.lengthOf(step));
  }

  costOf(node: number): number {
    if (!this.nav.hasCosts) return 1;
    const costs = (this.#costs[node >> PAGE_SHIFT] ??= new Float64Array(PAGE_LENGTH));
    return (costs[node & INDEX_MASK] ||= this.nav.costOf(this.graph.nodes.cellOf(node)));
  }

  /** The links that the map allows out of a node. See `permits`. */
  linksFrom(node: number): LinkList {
    const { nodes, links } = this.graph;
    const list = this.#links;
    const { layer } = nodes.pageOf(node);
    const cell = layer === 0 ? node : nodes.onLayer(node, 0);
    const mask = links.maskOf(cell);
    list.count = 0;
    for (let direction = 0; direction < 8; direction++) {
      if (layer === 0 && mask & (1 << direction))
        list.add(nodes.neighbour(node, direction), direction, this.stepLengths[direction]!);
    }
    if ((mask & HAS_OTHER_LINKS) === 0) return list;
    for (const { fromLayer, toLayer, direction, isOnGrid, length } of links.othersOf(cell)) {
      if (fromLayer !== layer) continue;
      const next = direction === WITHIN ? cell : nodes.neighbour(cell, direction);
      list.add(nodes.onLayer(next, toLayer), isOnGrid ? direction : OFF_GRID, length);
    }
    return list;
  }

  /** The links that the map allows into a node, with the directions in which they run. */
  linksTo(node: number): LinkList {
    const { nodes, links } = this.graph;
    const list = this.#links;
    const { layer } = nodes.pageOf(node);
    const cell = layer === 0 ? node : nodes.onLayer(node, 0);
    list.count = 0;
    for (let direction = 0; direction < nodes.steps.length; direction++) {
      const from = nodes.neighbour(cell, nodes.opposite(direction));
      const mask = links.maskOf(from);
      if (layer === 0 && mask & (1 << direction)) list.add(from, direction, this.stepLengths[direction]!);
      if (mask & HAS_OTHER_LINKS) this.#addOthersTo(layer, from, direction);
    }
    if (links.maskOf(cell) & HAS_OTHER_LINKS) this.#addOthersTo(layer, cell, WITHIN);
    return list;
  }

  /** Whether costs and avoided actors leave a link open. A diagonal step needs both the cells beside it. */
  permits(from: number, to: number, direction: number): boolean {
    if (this.isUnfiltered) return true;
    const { nav } = this;
    const { nodes, places } = this.graph;
    if (this.costOf(to) === Infinity || (direction !== OFF_GRID && !this.allowsStep(from, direction))) return false;
    if (!nav.avoidsActors || !this.#isNearAvoided(from)) return true;
    const start = places.placeOf(from);
    if (!nav.fits(start) || !nav.leads(start, places.placeOf(to))) return false;
    if (direction === OFF_GRID || !nodes.steps[direction]!.diagonal) return true;
    return [-1, 1].every((turn) =>
      nav.isClear(start, nav.waypoints.of(nodes.cellOf(nodes.neighbour(from, (direction + turn) & 7)))),
    );
  }

  /** Whether a step is a straight one, or else a diagonal that is allowed and passes no cell that must be kept out of. */
  allowsStep(from: number, direction: number): boolean {
    const { nodes } = this.graph;
    if (!nodes.steps[direction]!.diagonal) return true;
    if (!this.nav.hasDiagonals || !this.nav.hasCosts) return this.nav.hasDiagonals;
    const sides =
      this.costOf(nodes.neighbour(from, direction - 1)) + this.costOf(nodes.neighbour(from, (direction + 1) & 7));
    return sides < Infinity;
  }

  isLinked(from: number, to: number): boolean {
    const links = this.linksFrom(from);
    const index = links.nodes.indexOf(to);
    return index >= 0 && index < links.count && this.permits(from, to, links.directions[index]!);
  }

  /** The node on layer 0 of the cell whose waypoint is nearest to a point. */
  cellAt({ x, y }: Point): number {
    const { column, row } = this.nav.waypoints.cellAt(x, y);
    return this.graph.nodes.at(column, row);
  }

  /** The nodes of the cell whose waypoint is nearest to a place, and those of its neighbours. */
  nodesAround(point: Point): number[] {
    const { nodes, places } = this.graph;
    const cell = this.cellAt(point);
    const found = places.nodesIn(cell);
    for (let direction = 0; direction < nodes.steps.length; direction++) {
      found.push(...places.nodesIn(nodes.neighbour(cell, direction)));
    }
    return found;
  }

  #addOthersTo(layer: number, from: number, towards: number): void {
    const { nodes, links } = this.graph;
    for (const { fromLayer, toLayer, direction, isOnGrid, length } of links.othersOf(from)) {
      if (direction !== towards || toLayer !== layer) continue;
      this.#links.add(nodes.onLayer(from, fromLayer), isOnGrid ? direction : OFF_GRID, length);
    }
  }

  #isNearAvoided(node: number): boolean {
    let isNear = this.#nearAvoided.get(node);
    if (isNear === undefined) {
      isNear = this.nav.isNearAvoided(this.graph.places.placeOf(node));
      this.#nearAvoided.set(node, isNear);
    }
    return isNear;
  }
}
