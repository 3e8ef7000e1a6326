import { SEA } from '../drawing/palette.js';
import { COLUMNS, ROWS } from '../island/landscape.js';
import type { Cell } from '../island/legend.js';
import { START } from '../island/plans.js';
import { CELL, type Tile } from '../tiles/tile.js';
import { Tileset } from './tileset.js';
import { document, element } from './xml.js';

const LAYERS = [
  ['Ground', 'ground'],
  ['Details', 'detail'],
  ['Buildings', 'block'],
  ['Trees and props', 'upright'],
] as const;

function csv(ids: readonly number[]): string[] {
  return Array.from({ length: ROWS }, (_, row) => {
    return ids.slice(row * COLUMNS, (row + 1) * COLUMNS).join() + (row < ROWS - 1 ? ',' : '');
  });
}

/** The text of the map, and the tilesets that it refers to. */
export function describeMap(cells: readonly Cell[]): { tmx: string; tilesets: Tileset[] } {
  // In order of their tiles' heights: one, two and three cells.
  const tilesets = [new Tileset('island', 32), new Tileset('props', 8), new Tileset('trees', 6)];
  const enter = (tile: Tile): { set: number; id: number } => {
    const set = tile.frames[0]!.height / CELL - 1;
    return { set, id: tilesets[set]!.add(tile) };
  };
  const entries = LAYERS.map(([, part]) => cells.map((cell) => cell[part] && enter(cell[part])));
  const firstIds = tilesets.map((_, set) => tilesets.slice(0, set).reduce((sum, { count }) => sum + count, 1));

  const size = { width: COLUMNS, height: ROWS };
  const layers = LAYERS.map(([name], layer) => {
    const ids = entries[layer]!.map((entry) => (entry ? firstIds[entry.set]! + entry.id : 0));
    return element('layer', { id: layer + 1, name, ...size }, element('data', { encoding: 'csv' }, csv(ids)));
  });
  const start = element('object', { id: 1, name: 'start', x: START.x * CELL, y: START.y * CELL }, element('point', {}));
  const map = element(
    'map',
    {
      version: '1.10',
      orientation: 'orthogonal',
      renderorder: 'right-down',
      ...size,
      tilewidth: CELL,
      tileheight: CELL,
      infinite: 0,
      // Views with a horizon carry this colour on beyond the map's edge.
      backgroundcolor: `#${(SEA[0] >>> 8).toString(16).padStart(6, '0')}`,
      nextlayerid: LAYERS.length + 2,
      nextobjectid: 2,
    },
    ...tilesets.map(({ name }, set) => element('tileset', { firstgid: firstIds[set]!, source: `${name}.tsx` })),
    ...layers,
    element('objectgroup', { id: LAYERS.length + 1, name: 'Places' }, start),
  );
  return { tmx: document(map), tilesets };
}
