export type { ClipOptions } from './clip-options.js';
export { frameOf } from './clips.js';
export type { MirrorOptions } from './mirror.js';
export { type SliceOptions, sliceSheet } from './slice-sheet.js';
export type { Clip, ClipStep, Direction, Frame, FrameLayer, SpriteSheet } from './sprite-sheet.js';
