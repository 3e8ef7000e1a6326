import { ParallelLens, type Scene, editorBounds } from '../../toolkit.js';

/** The editor's picture, centred on the camera as nearly as the map's edges allow if it is `bounded`. */
export function flatLens({ map, camera, screen }: Scene, bounded: boolean): ParallelLens {
  const { grid } = map;
  const { zoom } = camera;
  let x = grid.worldToEditorX(camera.x, camera.y);
  let y = grid.worldToEditorY(camera.x, camera.y) - camera.z;
  if (bounded) {
    const picture = editorBounds(map);
    x = keepInside(x, screen.width / zoom, picture.x, picture.width);
    y = keepInside(y, screen.height / zoom, picture.y, picture.height);
  }
  return new ParallelLens({ screen, layout: grid, centre: { x, y }, zoom, overhead: grid.orientation !== 'isometric' });
}

/** Along one axis: moves a window's middle until the window is inside the map, or centres a map that is smaller. */
function keepInside(middle: number, windowSize: number, mapStart: number, mapSize: number): number {
  if (windowSize >= mapSize) return mapStart + mapSize / 2;
  return Math.min(Math.max(middle, mapStart + windowSize / 2), mapStart + mapSize - windowSize / 2);
}
