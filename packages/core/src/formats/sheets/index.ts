export type { FrameList } from './frame-lists.js';
export { type LoadSheetOptions, loadSheet } from './load-sheet.js';
