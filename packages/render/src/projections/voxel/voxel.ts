import { OUTDOORS_NAMES, flag, optionCheck, refuse } from '../../arguments.js';
import {
  type Beyond,
  type Projection,
  type SkyOptions,
  type TerrainOptions,
  drawBlocks,
  drawFigures,
  outdoors,
  requireRectangularCells,
  steerAhead,
  terrain,
} from '../../toolkit.js';
import { type VoxelCameraOptions, voxelFraming } from './framing.js';

export interface VoxelOptions extends SkyOptions, TerrainOptions, VoxelCameraOptions {
  /** How far the eye sees, in cells. 192 by default; each doubling adds about the same to a frame's cost. */
  readonly range?: number;
  /** What lies around the map, as low as its lowest ground. By default its background colour, or else a misty blue. */
  readonly beyond?: Exclude<Beyond, 'repeat'>;
  /** Whether the followed actor shows faintly through whatever hides it. True by default. */
  readonly ghost?: boolean;
}

const checkOptions = /* @__PURE__ */ optionCheck<VoxelOptions>({
  ...OUTDOORS_NAMES,
  distance: true,
  tilt: true,
  fieldOfView: true,
  bounded: true,
  ramp: true,
  sun: true,
  water: true,
  cover: true,
  cliff: true,
  detail: true,
  eye: true,
  ghost: true,
});

/** The map as a landscape, with a column of its own height for each cell. */
export function voxel(options: VoxelOptions = {}): Projection {
  const { range = 192, ghost = true } = checkOptions("voxel's options", options);
  flag('ghost', ghost);
  const beyond: unknown = options.beyond;
  if (beyond === 'repeat') refuse('beyond', "a colour, { tile: id } or 'nothing' in voxel()", beyond);
  const surroundings = outdoors({ ...options, range });
  const ground = terrain(options);
  const framing = voxelFraming(options, range);
  return {
    name: 'voxel',
    look(scene) {
      requireRectangularCells(scene.map, 'voxel');
      surroundings.check(scene.map);
      const lens = framing(scene);
      return {
        lens,
        draw(painter) {
          surroundings.drawSky(scene, lens, painter);
          surroundings.drawBeyond(scene, lens, painter);
          ground.draw(scene, lens, painter);
          const lift = ground.lift(scene, lens);
          const target = scene.camera.target;
          drawBlocks(scene, lens, painter, { lift });
          // A free eye that follows an actor looks out of it.
          drawFigures(
            scene,
            lens,
            painter,
            options.eye === 'free' ? { lift, except: target } : { lift, ghost: ghost ? target : undefined },
          );
        },
        steer: (input) => steerAhead(scene.camera.standpoint.heading, input),
      };
    },
  };
}
