export type { FrameList } from './frame-lists.js';
export { type LoadSheetOptions, type SheetSource, loadSheet } from './load-sheet.js';
