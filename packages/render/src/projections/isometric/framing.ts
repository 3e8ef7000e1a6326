import { type Layout, ParallelLens, type Scene } from '../../toolkit.js';

/** A square cell becomes a diamond twice as wide as the cell and just as tall. East runs down to the right. */
const DIAMONDS: Layout = {
  worldToEditorX: (x, y) => x - y,
  worldToEditorY: (x, y) => (x + y) / 2,
  editorToWorld: (x, y) => ({ x: y + x / 2, y: y - x / 2 }),
};

/** Centres on the camera. Any map but an orthogonal one keeps the layout that its art was drawn for. */
export function isometricLens({ map, camera, screen }: Scene): ParallelLens {
  const { orientation } = map.grid;
  const layout = orientation === 'orthogonal' ? DIAMONDS : map.grid;
  const centre = camera.frame({ screen, layout });
  return new ParallelLens({
    screen,
    layout,
    centre,
    zoom: camera.zoom,
    overhead: layout === map.grid && orientation !== 'isometric',
  });
}
