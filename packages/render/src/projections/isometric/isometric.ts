import { type Projection, drawBackground, drawEditorPicture, drawRaisedWorld, steerOnScreen } from '../../toolkit.js';
import { isometricLens } from './framing.js';

/** Diamonds and blocks built from an orthogonal map's square tiles, or any other map's own art. */
export function isometric(): Projection {
  return {
    name: 'isometric',
    look(scene) {
      const lens = isometricLens(scene);
      return {
        lens,
        draw(painter) {
          if (lens.layout === scene.map.grid) {
            drawEditorPicture(scene, lens, painter);
          } else {
            drawBackground(scene, painter);
            drawRaisedWorld(scene, lens, painter);
          }
        },
        steer: (input) => steerOnScreen(lens, input),
      };
    },
  };
}
