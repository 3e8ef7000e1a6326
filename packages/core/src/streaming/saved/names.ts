import type { LayerNode } from '../../map/layer-tree.js';
import type { LevelContent, WorldParts } from '../level-content.js';
import type { MergedLayer } from '../world-layers.js';
import type { TileName } from '../world-tiles.js';
import type { LayerName, SavedGround } from './model.js';

/** The layers and tiles that something saved refers to. */
export interface Needs {
  readonly layers: readonly LayerName[];
  readonly tiles: readonly (TileName | number)[];
}

export function nameOfLayer({ node, family, level }: MergedLayer): LayerName {
  return { family, name: node.name, level, ...(node.uid !== undefined && { uid: uidOf(node) }) };
}

/** A level's own member of the family, or else the first. */
export function findLayer(
  { family, uid }: LayerName,
  content: LevelContent | undefined,
  { layers }: WorldParts,
): LayerNode | undefined {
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
    ...layers.filter((layer) => !findLayer(layer, undefined, parts)),
    ...tiles.filter((tile) => typeof tile !== 'number').filter((tile) => parts.tiles.find(tile, false) === undefined),
  ].map(({ level }) => level);
}

function uidOf({ uid, class: className }: LayerNode): string {
  return `${uid} ${className}`;
}
