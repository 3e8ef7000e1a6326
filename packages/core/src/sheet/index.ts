export type { ClipOptions } from './clip-options.js';
export { frameOf } from './clips.js';
export { type SliceOptions, sliceSheet } from './slice-sheet.js';
export type { Clip, ClipStep, Direction, Frame, SpriteSheet } from './sprite-sheet.js';
