/**
 * Works out how a map's flat art stands up in 3D. Imports no Pixi, so it runs in Node, a worker or a build.
 *
 * @packageDocumentation
 */

export type { Pixels } from './art/pixels.js';
export type { PopUpThing } from './layers/popped.js';
export {
  type PopUpCutOut,
  type PopUpFace,
  type PopUpGeometry,
  type PopUpModel,
  loadPopUp,
} from './pop-up/model/load-pop-up.js';
export type { Corner } from './pop-up/shapes/faces.js';
