import type { TileMap } from '@tileprism/core';
import { ARMS, type Panel, type Structure, armsOfPanel, doorRunsSouth, geometryOf } from '@tileprism/core/internal';
import { ladderSprites } from './ladder-sprites.js';
import { Sprite } from './sprite.js';

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_HEIGHT: boolean | undefined;

/** The sprites of a panel, a door or a ladder in a raised view. Any other tile stands there as its picture. */
export function raiseTile(
  map: TileMap,
  column: number,
  row: number,
  { panel, ladder }: Structure,
): Sprite[] | undefined {
  if (panel) return panelSprites(map, column, row, panel);
  if (typeof TILEPRISM_HEIGHT !== 'undefined' && !TILEPRISM_HEIGHT) return undefined;
  return ladder && ladderSprites(map, column, row, ladder);
}

/** A door is one sprite. A panel is one for each half of its cell that it crosses, as halves sort better than wholes. */
function panelSprites(map: TileMap, column: number, row: number, { bottom, top, isDoor }: Panel): Sprite[] {
  const tall = top - bottom;
  const geometry = geometryOf(map);
  const { cellWidth, cellHeight } = map.grid;
  const half = (runsSouth: boolean, from: number): Sprite => {
    const sprite = new Sprite();
    sprite.isPanel = true;
    sprite.x = (column + (runsSouth ? 0.5 : from + 0.25)) * cellWidth;
    sprite.y = (row + (runsSouth ? from + 0.25 : 0.5)) * cellHeight;
    sprite.width = runsSouth ? 0 : cellWidth / 2;
    sprite.height = runsSouth ? cellHeight / 2 : 0;
    sprite.crop.left = from;
    sprite.crop.right = from + 0.5;
    sprite.billboard.y = -tall;
    sprite.billboard.height = tall;
    return sprite;
  };
  if (isDoor) {
    // `slideDoor` gives it its place and its left edge.
    const slidesNorth = doorRunsSouth(geometry, column, row, bottom);
    return [Object.assign(half(slidesNorth, 0.5), { door: { column, row, slidesNorth, width: 0, height: tall } })];
  }
  const arms = armsOfPanel(geometry, column, row, bottom);
  return [ARMS.west, ARMS.east, ARMS.north, ARMS.south].flatMap((arm, index) =>
    arms & arm ? half(index >= 2, (index & 1) / 2) : [],
  );
}
