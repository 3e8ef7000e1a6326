import { TileLayer, TileMap, World } from '@tileprism/core';
import { type Cliff, liveMegabytes, timeOf } from '../cliff.js';

const TILE = 16;
const CHUNK = 32;

/** Sets each cell, or only those of the first and last chunks, and erases it again, at once or after all are set. */
function paint(side: number, isEverywhere: boolean, erasesAtOnce: boolean): World {
  const layer = new TileLayer({ traits: { solid: true } });
  const map = new TileMap({ columns: 0, rows: 0, infinite: true, tileWidth: TILE, tileHeight: TILE, layers: [layer] });
  const world = new World(map, { gravityZ: 600 });
  const visit = (ids: readonly number[]): void => {
    for (let index = 0; index < side * side; index++) {
      const chunk = isEverywhere ? index : (index % 2) * (side * side - 1);
      const [column, row] = [(chunk % side) * CHUNK, Math.floor(chunk / side) * CHUNK];
      for (const id of ids) {
        layer.set(column, row, id);
        map.setElevation(column + 1, row, id);
        // A game reads what it has built, which fills the caches of traits and of solids.
        if (id === 0) continue;
        map.traitsAt(column, row);
        world.isFree({ x: column * TILE, y: row * TILE, width: 8, height: 8 });
      }
    }
  };
  for (const ids of erasesAtOnce ? [[1, 0]] : [[1], [0]]) visit(ids);
  return world;
}

/**
 * What a world still holds afterwards: the memory that comes free when it is dropped. A twin stays, or the compiled
 * code would go too.
 */
function kept(side: number, isEverywhere: boolean, erasesAtOnce: boolean): number {
  const worlds: World[] = [];
  const build = (): void => void worlds.push(paint(side, isEverywhere, erasesAtOnce));
  build();
  build();
  const withWorld = liveMegabytes();
  worlds.length = 1;
  const freed = withWorld - liveMegabytes();
  worlds[0]!.step();
  return freed;
}

export const cliffs: Cliff[] = [
  ...[100, 316].flatMap((side) =>
    [true, false].map((erasesAtOnce): Cliff => ({
      work: `Setting a cell and a height in each of ${side * side} chunks and erasing them ${erasesAtOnce ? 'at once' : 'later'}, against in two`,
      unit: 'MB',
      hard: () => kept(side, true, erasesAtOnce),
      plain: () => kept(side, false, erasesAtOnce),
    })),
  ),
  {
    work: 'The time for that in 10000 chunks, against in two',
    hard: () => timeOf(() => paint(100, true, true)),
    plain: () => timeOf(() => paint(100, false, true)),
  },
];
