import { Place } from '../formats/input/place.js';
import type { TileMap } from '../map/tile-map.js';
import { cellsOfLevel } from './level-content.js';
import { type LevelSlot, checkReach } from './level-slot.js';
import { IDS_PER_LEVEL } from './object-placement.js';

/** A level's cells are written all at once, so it may have no more than a layer of a map file. */
const MOST_CELLS = 8192 * 8192;

/** Refuses a level that cannot be part of a world, before anything of it is in. */
export function checkFit(source: TileMap, slot: LevelSlot, world: TileMap): void {
  const place = new Place(source.url!).at('level', slot.level.name);
  if (source.grid.orientation !== world.grid.orientation) {
    const problem = `it is ${source.grid.orientation}, and the world's first level is ${world.grid.orientation}.`;
    throw place.error('unsupported', `${problem} Open this one with loadMap.`);
  }
  if (source.tileWidth !== world.tileWidth || source.tileHeight !== world.tileHeight) {
    const problem = `its cells are ${sizeOf(source)} pixels, and those of the world's first level ${sizeOf(world)}.`;
    throw place.error('unsupported', `${problem} Give all levels one size, or open this one with loadMap.`);
  }
  const { columns, rows } = checkReach(cellsOfLevel(source, slot), slot.level, world.url!);
  if (columns * rows > MOST_CELLS) {
    throw place.error(
      'limit-exceeded',
      `it spans ${columns} × ${rows} cells, over the limit of 8192 × 8192. Split it.`,
    );
  }
  const object = source.objects.find(({ id }) => id < 0 || id >= IDS_PER_LEVEL);
  if (object) {
    const problem = `an object has the id ${object.id}, and those of a streamed level must be below a million.`;
    throw place.error('limit-exceeded', `${problem} Copy its objects into a new map.`);
  }
}

function sizeOf({ tileWidth, tileHeight }: TileMap): string {
  return `${tileWidth} × ${tileHeight}`;
}
