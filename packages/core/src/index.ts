export * from './behaviours/index.js';
export { type ErrorCode, TileprismError } from './error.js';
export { type ImageSize, imageSizeOf } from './formats/image-size.js';
export * from './formats/index.js';
export * from './formats/sheets/index.js';
export type { ImageRef, ImageRegion, Point, Read, Rect } from './image.js';
export * from './map/index.js';
export * from './sheet/index.js';
export * from './world/index.js';
