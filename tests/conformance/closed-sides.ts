// Checks the cells that a game closes on single sides, by listing the open ones in `enter_from` and `exit_from`.
import { type Cell, type TileMap, World } from '@tileprism/core';
import type { Finding } from './manifest.js';

/** A way to go, and the side by which that enters the next cell. */
const STEPS = [
  { way: 'up', side: 'down', x: 0, y: -1 },
  { way: 'down', side: 'up', x: 0, y: 1 },
  { way: 'left', side: 'right', x: -1, y: 0 },
  { way: 'right', side: 'left', x: 1, y: 0 },
];

/** Tries each step between open cells of which either has such a list. A map with none gives no finding. */
export function checkClosedSides(map: TileMap, subject: string): Finding[] {
  const world = new World(map);
  const { tileWidth: width, tileHeight: height } = map;
  const boxOf = ({ column, row }: Cell) => ({ x: column * width, y: row * height, width, height });
  const listsOf = ({ column, row }: Cell) =>
    map.tileLayers.map((layer) => map.tile(layer.get(column, row))?.properties).findLast((own) => own?.enter_from);
  let [steps, wrong] = [0, 0];
  for (let index = 0; index < map.columns * map.rows; index++) {
    const from = { column: index % map.columns, row: Math.floor(index / map.columns) };
    for (const { way, side, x, y } of STEPS) {
      const to = { column: from.column + x, row: from.row + y };
      const [here, there] = [listsOf(from), listsOf(to)];
      if (!(here ?? there) || !world.isFree(boxOf(from)) || !world.isFree(boxOf(to))) continue;
      const isOpen = allows(here?.exit_from, way) && allows(there?.enter_from, side);
      if (isOpen === Boolean(world.sweep(boxOf(from), x * width, y * height))) wrong++;
      steps++;
    }
  }
  const detail = `${steps - wrong} of ${steps} steps at closed sides are as in the game`;
  return steps === 0 ? [] : [{ subject, passed: wrong === 0, detail }];
}

function allows(list: unknown, side: string): boolean {
  return typeof list !== 'string' || list.includes(side);
}
