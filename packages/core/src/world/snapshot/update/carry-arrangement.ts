import type { LayerGroup } from '../../../map/layer-group.js';
import { type Arrangement, type LayerNode, membersOf } from '../../../map/layer-tree.js';

export interface SavedPlace {
  /** `undefined` for one that the update has removed. */
  readonly node: LayerNode | undefined;
  /** The index of its group's place. */
  readonly group: number | undefined;
  readonly isMoved: boolean;
}

/**
 * Makes the game's changes again in an updated map's arrangement. A layer that the game had added or moved goes just
 * above the nearest one that was under it, in that one's group, or else to the bottom of its own group.
 * @param removed The layers that the game had removed. What the update has added to such a group goes with it.
 */
export function carryArrangement(
  first: Arrangement,
  places: readonly SavedPlace[],
  removed: ReadonlySet<LayerNode>,
): Arrangement {
  const groups = new Map(first);
  const members = new Map<LayerNode | undefined, LayerNode[]>();
  const listOf = (group: LayerGroup | undefined): LayerNode[] =>
    members.get(group) ?? members.set(group, membersOf(first, group)).get(group)!;
  const isWithin = (node: LayerNode | undefined, outer: LayerNode): boolean =>
    node !== undefined && (node === outer || isWithin(groups.get(node), outer));
  const isKept = (node: LayerNode | undefined): boolean => !node || (!removed.has(node) && isKept(groups.get(node)));

  for (const [index, { node, group, isMoved }] of places.entries()) {
    if (!node || !isMoved) continue;
    const canHold = (other: LayerNode | undefined): other is LayerNode =>
      !!other && isKept(other) && !isWithin(other, node);
    const under = places.slice(0, index).findLast((other) => other.group === group && canHold(other.node))?.node;
    const own = group === undefined ? undefined : places[group]!.node;
    const target = under ? groups.get(under) : canHold(own) && own.kind === 'group' ? own : undefined;
    if (groups.has(node)) listOf(groups.get(node)).splice(listOf(groups.get(node)).indexOf(node), 1);
    const list = listOf(target);
    // A layer whose group is gone stays in sight.
    list.splice(under ? list.indexOf(under) + 1 : group !== undefined && !target ? list.length : 0, 0, node);
    groups.set(node, target);
  }

  const arrangement = new Map<LayerNode, LayerGroup | undefined>();
  const visit = (group: LayerGroup | undefined): void => {
    for (const node of listOf(group).filter((each) => !removed.has(each))) {
      arrangement.set(node, group);
      if (node.kind === 'group') visit(node);
    }
  };
  visit(undefined);
  return arrangement;
}
