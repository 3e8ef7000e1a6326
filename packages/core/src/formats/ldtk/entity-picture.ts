import type { Point, Rect } from '../../maths/rect.js';

/** Which part of its art an entity shows, and where. */
export interface EntityPicture {
  readonly art: Rect;
  readonly rect: Rect;
}

/** Whether the editor draws the art as several pieces. */
export function needsPieces(mode: string, art: Rect, box: Rect): boolean {
  if (mode === 'Repeat') return box.width > art.width || box.height > art.height;
  return mode === 'NineSlice' && (box.width !== art.width || box.height !== art.height);
}

/** Lays art on an entity's box by one of LDtk's tile render modes. */
export function layOutPicture(mode: string, art: Rect, box: Rect, pivot: Point): EntityPicture {
  const scales = [box.width / art.width, box.height / art.height];
  const uncropped = (scale: number): EntityPicture => ({
    art,
    rect: resize(box, art.width * scale, art.height * scale, pivot),
  });
  const cropped = (scale: number, about: Point): EntityPicture => {
    const width = Math.min(box.width, art.width * scale);
    const height = Math.min(box.height, art.height * scale);
    return {
      art: inWholePixels(resize(art, width / scale, height / scale, about)),
      rect: resize(box, width, height, about),
    };
  };

  switch (mode) {
    case 'FitInside':
      return uncropped(Math.min(...scales));
    case 'FullSizeUncropped':
      return uncropped(1);
    case 'Cover':
      return cropped(Math.max(...scales), pivot);
    case 'FullSizeCropped':
      return cropped(1, pivot);
    case 'Repeat':
      return needsPieces(mode, art, box) ? { art, rect: box } : cropped(1, { x: 0, y: 0 });
    default:
      return { art, rect: box };
  }
}

/** Changes a rectangle's size while its pivot stays still. */
function resize(rect: Rect, width: number, height: number, pivot: Point): Rect {
  return { x: rect.x + (rect.width - width) * pivot.x, y: rect.y + (rect.height - height) * pivot.y, width, height };
}

function inWholePixels({ x, y, width, height }: Rect): Rect {
  return {
    x: Math.floor(x),
    y: Math.floor(y),
    width: Math.max(1, Math.round(width)),
    height: Math.max(1, Math.round(height)),
  };
}
