import { OUTDOORS_NAMES, flag, optionCheck } from '../../arguments.js';
import {
  type ChaseOptions,
  type OutdoorsOptions,
  type Projection,
  outdoors,
  requireRectangularCells,
  steerAhead,
} from '../../toolkit.js';
import { mode7Framing } from './framing.js';

export interface Mode7Options extends OutdoorsOptions, ChaseOptions {
  /** Whether the followed actor shows faintly through the blocks that the eye trails behind. True by default. */
  readonly ghost?: boolean;
}

const checkOptions = /* @__PURE__ */ optionCheck<Mode7Options>({
  ...OUTDOORS_NAMES,
  distance: true,
  tilt: true,
  fieldOfView: true,
  bounded: true,
  ghost: true,
});

/** The ground in perspective to a horizon, seen from behind the camera's point and turning with it. */
export function mode7(options: Mode7Options = {}): Projection {
  const { ghost = true } = checkOptions("mode7's options", options);
  flag('ghost', ghost);
  const surroundings = outdoors(options);
  const [onOneMap, onRepeats] = [false, true].map((repeats) => mode7Framing(options, surroundings.range, repeats));
  return {
    name: 'mode7',
    look(scene) {
      requireRectangularCells(scene.map, 'mode7');
      surroundings.check(scene.map);
      const lens = (surroundings.repeats(scene.world) ? onRepeats! : onOneMap!)(scene);
      return {
        lens,
        draw: (painter) => surroundings.draw(scene, lens, painter, { ghost: ghost ? scene.camera.target : undefined }),
        steer: (input) => steerAhead(scene.camera.standpoint.heading, input),
      };
    },
  };
}
