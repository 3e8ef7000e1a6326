import { ParallelLens, type Scene } from '../../maths.js';

/** The editor's picture, centred on the camera as nearly as its bounds allow, or the map's edges if it is `bounded`. */
export function flatLens({ map: { grid }, camera, screen }: Scene, bounded: boolean): ParallelLens {
  const centre = camera.frame({ screen, layout: grid, bounded, flattens: true });
  const overhead = grid.orientation !== 'isometric';
  return new ParallelLens({ screen, layout: grid, centre, zoom: camera.zoom, overhead, flattens: true });
}
