import type { Rect } from '../maths/rect.js';
import type { Grid } from './grid.js';

type Size = Pick<Rect, 'width' | 'height'>;

/** The size, in the editor's picture, of the box round a rectangle of the world. */
export function editorSizeOf(grid: Grid, { width, height }: Size): Size {
  // The editor's picture is a linear image of the world, so each side adds its own share to the extent.
  const extent = (toEditor: (x: number, y: number) => number): number =>
    Math.abs(toEditor(width, 0) - toEditor(0, 0)) + Math.abs(toEditor(0, height) - toEditor(0, 0));
  return { width: extent((x, y) => grid.worldToEditorX(x, y)), height: extent((x, y) => grid.worldToEditorY(x, y)) };
}
