import type { Point } from '../../maths/rect.js';
import type { BaseLayer } from '../../map/layer.js';
import { finestDetail } from '../../map/shape-traits.js';
import type { TileLayer } from '../../map/tile-layer.js';
import type { TileMap } from '../../map/tile-map.js';
import { snapToPixel } from './weld.js';

const NO_SHIFT: Point = { x: 0, y: 0 };
const wallShifts = new WeakMap<TileMap, Point>();

/** The shift that all the layers with solid tiles share when it is first asked for, or none if they differ. */
export function shiftOfWalls(map: TileMap): Point {
  let shift = wallShifts.get(map);
  if (!shift) wallShifts.set(map, (shift = findShiftOfWalls(map)));
  return shift;
}

function findShiftOfWalls(map: TileMap): Point {
  const layers = map.tileLayers.map((layer) => ({ layer, shift: shiftOf(map, layer) }));
  if (layers.every(({ shift }) => shift.x === 0 && shift.y === 0)) return NO_SHIFT;
  const walls = layers.filter(({ layer }) =>
    [...layer.tilesInUse()].some(({ id }) => map.traitsOfTile(layer, id).solid),
  );
  const first = walls[0]?.shift ?? NO_SHIFT;
  return walls.every(({ shift }) => shift.x === first.x && shift.y === first.y) ? first : NO_SHIFT;
}

/**
 * How far the offsets of a tile layer and its groups move its collisions, in world pixels. On isometric, staggered and
 * hexagonal maps an offset that is straight up or down is how authors draw a storey, and leaves the footprint alone.
 */
export function shiftOf(map: TileMap, layer: TileLayer): Point {
  const { grid } = map;
  const showsHeight = grid.orientation === 'isometric' || grid.stagger !== undefined;
  const pixel = finestDetail(map);
  let [x, y] = [0, 0];
  for (let part: BaseLayer | undefined = layer; part; part = part.group) {
    if (showsHeight && snapToPixel(part.offset.x, pixel) === 0) continue;
    x += part.offset.x;
    y += part.offset.y;
  }
  const from = grid.editorToWorld(0, 0);
  const to = grid.editorToWorld(snapToPixel(x, pixel), snapToPixel(y, pixel));
  return { x: to.x - from.x, y: to.y - from.y };
}
