// Where a way joins the navigation graph, and where it leaves it.

import type { Place } from '../world/place.js';
import { EPSILON, entryWaypoints, waypointsAhead } from './endpoints.js';
import { isSameFloor } from './nav-grid.js';
import type { SearchGraph } from './search-graph.js';
import type { Waypoint } from './waypoints.js';
import { moveToNearestCopy } from './wrapping.js';

/** The nodes to which the body can go straight from a place at which it fits. */
export function entriesFrom(search: SearchGraph, start: Place): number[] {
  const { nav, graph } = search;
  const inGaps = nodesInGaps(search, start).filter((node) => nav.leads(start, graph.places.placeOf(node)));
  if (!nav.hasHeight) {
    const waypoints = entryWaypoints(nav, start, (waypoint) => nav.isClear(start, waypoint));
    return [...waypoints.flatMap((waypoint) => nodeAt(search, waypoint)), ...inGaps];
  }
  const arrivalAt = (waypoint: Waypoint): number[] => {
    const z = nav.walk(start, waypoint);
    return z === undefined ? [] : nodeAt(search, { ...waypoint, z });
  };
  const ahead = waypointsAhead(nav, start);
  return [...(arrivalAt(ahead[0]!).length > 0 ? ahead : nav.waypoints.around(start)).flatMap(arrivalAt), ...inGaps];
}

/** The nodes from which the body can go straight to a place at which it fits. */
export function exitsTo(search: SearchGraph, goal: Place): number[] {
  const { nav, graph } = search;
  const leadsThere = (node: number): boolean => nav.leads(graph.places.placeOf(node), goal);
  if (!nav.hasHeight) {
    const waypoints = entryWaypoints(nav, goal, (waypoint) => nav.isClear(waypoint, goal));
    return [
      ...waypoints.flatMap((waypoint) => nodeAt(search, waypoint)),
      ...nodesInGaps(search, goal).filter(leadsThere),
    ];
  }
  const { cellWidth, cellHeight } = nav.world.map.grid;
  return search.nodesAround(goal).filter((node) => {
    const { x, y } = moveToNearestCopy(nav.world, { ...graph.places.placeOf(node) }, goal);
    const isNear = Math.abs(x - goal.x) < cellWidth - EPSILON && Math.abs(y - goal.y) < cellHeight - EPSILON;
    return (isNear || !graph.places.isOnGrid(node)) && leadsThere(node);
  });
}

/** The node at a waypoint, on the floor that it names if the world has height. */
function nodeAt({ graph }: SearchGraph, waypoint: Waypoint & Place): number[] {
  const { nodes, places } = graph;
  return places
    .nodesIn(nodes.at(waypoint.column, waypoint.row))
    .filter((node) => places.isOnGrid(node) && isSameFloor(places.placeOf(node), waypoint));
}

function nodesInGaps(search: SearchGraph, place: Place): number[] {
  return search.nodesAround(place).filter((node) => !search.graph.places.isOnGrid(node));
}
