import { checkColour, numberFrom, optionCheck, refuse } from '../arguments.js';
import { type Ray, pointAlong } from '../optics/lens.js';
import type { PerspectiveLens } from '../optics/perspective-lens.js';
import { Quad } from '../optics/quad.js';
import type { Painter } from '../painter.js';
import type { Picked, Picker } from '../picker.js';
import type { Scene } from '../projection.js';
import { inRelief } from '../relief/relief.js';
import { type LandscapeOptions, landscapeOf } from './landscape.js';
import { LEAST_REACH, viewpointOf } from './levels.js';
import { march } from './march.js';
import { pyramidOf } from './pyramid.js';
import { TerrainPainter } from './terrain-painter.js';

export interface TerrainOptions extends LandscapeOptions {
  /** What the tops wear: the map's `'tiles'`, by default, with the ramp wherever they leave a gap, or the `'ramp'` alone. */
  readonly cover?: 'tiles' | 'ramp';
  /** The `0xRRGGBB` of the rock that a column's sides show below a fringe of its top. */
  readonly cliff?: number;
  /**
   * The distance, in cells, by which columns have joined in fours; they do so again at twice and four times that. From
   * 40, the default, to 256. A frame's cost grows with its square.
   */
  readonly detail?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<TerrainOptions>({
  ramp: true,
  sun: true,
  water: true,
  cover: true,
  cliff: true,
  detail: true,
});

/** The ground as a column for each cell, coarser in the distance, and the water on it. */
export interface Terrain {
  /** Comes after the sky and before what stands on the ground, which it hides. The map's cells must be rectangles. */
  draw(scene: Scene, lens: PerspectiveLens, painter: Painter): void;
  /**
   * Returns what gives the world pixels by which a cell's ground is drawn above its true height. That is 0 within 28
   * cells of the eye. Further off, whatever stands in the cell must be moved by as much.
   */
  lift(scene: Scene, lens: PerspectiveLens): (column: number, row: number) => number;
}

/** How far an eye under water sees, as a multiple of the water's clarity. */
const DIVING_RANGE = 8;
const MOST_DETAIL = 256;

/** Checks the options, and returns what draws a map's terrain with them. */
export function terrain(options: TerrainOptions = {}): Terrain {
  const { cover = 'tiles', cliff = 0x94785c, detail = LEAST_REACH } = checkOptions("terrain's options", options);
  const landscape = landscapeOf(options);
  const { water } = landscape;
  if (cover !== 'tiles' && cover !== 'ramp') refuse('cover', "'tiles' or 'ramp'", cover);
  checkColour('cliff', cliff);
  numberFrom('detail', detail, LEAST_REACH, MOST_DETAIL);
  return {
    draw(scene, lens, painter) {
      const { map } = scene;
      if (water && lens.eye.z <= water.z) {
        const to = Math.min(DIVING_RANGE * water.clarity * map.grid.cellHeight, lens.far);
        inRelief(painter).fog({ colour: water.deep, from: -to / 2, to });
        painter.band(0, lens.screen.height, water.deep, water.deep);
      }
      painter.stroke({
        draw(gpu) {
          const hasArt = map.tilesets.some((tileset) => tileset.images.length > 0);
          const layers = cover === 'tiles' && hasArt ? scene.scenery.groundLayers() : [];
          new TerrainPainter(gpu, lens, { ...landscape, cliff, detail, layers }).paint();
        },
        pick: (picker) => pickTerrain(picker, lens, detail, water?.z ?? Infinity),
      });
    },
    lift({ map }, lens) {
      const pyramid = pyramidOf(map);
      const eye = viewpointOf(lens.eye, map.grid, detail);
      pyramid.refresh();
      return (column, row) =>
        pyramid.has(0, column, row) ? pyramid.shownAt(column, row, eye) - map.elevationAt(column, row) : 0;
    },
  };
}

function pickTerrain(picker: Picker, lens: PerspectiveLens, detail: number, waterLevel: number): void {
  const { map } = picker.scene;
  const pyramid = pyramidOf(map);
  const ray = lens.ray(picker.at.x, picker.at.y);
  pyramid.refresh();
  const toWater = waterLevel > map.elevation.lowest ? distanceDownTo(ray, waterLevel) : Infinity;
  const eye = viewpointOf(lens.eye, map.grid, detail);
  let picked: Picked | undefined = march(pyramid, eye, ray, Math.min(toWater * (1 + 1e-9), lens.far));
  if (!picked && toWater <= lens.far) {
    const point = { ...pointAlong(ray, toWater), z: waterLevel };
    picked = { ...point, ...map.grid.worldToCell(point.x, point.y), face: 'top', water: true };
  }
  if (!picked) return;
  const quad = new Quad();
  lens.project(quad, 0, picked.x, picked.y, picked.z);
  const depth = quad.corners[2]! / quad.corners[3]!;
  if (depth > picker.nearestFace) return;
  picker.nearestFace = depth;
  // As in the other views, level ground has no faces.
  if (map.elevation.isLevel && !picked.water)
    picked = { x: picked.x, y: picked.y, z: picked.z, column: picked.column, row: picked.row };
  picker.picked = pyramid.has(0, picked.column, picked.row) ? picked : null;
}

/** The t at which a ray comes down to a height, or infinity if it never does. */
function distanceDownTo({ origin, direction }: Ray, z: number): number {
  return origin.z > z && direction.z < 0 ? (z - origin.z) / direction.z : Infinity;
}
