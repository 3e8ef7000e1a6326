import type { Rect } from '@tileprism/core';
import { areaOf } from '../../layers/cells.js';
import { clip, createRect } from '../../maths/rect.js';
import type { Frame } from '../../scene/frame.js';

export interface CopyVisitor {
  /** @param area The part of the map itself that the copy puts there. The camera is shifted to the copy. */
  visitCopy(frame: Frame, area: Rect): void;
}

const covered = createRect();
const part = createRect();

/** Visits the map, or each copy of a map that repeats, that lies under an area of the world. */
export function forEachCopyUnder(frame: Frame, area: Rect, visitor: CopyVisitor): void {
  const { repeats, copies } = frame.scene!;
  const home = areaOf(frame.map);
  if (!repeats || home.width === 0) return visitor.visitCopy(frame, area);
  clip(area, copies.area, covered);
  part.width = area.width;
  part.height = area.height;
  for (
    let down = Math.floor((covered.y - home.y) / home.height);
    home.y + down * home.height < covered.y + covered.height;
    down++
  ) {
    for (
      let across = Math.floor((covered.x - home.x) / home.width);
      home.x + across * home.width < covered.x + covered.width;
      across++
    ) {
      frame.camera.shiftWorld(across * home.width, down * home.height);
      part.x = area.x - across * home.width;
      part.y = area.y - down * home.height;
      visitor.visitCopy(frame, part);
    }
  }
  frame.camera.shiftWorld(0, 0);
}
