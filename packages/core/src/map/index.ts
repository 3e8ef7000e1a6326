export type { CellRect } from './cell-rect.js';
export type { GridOptions } from './create-grid.js';
export type { Elevation, ElevationListener, HeightPatch } from './elevation.js';
export { Flip } from './flips.js';
export type { Cell, Grid, Orientation, Stagger } from './grid.js';
export type { ArtView, Corrections, Guess, GuessedTraits, PopUpCorrections } from './guess.js';
export { ImageLayer, type ImageLayerOptions } from './image-layer.js';
export { type Layer, LayerGroup, type LayerGroupOptions } from './layer-group.js';
export type { LayerPlace } from './layer-tree.js';
export type { BaseLayer, BlendMode, InheritedSettings, LayerSettings } from './layer.js';
export type { Level } from './level.js';
export type { Light, StatedLight } from './light.js';
export {
  type MapObject,
  ObjectLayer,
  type ObjectLayerOptions,
  type ObjectShape,
  type TextStyle,
  type TilePiece,
} from './object-layer.js';
export type { ObjectChanges, ObjectOptions } from './object-options.js';
export { type Colour, type Properties, type PropertyType, type PropertyValue, propertyType } from './properties.js';
export type { LegendEntry, RowsOptions } from './rows.js';
export type { StackedTile, StackedTileOptions } from './stack.js';
export { type CellPatch, TileLayer, type TileLayerOptions } from './tile-layer.js';
export type { RenderOrder, TileMapOptions } from './tile-map-options.js';
export { type EditListener, TileMap } from './tile-map.js';
export type { Tile, TileFrame, TileSheet, Tileset } from './tileset.js';
export type { CompassPoint } from './compass.js';
export { type Form, POP_UP_KINDS, type PopUpKind, type StatedTraits, type Traits } from './traits.js';
export type { WangColour, WangSet } from './wang-set.js';
