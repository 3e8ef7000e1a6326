import {
  type OutdoorsOptions,
  type Projection,
  type TerrainOptions,
  outdoors,
  requireRectangularCells,
  steerAhead,
  terrain,
} from '../../toolkit.js';
import { type VoxelCameraOptions, voxelFraming } from './framing.js';

export interface VoxelOptions extends OutdoorsOptions, TerrainOptions, VoxelCameraOptions {
  /** How far the eye sees, in cells. 192 by default; each doubling adds about the same to a frame's cost. */
  readonly range?: number;
}

/** The map as a landscape, with a column of its own height for each cell. */
export function voxel(options: VoxelOptions = {}): Projection {
  const { range = 192 } = options;
  const surroundings = outdoors({ ...options, range });
  const ground = terrain(options);
  const framing = voxelFraming(options, range);
  return {
    name: 'voxel',
    look(scene) {
      requireRectangularCells(scene.map, 'voxel');
      const lens = framing(scene);
      return {
        lens,
        draw(painter) {
          surroundings.drawSky(scene, lens, painter);
          surroundings.drawBeyond(scene, lens, painter);
          ground.draw(scene, lens, painter);
          painter.figures(lens, scene.figures.gather(lens));
        },
        steer: (input) => steerAhead(scene.camera.standpoint.heading, input),
      };
    },
  };
}
