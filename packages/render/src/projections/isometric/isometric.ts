import { TileprismError } from '@tileprism/core';
import { numberFrom, optionCheck, refuse } from '../../arguments.js';
import {
  type FadeOptions,
  type Projection,
  drawBackground,
  drawEditorPicture,
  drawRaisedWorld,
  steerOnScreen,
} from '../../toolkit.js';
import { isometricLens } from './framing.js';

export interface IsometricOptions extends FadeOptions {
  /**
   * How many quarter turns clockwise the eye faces from its usual north-west: 1 looks north-east. Any whole number; 0 by
   * default. Only an orthogonal map can turn.
   */
  readonly turn?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<IsometricOptions>({ turn: true, fadeTo: true });

/** Diamonds and blocks built from an orthogonal map's square tiles, or any other map's own art. */
export function isometric(options: IsometricOptions = {}): Projection {
  const { turn = 0, fadeTo = 1 } = checkOptions("isometric's options", options);
  if (!Number.isInteger(turn)) refuse('turn', 'a whole number of quarter turns', turn);
  const quarter = ((turn % 4) + 4) % 4;
  numberFrom('fadeTo', fadeTo, 0, 1);
  return {
    name: 'isometric',
    look(scene) {
      const { orientation } = scene.map.grid;
      if (quarter !== 0 && orientation !== 'orthogonal') {
        const problem = `isometric() cannot turn a map that is ${orientation}: its art is drawn from one side.`;
        throw new TileprismError('unsupported', `${problem} Leave turn at 0, or use an orthogonal map.`);
      }
      const lens = isometricLens(scene, quarter);
      return {
        lens,
        draw(painter) {
          // The editor's picture has no height, so an isometric map that has some is built as an orthogonal one is.
          if (orientation === 'orthogonal' || (orientation === 'isometric' && !scene.map.elevation.isLevel)) {
            drawBackground(scene, painter);
            // The ground does not fade, so the actor shows through it instead.
            const ghost = fadeTo < 1 && !scene.map.elevation.isLevel ? scene.camera.target : undefined;
            drawRaisedWorld(scene, lens, painter, { fadeTo, ghost });
          } else {
            drawEditorPicture(scene, lens, painter, { fadeTo });
          }
        },
        steer: (input) => steerOnScreen(lens, input),
      };
    },
  };
}
