import type { Rect, TileMap } from '@tileprism/core';
import type { Lens } from '../optics/lens.js';
import type { PerspectiveLens } from '../optics/perspective-lens.js';
import { mayShow } from '../optics/sighting.js';
import { skylineOf } from '../scene/columns.js';
import type { FaceVisitor } from '../scene/face-search.js';

/** Copies of the map each way from the eye's. Only a map of a few cells, or a very long range, needs more. */
const MOST_LAPS = 8;

/** A copy of a map, so many widths and heights from the map itself. */
export interface Lap {
  readonly across: number;
  readonly down: number;
  /** Shows the map where the copy is. */
  readonly lens: Lens;
}

/** The copies of a map that are in sight, from far to near, and the area that those copies tile. */
export function lapsInSight(map: TileMap, lens: PerspectiveLens, isRepeated: boolean): { laps: Lap[]; area: Rect } {
  const home = map.grid.cellsToWorld(map.bounds);
  const original = { across: 0, down: 0, lens };
  if (!isRepeated || map.bounds.columns === 0) return { laps: [original], area: home };
  const { width, height } = home;
  const middleX = Math.floor((lens.eye.x - home.x) / width);
  const middleY = Math.floor((lens.eye.y - home.y) / height);
  const box = { ...home, bottom: map.elevation.lowest, top: skylineOf(map) + 4 * map.grid.cellHeight };
  // An actor that has left the map is in sight even when the map is not.
  const laps = [original];
  for (let down = middleY - MOST_LAPS; down <= middleY + MOST_LAPS; down++) {
    for (let across = middleX - MOST_LAPS; across <= middleX + MOST_LAPS; across++) {
      box.x = home.x + across * width;
      box.y = home.y + down * height;
      if ((across === 0 && down === 0) || !mayShow(lens, box)) continue;
      laps.push({ across, down, lens: lens.shifted(across * width, down * height) });
    }
  }
  const distanceOf = ({ lens: { eye } }: typeof original): number =>
    Math.hypot(eye.x - home.x - width / 2, eye.y - home.y - height / 2);
  const side = 2 * MOST_LAPS + 1;
  const [x, y] = [home.x + (middleX - MOST_LAPS) * width, home.y + (middleY - MOST_LAPS) * height];
  return {
    laps: laps.toSorted((a, b) => distanceOf(b) - distanceOf(a)),
    area: { x, y, width: side * width, height: side * height },
  };
}

/** Joins one visitor for each lap into one that takes the cells of the copies too. */
export function acrossLaps({ bounds }: TileMap, laps: readonly Lap[], visitors: readonly FaceVisitor[]): FaceVisitor {
  let index = 0;
  return (column, row, face) => {
    const across = Math.floor((column - bounds.column) / bounds.columns);
    const down = Math.floor((row - bounds.row) / bounds.rows);
    // A face is mostly in the lap of the one before.
    for (let tried = 0; tried < laps.length; tried++, index = (index + 1) % laps.length) {
      if (laps[index]!.across !== across || laps[index]!.down !== down) continue;
      return visitors[index]!(column - across * bounds.columns, row - down * bounds.rows, face);
    }
  };
}
