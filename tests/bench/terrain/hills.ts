import { FRAMES, type Pose, type Tour } from '../perspective/tour.js';
import { TILE, idAt } from '../views/scene.js';

/** In cells. The flight is at the same place on every map, and sees no edge of the smallest. */
const FLIGHT = { column: 470, row: 500, length: 60, height: 17 };
const PITCH = -0.3;

/** Up to 12 cells high, with no two neighbours level. */
function heightAt(column: number, row: number): number {
  const hills = Math.sin(column / 23) * Math.cos(row / 29) + 0.6 * Math.sin((column + 2 * row) / 67);
  const humps = Math.sin(column / 5.3 + 1) * Math.sin(row / 7.1);
  return TILE * (6 + 3.4 * hills + 0.5 * humps);
}

function poseAt(frame: number): Pose {
  const share = (frame % FRAMES) / FRAMES;
  const x = (FLIGHT.column + FLIGHT.length * share) * TILE;
  return { x, y: FLIGHT.row * TILE, z: FLIGHT.height * TILE, heading: ((share - 0.5) * Math.PI) / 2, pitch: PITCH };
}

/** Rolling terrain that wears one layer of tiles. The camera flies over it, and turns by a quarter. */
export const hills: Tour = {
  range: 256 * TILE,
  hasArtOnWalls: false,
  heightAt,
  tilesAt: (column, row) => [idAt(0, column, row)],
  poseAt,
  eyeAt: (frame) => ({ ...poseAt(frame), fieldOfView: 1.2 }),
};
