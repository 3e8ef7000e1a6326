import { numberBetween } from '../../arguments.js';
import {
  type OutdoorsOptions,
  type Projection,
  drawRaisedWorld,
  outdoors,
  requireRectangularCells,
  steerAhead,
} from '../../toolkit.js';
import { chaseLens } from './framing.js';

export interface Mode7Options extends OutdoorsOptions {
  /** From the eye to the camera's point, in cells. 7 by default. */
  readonly distance?: number;
  /** Radians by which the eye looks down. 0.46 by default; past half the field of view the horizon leaves the screen. */
  readonly tilt?: number;
  /** Radians across the view's shorter side. 1.2 by default. */
  readonly fieldOfView?: number;
  /** Whether the followed actor shows faintly through the blocks that the eye trails behind. True by default. */
  readonly ghost?: boolean;
}

/** The ground in perspective to a horizon, seen from behind the camera's point and turning with it. */
export function mode7(options: Mode7Options = {}): Projection {
  const { distance = 7, tilt = 0.46, fieldOfView = 1.2, ghost = true } = options;
  const surroundings = outdoors(options);
  const chase = {
    distance: numberBetween('distance', distance, 0),
    tilt: numberBetween('tilt', tilt, 0, Math.PI / 2),
    fieldOfView: numberBetween('fieldOfView', fieldOfView, 0, 3),
    range: surroundings.range,
  };
  return {
    name: 'mode7',
    look(scene) {
      requireRectangularCells(scene.map, 'mode7');
      const lens = chaseLens(scene, chase);
      return {
        lens,
        draw(painter) {
          surroundings.draw(scene, lens, painter);
          drawRaisedWorld(scene, lens, painter, { ghost: ghost ? scene.camera.target : undefined });
        },
        steer: (input) => steerAhead(scene.camera.heading, input),
      };
    },
  };
}
