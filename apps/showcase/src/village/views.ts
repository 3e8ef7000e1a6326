import { leaves, miniature } from '@tileprism/render';
import type { ViewOptions } from '../page/stage.js';

/** It lights the fronts of the houses. A projection's own would stay put when the visitor sets the time of day. */
export const SUN = { heading: 2.35, altitude: 0.7 };
const OUTDOORS = { beyond: 0x35694b };
const PETALS = leaves({ colour: 0xf6c4c3, strength: 0.25, size: 0.7 });

export const VIEWS: ViewOptions = {
  flat: { fadeTo: 0.6 },
  isometric: { fadeTo: 0.35 },
  mode7: { ...OUTDOORS, distance: 9, tilt: 0.42 },
  // The hero is a cell and a half tall, so its eyes are higher than the default.
  raycast: { ...OUTDOORS, eyeHeight: 1.15, fieldOfView: 1.3 },
  voxel: { ...OUTDOORS, sun: SUN, distance: 14, tilt: 0.5, range: 56 },
  diorama: {
    ...OUTDOORS,
    cells: 17,
    tilt: 0.6,
    visualEffects: [...miniature(), PETALS],
  },
};
