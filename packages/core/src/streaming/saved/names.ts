import { flatten } from '../../map/layer-group.js';
import type { LayerNode } from '../../map/layer-tree.js';
import type { LevelContent, WorldParts } from '../level-content.js';
import type { TileName } from '../world-tiles.js';
import type { LayerName, SavedGround } from './model.js';

/** The layers and tiles that something saved refers to. */
export interface Needs {
  readonly layers: readonly LayerName[];
  readonly tiles: readonly (TileName | number)[];
}

export function nameOfLayer(node: LayerNode, { layers }: WorldParts): LayerName {
  const merged = layers.of(node);
  if (!merged) return node.id;
  const { family, level } = merged;
  return { family, name: node.name, level, ...(node.uid !== undefined && { uid: uidOf(node) }) };
}

/** Of a family, a level's own member or else the first. */
export function findLayer(
  name: LayerName,
  content: LevelContent | undefined,
  { map, layers }: WorldParts,
): LayerNode | undefined {
  if (typeof name === 'number') return flatten(map.tree).find((node) => node.id === name && !layers.of(node));
  const { family, uid } = name;
  const renamed = uid === undefined ? undefined : [...layers.all].find(({ node }) => uidOf(node) === uid);
  const present = renamed?.family ?? family;
  return content?.layerOf(present) ?? layers.firstOf(present)?.node;
}

export function needsOf({ edits }: SavedGround): Needs {
  return {
    layers: edits.map(({ layer }) => layer),
    tiles: edits.flatMap(({ tiles }) => tiles.map(({ tile }) => tile)),
  };
}

/** The ids of the levels that have those of these layers and tiles which the map still lacks. */
export function lendersOf({ layers, tiles }: Needs, parts: WorldParts): string[] {
  return [
    ...layers.filter((layer) => typeof layer !== 'number').filter((layer) => !findLayer(layer, undefined, parts)),
    ...tiles.filter((tile) => typeof tile !== 'number').filter((tile) => parts.tiles.find(tile, false) === undefined),
  ].map(({ level }) => level);
}

function uidOf({ uid, class: className }: LayerNode): string {
  return `${uid} ${className}`;
}
