import type { TileMap } from '@tileprism/core';
import type { WorldView } from '@tileprism/render';
import { Graphics, Rectangle } from 'pixi.js';

const COLOUR = 0x1c1426;

/**
 * Carries the ground on beside and under the map in the flat view. The map's edges scroll in from under the panels
 * there, and would have the sky's colour beyond them.
 */
export function addBedrock(view: WorldView): void {
  const { map } = view.world;
  const area = map.grid.cellsToWorld(map.bounds);
  const [westLevel, eastLevel] = [groundLevel(map, 0), groundLevel(map, map.columns - 1)];
  const bedrock = view.addChild(new Graphics({ eventMode: 'none' }));
  bedrock.onRender = () => {
    bedrock.clear();
    if (view.projection.name !== 'flat') return;
    const west = view.toScreen({ x: 0, y: westLevel });
    const east = view.toScreen({ x: area.width, y: eastLevel });
    const bottom = view.toScreen({ x: 0, y: area.height });
    if (!west || !east || !bottom) return;
    const { width, height } = view.screen;
    const fill = (left: number, top: number, right: number): void => {
      // A view does not clip its children.
      const part = new Rectangle(left, top, right - left, height - top).fit(new Rectangle(0, 0, width, height));
      if (!part.isEmpty()) bedrock.rect(part.x, part.y, part.width, part.height).fill(COLOUR);
    };
    fill(0, west.y, west.x);
    fill(east.x, east.y, width);
    fill(0, bottom.y, width);
  };
}

/** The y of the top of a column's first solid cell. */
function groundLevel(map: TileMap, column: number): number {
  let row = 0;
  while (row < map.rows && !map.traitsAt(column, row).solid) row++;
  return row * map.grid.cellHeight;
}
