import { optionCheck } from '../checks/option-check.js';
import type { ImageLayer } from './image-layer.js';
import { BaseLayer, LAYER_SETTINGS, type LayerSettings, putInGroup } from './layer.js';
import type { ObjectLayer } from './object-layer.js';
import type { TileLayer } from './tile-layer.js';

export type Layer = TileLayer | ObjectLayer | ImageLayer;

export interface LayerGroupOptions extends Partial<LayerSettings> {
  readonly layers?: readonly (Layer | LayerGroup)[];
}

const checkOptions = /* @__PURE__ */ optionCheck<LayerGroupOptions>({ ...LAYER_SETTINGS, layers: true });

/** A folder of layers. Hiding, fading or tinting it does the same to all that it holds. */
export class LayerGroup extends BaseLayer {
  readonly kind = 'group';
  /** From the bottom to the top. */
  readonly layers: readonly (Layer | LayerGroup)[];

  constructor(options: LayerGroupOptions = {}) {
    super(checkOptions("A layer group's options", options));
    this.layers = [...(options.layers ?? [])];
    for (const layer of this.layers) putInGroup(layer, this);
  }
}

/** Every layer and group, each group before what it holds. */
export function flatten(tree: readonly (Layer | LayerGroup)[]): (Layer | LayerGroup)[] {
  return tree.flatMap((node) => (node.kind === 'group' ? [node, ...flatten(node.layers)] : [node]));
}
