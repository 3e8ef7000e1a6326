import type { Place } from '../world/place.js';
import { placeOf } from '../world/queries.js';
import type { World } from '../world/world.js';
import { DistanceField } from './distance-field.js';
import { EPSILON } from './endpoints.js';
import { goalsFor } from './goals.js';
import { NavGrid } from './nav-grid.js';
import { NodeTable } from './node-table.js';
import { PathCache } from './path-cache.js';
import type { StepOptions } from './path-options.js';
import { SearchGraph } from './search-graph.js';
import { exitsTo } from './terminals.js';
import type { Traveller } from './traveller.js';
import { squaredDistance } from './waypoints.js';
import { moveToNearestCopy } from './wrapping.js';

/** Of two nodes on one straight way, this makes the further one the better. */
const TIE_BREAK = 1 - 1e-6;

/** The next straight part of a way. */
export interface Leg {
  readonly end: Place;
  /** The cost of the way on from `end` to the goal's cell. */
  readonly beyond: number;
  /** The same from the leg's start. */
  readonly total: number;
  /** Whether `end` is the goal. */
  readonly isLast: boolean;
}

/** A node from which the body can go straight to a place at which its way ends. */
interface Exit {
  readonly node: number;
  readonly end: Place;
}

/** All that a flow has worked out for one state of the map and one position of its goal. */
interface Plan {
  readonly cache: PathCache;
  readonly mapRevision: number;
  readonly target: Place;
  readonly exits: readonly Exit[];
  readonly field: DistanceField;
}

/** Leads one kind of body from anywhere to one goal. Its answers depend only on the map and on where the goal is now. */
export class Flow {
  readonly goal: Place;
  readonly traveller: Traveller;
  readonly #world: World;
  readonly #cost: StepOptions['cost'];
  readonly #table = new NodeTable();
  #plan: Plan | undefined;

  /** @param goal It is read again for each answer, so an actor is followed. */
  constructor(world: World, goal: Place, traveller: Traveller, cost: StepOptions['cost']) {
    this.goal = goal;
    this.traveller = traveller;
    this.#world = world;
    this.#cost = cost;
  }

  forget(): void {
    this.#plan = undefined;
  }

  /** Where a body whose middle is at `from` should go next, unless it has no way. */
  legFrom(from: Place): Leg | undefined {
    try {
      return this.#bestLeg(from, (this.#plan = this.#currentPlan()));
    } catch (error) {
      // A `cost` that throws leaves the search half way through a step.
      this.forget();
      throw error;
    }
  }

  #bestLeg(from: Place, { exits, field }: Plan): Leg | undefined {
    const { nav, graph } = field.search;
    const last = exits.find(
      ({ node, end }) => nav.isInDirectReach(from, end) || this.#isAt(from, graph.places.placeOf(node), nav),
    );
    if (last) return { end: moveToNearestCopy(this.#world, { ...last.end }, from), beyond: 0, total: 0, isLast: true };

    // The best leg is the one to the nearby node from which the whole way is cheapest. The first node with any way
    // bounds how far the search must go to tell that.
    const options = this.#optionsFrom(field.search, from).toSorted((a, b) => a.cost - b.cost);
    const first = options.find(({ node, end }) => nav.leads(from, end) && field.totalOf(node) < Infinity);
    if (!first) return undefined;
    const most = field.totalOf(first.node) + first.cost + EPSILON;
    return options
      .map(({ node, end, cost }) => {
        const beyond = field.totalWithin(node, most);
        return { end, beyond, total: cost + beyond, isLast: false };
      })
      .filter(({ end, beyond }) => beyond < Infinity && squaredDistance(from, end) > EPSILON * EPSILON)
      .toSorted((a, b) => rankOf(a) - rankOf(b))
      .find(({ end }) => end === first.end || nav.leads(from, end));
  }

  #isAt(from: Place, place: Place, nav: NavGrid): boolean {
    return nav.distance(from, place) <= EPSILON && nav.leads(from, place);
  }

  /** The nodes round a place that costs and `diagonals` allow a move to, with the cost of that move. */
  #optionsFrom(search: SearchGraph, from: Place): { node: number; end: Place; cost: number }[] {
    const { nodes, places } = search.graph;
    const own = search.cellAt(from);
    const options = [];
    for (let direction = -1; direction < nodes.steps.length; direction++) {
      const cell = direction < 0 ? own : nodes.neighbour(own, direction);
      // The body is in its own cell already, and may leave it whatever that costs.
      const rate = direction < 0 ? 1 : search.costOf(cell);
      const isStepAllowed = direction < 0 || search.allowsStep(own, direction);
      for (const node of rate < Infinity ? places.nodesIn(cell) : []) {
        if (!isStepAllowed && places.isOnGrid(node)) continue;
        const end = moveToNearestCopy(this.#world, { ...places.placeOf(node) }, from);
        options.push({ node, end, cost: Math.sqrt(squaredDistance(from, end)) * rate });
      }
    }
    return options;
  }

  #currentPlan(): Plan {
    const world = this.#world;
    const old = this.#plan?.cache.sync() ? this.#plan : undefined;
    const cache = old?.cache ?? PathCache.of(world, this.traveller);
    const { mapRevision } = cache.graph;
    const target = placeOf('goal', this.goal, world.gravityZ > 0);
    if (this.traveller.hovers) target.z = this.traveller.hoversAt;
    const isStill = old?.target.x === target.x && old.target.y === target.y && old.target.z === target.z;
    if (isStill && old.mapRevision === mapRevision) return old;

    const kept = old?.field.catchUp() ? old.field : undefined;
    const search = kept?.search ?? new SearchGraph(new NavGrid(world, this.traveller, this.#cost), cache.graph);
    const exits = goalsFor(search.nav, this.goal, target, target).flatMap((end) => fewestExitsTo(search, end));
    const goals = exits.map(({ node }) => node);
    const isSame = kept?.goals.length === goals.length && goals.every((node, index) => node === kept.goals[index]);
    const field = isSame ? kept : new DistanceField(search, cache.enclosures, goals, this.#table);
    return { cache, mapRevision, target, exits, field };
  }
}

function rankOf({ total, beyond }: Leg): number {
  return beyond + (total - beyond) * TIE_BREAK;
}

/**
 * The nearest exit to a place, and any others that do not lead to that one. That is nearly always one node, so a goal
 * that moves needs a new search only when it enters another cell.
 */
function fewestExitsTo(search: SearchGraph, end: Place): Exit[] {
  const { nav, graph } = search;
  const distanceOf = (node: number): number => nav.distance(graph.places.placeOf(node), end);
  const exits = exitsTo(search, end)
    .filter((node) => search.costOf(node) < Infinity)
    .toSorted((a, b) => distanceOf(a) - distanceOf(b));
  return exits.filter((node, index) => index === 0 || !search.isLinked(node, exits[0]!)).map((node) => ({ node, end }));
}
