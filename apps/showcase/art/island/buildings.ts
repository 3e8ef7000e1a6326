import type { Picture } from '../drawing/picture.js';
import { chimney } from '../sprites/landmarks.js';
import { tower } from '../sprites/skyline.js';
import { doorstep, flagstones } from '../tiles/details.js';
import { bracedWall, doorLeaf, gableFront, longFront, plainWall, windowWall } from '../tiles/houses.js';
import { roof, shingles } from '../tiles/roofs.js';
import { CELL, block, still } from '../tiles/tile.js';
import { CRAG } from './landscape.js';
import { animation, landmark } from './legend.js';
import type { House, Tower } from './plans.js';
import type { Site } from './site.js';

/** The height of the eaves, and how much a wide roof rises from one cell to the next, in pixels. */
const EAVES = 32;
const PITCH = 10;

const CHIMNEY = animation(chimney, 260);

const cellOf = (picture: Picture, x: number, y: number): Picture => picture.crop(x * CELL, y * CELL, CELL, CELL);

/** A house's door is in the middle of a wall under the eaves. */
export function raiseHouse(site: Site, house: House): void {
  const { column, row, columns, rows, faces } = house;
  const runsEast = faces === 'south';
  const [length, span] = runsEast ? [columns, rows] : [rows, columns];
  const door = { x: { south: columns >> 1, east: columns - 1, west: 0 }[faces], y: runsEast ? rows - 1 : rows >> 1 };

  const wallAt = (x: number, y: number): Picture => {
    const [along, across] = runsEast ? [x, y] : [y, x];
    if (x === door.x && y === door.y) return doorLeaf(house);
    const isUnderEaves = across % (span - 1) === 0;
    if (along % (length - 1) > 0) return isUnderEaves ? windowWall(house) : shingles(house.roof);
    if (isUnderEaves || across * 2 === span - 1) return windowWall(house);
    return across * 2 < span ? bracedWall(house) : bracedWall(house).mirrored();
  };
  // A plan shows the south wall alone, so there the door is in that.
  const middle = columns >> 1;
  const southWalls = Array.from({ length: columns }, (_, x) => (x === middle ? plainWall(house) : wallAt(x, rows - 1)));
  const front = (runsEast ? longFront : gableFront)(southWalls, rows, middle, house);
  const tops = roof(length * CELL, span * CELL, house.roof, runsEast);

  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      const across = runsEast ? y : x;
      const height = EAVES + (span > 4 ? PITCH : CELL) * Math.min(across, span - 1 - across);
      site.place(column + x, row + y, {
        block: block(cellOf(tops, x, y), wallAt(x, y), height),
        front: still(cellOf(front, x, y)),
        ...(x === columns - 2 && y === 1 && { upright: { ...CHIMNEY, base: height } }),
      });
    }
  }
  if (runsEast) site.place(column + door.x, row + rows, { detail: still(doorstep()) });
}

/** The picture stands in the middle of nine cells of solid paving. */
export function raiseTower(site: Site, { column, row, radius, height }: Tower): void {
  for (let y = -1; y <= 1; y++) {
    for (let x = -1; x <= 1; x++) {
      site.level(column + x, row + y, CRAG);
      site.place(column + x, row + y, { ground: { ...still(flagstones(x + y)), solid: true, form: 'floor' } });
    }
  }
  site.place(column, row, landmark(animation((frame) => tower(radius, height, frame), 180)));
}
