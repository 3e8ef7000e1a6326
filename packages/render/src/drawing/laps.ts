import type { Rect, TileMap } from '@tileprism/core';
import type { PerspectiveLens } from '../optics/perspective-lens.js';
import { mayShow } from '../optics/sighting.js';
import { skylineOf } from '../scene/columns.js';

/** Copies of the map each way from the eye's. Only a map of a few cells, or a very long range, needs more. */
const MOST_LAPS = 8;

/** The lenses that show each copy of a map that is in sight, from far to near, and the area that those copies tile. */
export function lapsInSight(
  map: TileMap,
  lens: PerspectiveLens,
  isRepeated: boolean,
): { laps: PerspectiveLens[]; area: Rect } {
  const home = map.grid.cellsToWorld(map.bounds);
  if (!isRepeated || map.bounds.columns === 0) return { laps: [lens], area: home };
  const { width, height } = home;
  const middleX = Math.floor((lens.eye.x - home.x) / width);
  const middleY = Math.floor((lens.eye.y - home.y) / height);
  const box = { ...home, bottom: map.elevation.lowest, top: skylineOf(map) + 4 * map.grid.cellHeight };
  const laps: PerspectiveLens[] = [];
  for (let down = middleY - MOST_LAPS; down <= middleY + MOST_LAPS; down++) {
    for (let across = middleX - MOST_LAPS; across <= middleX + MOST_LAPS; across++) {
      box.x = home.x + across * width;
      box.y = home.y + down * height;
      if (mayShow(lens, box)) laps.push(lens.shifted(across * width, down * height));
    }
  }
  const distanceOf = ({ eye }: PerspectiveLens): number =>
    Math.hypot(eye.x - home.x - width / 2, eye.y - home.y - height / 2);
  const side = 2 * MOST_LAPS + 1;
  const [x, y] = [home.x + (middleX - MOST_LAPS) * width, home.y + (middleY - MOST_LAPS) * height];
  return {
    laps: laps.toSorted((a, b) => distanceOf(b) - distanceOf(a)),
    area: { x, y, width: side * width, height: side * height },
  };
}
