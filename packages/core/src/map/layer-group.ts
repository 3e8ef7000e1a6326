import { optionCheck } from '../checks/option-check.js';
import type { ImageLayer } from './image-layer.js';
import { BaseLayer, LAYER_SETTINGS, type LayerSettings, putInGroup } from './layer.js';
import type { ObjectLayer } from './object-layer.js';
import type { TileLayer } from './tile-layer.js';

/**
 * A layer of any kind but a group. Tell them apart by `kind`.
 *
 * @remarks An LDtk level gives these layers, with their names, opacity, visibility, offset and parallax:
 *
 * | In LDtk                | In `map.layers`, from the bottom up     | `class`                |
 * | ---------------------- | --------------------------------------- | ---------------------- |
 * | Background image       | An image layer named `Background image` |                        |
 * | Tiles                  | A tile layer                            | `Tiles`                |
 * | Auto-layer             | A tile layer                            | `AutoLayer`            |
 * | IntGrid                | A tile layer of values                  | `IntGrid`              |
 * | IntGrid with a tileset | The values, hidden, and then the tiles  | `IntGrid`, `AutoLayer` |
 * | Entities               | An object layer                         | `Entities`             |
 *
 * Where two share a name, `map.layer(name)` gives the lower: the values. Values are drawn as coloured squares unless
 * they are marks. Auto tiles are those that the editor saved, until {@link paintTerrain} runs the rules again.
 *
 * A map has one grid. Its cell is the largest that divides the grid sizes of all IntGrid layers or, without any, the
 * smallest grid of a tile layer. A level that is not a whole number of cells is rounded up. On another grid:
 *
 * - Each value of a coarser IntGrid fills several cells.
 * - Finer tiles become {@link StackedTile | stacks}. A cell is solid if any of its tiles is.
 * - Coarser tiles are oversize, each in the bottom-left cell of those that it covers. If they are solid, one-way,
 *   ladders or sensors, a hidden layer of the same name and the class `Footprints` lies just above, with their ids in
 *   all the cells that they cover. To remove such a tile, clear both layers.
 */
export type Layer = TileLayer | ObjectLayer | ImageLayer;

/** What a {@link LayerGroup} is made with. */
export interface LayerGroupOptions extends Partial<LayerSettings> {
  /** What it holds, from the bottom to the top. */
  readonly layers?: readonly (Layer | LayerGroup)[];
}

const checkOptions = /* @__PURE__ */ optionCheck<LayerGroupOptions>({ ...LAYER_SETTINGS, layers: true });

/** A folder of layers. Hiding, fading or tinting it does the same to all that it holds. */
export class LayerGroup extends BaseLayer {
  /** Tells it from a layer. */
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
