import type { AutoLayer } from '../../map/auto-rules.js';

/** How far the effects of a layer's rules go, in its own cells. */
export interface Reach {
  /** From a cell to the farthest that its patterns look at. */
  readonly radius: number;
  /** From a cell that matches to the farthest that holds one of its tiles, or a tile that one of those overlaps. */
  readonly across: number;
  readonly down: number;
}

const reaches = /* @__PURE__ */ new WeakMap<AutoLayer, Reach>();

export function reachOf(layer: AutoLayer): Reach {
  let reach = reaches.get(layer);
  if (!reach) {
    const radius = layer.rules.reduce((most, { size }) => Math.max(most, size >> 1), 0);
    reaches.set(layer, (reach = { radius, across: spreadOf(layer, 'x'), down: spreadOf(layer, 'y') }));
  }
  return reach;
}

function spreadOf({ rules, layout: { gridSize, tileSize, pivot } }: AutoLayer, axis: 'x' | 'y'): number {
  let farthest = 0;
  for (const { stamps, leastOffset, mostOffset } of rules) {
    for (const tile of stamps.flatMap(({ tiles }) => tiles)) {
      farthest = Math.max(farthest, Math.abs(tile[axis] + leastOffset[axis]), Math.abs(tile[axis] + mostOffset[axis]));
    }
  }
  // A picture may stick out of the cell that holds it, and so may the one that it overlaps.
  const overhang = Math.abs(pivot[axis]) * gridSize + Math.max(tileSize - gridSize, 0);
  const isOffGrid = farthest > 0 || overhang > 0;
  return isOffGrid ? Math.ceil((farthest + 2 * overhang) / gridSize) + 1 : 0;
}
