import { type Layout, ParallelLens, type Scene } from '../../maths.js';

/**
 * A square cell becomes a diamond twice as wide as the cell and just as tall. `east` and `south` say whether each runs
 * down the screen, as 1, or up it, as -1.
 */
function diamonds(east: number, south: number): Layout {
  return {
    worldToEditorX: (x, y) => x * south - y * east,
    worldToEditorY: (x, y) => (x * east + y * south) / 2,
    editorToWorld: (x, y) => ({ x: y * east + (x * south) / 2, y: y * south - (x * east) / 2 }),
  };
}

/** For an eye that faces north-west, and then for each quarter turn clockwise. */
const DIAMONDS = [diamonds(1, 1), diamonds(-1, 1), diamonds(-1, -1), diamonds(1, -1)];

/** Centres on the camera. Any map but an orthogonal one keeps the layout that its art was drawn for. */
export function isometricLens({ map, camera, screen }: Scene, quarter: number): ParallelLens {
  const { orientation } = map.grid;
  const layout = orientation === 'orthogonal' ? DIAMONDS[quarter]! : map.grid;
  const centre = camera.frame({ screen, layout });
  return new ParallelLens({
    screen,
    layout,
    centre,
    zoom: camera.zoom,
    overhead: layout === map.grid && orientation !== 'isometric',
  });
}
