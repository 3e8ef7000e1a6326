import { refuse } from '../checks/arguments.js';
import { optionCheck } from '../checks/option-check.js';
import { type Layer, type LayerGroup, flatten } from './layer-group.js';

/** Where a layer or a group goes. Give one of the three, or none for the top of the map. */
export interface LayerPlace {
  /** Just above this one, in the same group. */
  readonly above?: Layer | LayerGroup;
  /** Just below this one, in the same group. */
  readonly below?: Layer | LayerGroup;
  /** At the top of this group. */
  readonly group?: LayerGroup;
}

export type LayerNode = Layer | LayerGroup;

/** Every layer and group with the group that holds it: from the bottom up, and each group before what it holds. */
export type Arrangement = ReadonlyMap<LayerNode, LayerGroup | undefined>;

const checkPlace = /* @__PURE__ */ optionCheck<LayerPlace>({ above: true, below: true, group: true });

export function arrangementOf(tree: readonly LayerNode[]): Arrangement {
  const nodes = flatten(tree);
  const arrangement = new Map<LayerNode, LayerGroup | undefined>(nodes.map((node) => [node, undefined]));
  for (const group of nodes) if (group.kind === 'group') for (const node of group.layers) arrangement.set(node, group);
  return arrangement;
}

/** What a group holds, or without one, what is in no group. */
export function membersOf(arrangement: Arrangement, group: LayerGroup | undefined): LayerNode[] {
  return [...arrangement.keys()].filter((node) => arrangement.get(node) === group);
}

/** Whether a node is `outer`, or is inside it. */
function isWithin(arrangement: Arrangement, node: LayerNode | undefined, outer: LayerNode): boolean {
  return node !== undefined && (node === outer || isWithin(arrangement, arrangement.get(node), outer));
}

/** An arrangement less a node and all that it holds. */
export function without(arrangement: Arrangement, outer: LayerNode): Arrangement {
  return new Map([...arrangement].filter(([node]) => !isWithin(arrangement, node, outer)));
}

/**
 * An arrangement with a node in a new place.
 * @param contents The node and what goes with it, by default all that it holds now.
 */
export function withNodeAt(
  arrangement: Arrangement,
  node: LayerNode,
  place: LayerPlace,
  contents = arrangementOf([node]),
): Arrangement {
  const { above, below, group } = checkPlace("A layer's place", place);
  const given = Object.entries({ above, below, group }).filter(([, value]) => value !== undefined);
  if (given.length > 1) refuse("A layer's place", 'only one of above, below and group', place);
  const rest = without(arrangement, node);
  const [name, neighbour] = given[0] ?? [];
  if (name && !rest.has(neighbour!)) refuse(name, 'a layer or group of the map, outside the one that moves', neighbour);
  if (group && group.kind !== 'group') refuse('group', 'a LayerGroup', group);

  const entries = [...rest];
  const index = below
    ? entries.findIndex(([other]) => other === below)
    : entries.findLastIndex(([other]) => !neighbour || isWithin(rest, other, neighbour)) + 1;
  const moved = new Map(contents).set(node, group ?? (neighbour && rest.get(neighbour)));
  return new Map([...entries.slice(0, index), ...moved, ...entries.slice(index)]);
}

/** The place in `now` that is most like a node's place in `first`: by the nearest neighbour that is still there. */
export function placeLike(first: Arrangement, now: Arrangement, node: LayerNode): LayerPlace {
  const group = first.get(node);
  const siblings = membersOf(first, group);
  const index = siblings.indexOf(node);
  const isStillThere = (other: LayerNode): boolean => now.has(other) && now.get(other) === group;
  const above = siblings.slice(0, index).findLast(isStillThere);
  const below = siblings.slice(index + 1).find(isStillThere);
  if (above) return { above };
  return below ? { below } : { group: group && now.has(group) ? group : undefined };
}

/** How many groups lie round the deepest node. */
export function depthOf(arrangement: Arrangement): number {
  const depths = new Map<LayerNode | undefined, number>([[undefined, -1]]);
  for (const [node, group] of arrangement) depths.set(node, depths.get(group)! + 1);
  return [...depths.values()].reduce((a, b) => Math.max(a, b));
}

/** The nodes of `now` that must be put in place to make it from `first`. What a group holds goes with it. */
export function movedNodes(first: Arrangement, now: Arrangement): Set<LayerNode> {
  if (first === now) return new Set();
  const isInSameGroup = (node: LayerNode): boolean =>
    first.has(node) && now.has(node) && first.get(node) === now.get(node);
  const shuffled = [...new Set(now.values())].flatMap((group) =>
    reordered(membersOf(first, group).filter(isInSameGroup), membersOf(now, group).filter(isInSameGroup)),
  );
  return new Set([...[...now.keys()].filter((node) => !isInSameGroup(node)), ...shuffled]);
}

/** The nodes that are in both arrangements, inside the same groups, and so inherit the same. In the first one's order. */
export function stayingNodes(first: Arrangement, second: Arrangement): Set<LayerNode> {
  const staying = new Set<LayerNode>();
  for (const [node, group] of first) {
    if (second.has(node) && second.get(node) === group && (!group || staying.has(group))) staying.add(node);
  }
  return staying;
}

/** Of two orders of the same items, some items without which the orders agree. If one has moved, it is that one. */
export function reordered<Item>(before: readonly Item[], after: readonly Item[]): Item[] {
  const ranks = new Map(before.map((item, rank) => [item, rank]));
  const outOfOrder = (items: readonly Item[], sign: number): Item[] => {
    let reached = -Infinity;
    return items.filter((item) => (reached = Math.max(reached, sign * ranks.get(item)!)) > sign * ranks.get(item)!);
  };
  const [raised, lowered] = [outOfOrder(after, 1), outOfOrder(after.toReversed(), -1)];
  return raised.length <= lowered.length ? raised : lowered;
}
