import { type OptionCheck, optionCheck } from '../checks/option-check.js';
import type { Point } from '../maths/rect.js';
import type { GridOptions } from './create-grid.js';
import type { EditorSettings } from './editor-settings.js';
import type { HeightPatch } from './elevation.js';
import type { Read } from './image.js';
import type { Layer, LayerGroup } from './layer-group.js';
import type { Level } from './level.js';
import type { Colour, Properties } from './properties.js';
import type { TileMap } from './tile-map.js';
import type { Tileset } from './tileset.js';
import type { Interpretation } from './trait-sources.js';

/** The order in which the tiles of an orthogonal or oblique map are drawn, which shows where they overlap. */
export type RenderOrder = 'right-down' | 'right-up' | 'left-down' | 'left-up';

/** What a {@link TileMap} is made with. An option that has no note here is the map's property of that name. */
export interface TileMapOptions extends GridOptions {
  /** The map's width in cells. */
  readonly columns: number;
  readonly url?: string;
  readonly class?: string;
  readonly level?: Level;
  readonly renderOrder?: RenderOrder;
  readonly infinite?: boolean;
  readonly background?: Colour;
  readonly parallaxOrigin?: Point;
  readonly tilesets?: readonly Tileset[];
  /** The layers and groups that are in no group, from the bottom to the top. */
  readonly layers?: readonly (Layer | LayerGroup)[];
  /** The first heights, which win over those of the `elevation` trait. They are copied. */
  readonly elevation?: readonly HeightPatch[];
  readonly properties?: Properties;
  readonly warnings?: readonly string[];
  readonly read?: Read;
  /** @internal */
  readonly editorSettings?: EditorSettings;
  /** @internal Makes the guesses. It gets the map as soon as that has its grid, layers and tiles. */
  readonly interpret?: (map: TileMap) => Interpretation;
}

export const checkMapOptions: OptionCheck = /* @__PURE__ */ optionCheck<TileMapOptions>(
  {
    columns: true,
    rows: true,
    tileWidth: true,
    tileHeight: true,
    orientation: true,
    stagger: true,
    skew: true,
    url: true,
    class: true,
    level: true,
    renderOrder: true,
    infinite: true,
    background: true,
    parallaxOrigin: true,
    tilesets: true,
    layers: true,
    elevation: true,
    properties: true,
    warnings: true,
    read: true,
    editorSettings: true,
    interpret: true,
  },
  ['column', 'row'],
);
