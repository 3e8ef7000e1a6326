export {
  type Brush,
  type FlattenBrush,
  type TileBrush,
  flattenGround,
  lowerGround,
  paintTiles,
  raiseGround,
  smoothGround,
} from './brushes.js';
export { EditHistory, type EditHistoryOptions } from './edit-history.js';
export { type HeightImage, type HeightImageOptions, importElevation } from './height-image.js';
