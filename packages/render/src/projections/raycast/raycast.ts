import { OUTDOORS_NAMES, numberBetween, optionCheck } from '../../arguments.js';
import { type OutdoorsOptions, type Projection, outdoors, requireRectangularCells, steerAhead } from '../../toolkit.js';
import { Caster } from './caster.js';
import { firstPersonLens } from './framing.js';

export interface RaycastOptions extends OutdoorsOptions {
  /** The eye's height above the camera's point, in cells. 0.5 by default. */
  readonly eyeHeight?: number;
  /** Radians across the view's shorter side. π/3 by default. */
  readonly fieldOfView?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<RaycastOptions>({
  ...OUTDOORS_NAMES,
  eyeHeight: true,
  fieldOfView: true,
});

/** First person: the eye stands on the camera's point. The followed actor is not drawn. */
export function raycast(options: RaycastOptions = {}): Projection {
  const { eyeHeight = 0.5, fieldOfView = Math.PI / 3 } = checkOptions("raycast's options", options);
  const surroundings = outdoors(options);
  const eyes = {
    eyeHeight: numberBetween('eyeHeight', eyeHeight, 0),
    fieldOfView: numberBetween('fieldOfView', fieldOfView, 0, 3),
    range: surroundings.range,
  };
  const caster = new Caster();
  return {
    name: 'raycast',
    look(scene) {
      requireRectangularCells(scene.map, 'raycast');
      surroundings.check(scene.map);
      const repeats = surroundings.repeats(scene.world);
      const lens = firstPersonLens(scene, eyes, repeats);
      return {
        lens,
        draw(painter) {
          surroundings.draw(scene, lens, painter, {
            findFaces: (visit) => caster.cast(scene.map, scene.scenery.ceilingLayers(), lens, visit, repeats),
            except: scene.camera.target,
          });
        },
        steer: (input) => steerAhead(scene.camera.standpoint.heading, input),
      };
    },
  };
}
