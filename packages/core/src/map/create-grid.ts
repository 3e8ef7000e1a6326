import { finite, oneOf, positive, whole } from '../checks/arguments.js';
import { optionCheck } from '../checks/option-check.js';
import type { Point } from '../maths/rect.js';
import { type Grid, ORIENTATIONS, type Orientation, type Stagger } from './grid.js';
import { isometricGrid, obliqueGrid, orthogonalGrid } from './rectangular-grid.js';
import { staggeredGrid } from './staggered-grid.js';

/** The shape of a map's cells. */
export interface GridOptions {
  /** The map's height in cells. */
  readonly rows: number;
  /** The width of a cell as the editor draws it, in pixels. */
  readonly tileWidth: number;
  /** The height of a cell as the editor draws it, in pixels. */
  readonly tileHeight: number;
  /** `'orthogonal'` by default. */
  readonly orientation?: Orientation;
  /** For a staggered or hexagonal map. By default the odd rows are shifted. */
  readonly stagger?: Partial<Stagger>;
  /** For an oblique map. */
  readonly skew?: Point;
}

const checkStagger = /* @__PURE__ */ optionCheck<Stagger>({ axis: true, index: true, sideLength: true });

export function createGrid(options: GridOptions): Grid {
  const width = positive('tileWidth', options.tileWidth);
  const height = positive('tileHeight', options.tileHeight);
  const orientation = oneOf('orientation', options.orientation ?? 'orthogonal', ORIENTATIONS);
  switch (orientation) {
    case 'orthogonal':
      return orthogonalGrid(width, height);
    case 'isometric':
      return isometricGrid(width, height, options.rows);
    case 'oblique': {
      const { x, y } = options.skew ?? { x: 0, y: 0 };
      return obliqueGrid(width, height, { x: finite('skew.x', x), y: finite('skew.y', y) });
    }
    case 'staggered':
    case 'hexagonal': {
      const { axis = 'y', index = 'odd', sideLength = 0 } = checkStagger('stagger', options.stagger ?? {});
      const [most, of] = [Number.MAX_SAFE_INTEGER, `of a ${orientation} map`];
      return staggeredGrid(
        orientation,
        whole(`tileWidth ${of}`, width, 2, most),
        whole(`tileHeight ${of}`, height, 2, most),
        {
          axis: oneOf('stagger.axis', axis, ['x', 'y']),
          index: oneOf('stagger.index', index, ['odd', 'even']),
          sideLength: orientation === 'hexagonal' ? whole('stagger.sideLength', sideLength, 0, most) : 0,
        },
      );
    }
  }
}
