import type { BaseLayer } from '../map/layer.js';
import { finestDetail } from '../map/shape-traits.js';
import type { TileLayer } from '../map/tile-layer.js';
import type { TileMap } from '../map/tile-map.js';
import type { Point } from '../maths/rect.js';
import { snapToPixel } from './polygons/weld.js';

export const NO_OFFSET: Point = { x: 0, y: 0 };
/** By `map.tileLayers`, which is replaced whenever the layers change. */
const wallOffsets = new WeakMap<readonly TileLayer[], Point>();

/** The offset that all the layers with solid tiles share when it is first asked for, or none if they differ. */
export function offsetOfWalls(map: TileMap): Point {
  let offset = wallOffsets.get(map.tileLayers);
  if (!offset) wallOffsets.set(map.tileLayers, (offset = findOffsetOfWalls(map)));
  return offset;
}

function findOffsetOfWalls(map: TileMap): Point {
  const layers = map.tileLayers.map((layer) => ({ layer, offset: offsetOf(map, layer) }));
  if (layers.every(({ offset }) => offset.x === 0 && offset.y === 0)) return NO_OFFSET;
  const walls = layers.filter(({ layer }) =>
    [...layer.tilesInUse()].some(({ id }) => map.traitsOfTile(layer, id).solid),
  );
  const first = walls[0]?.offset ?? NO_OFFSET;
  return walls.every(({ offset }) => offset.x === first.x && offset.y === first.y) ? first : NO_OFFSET;
}

/**
 * How far the offsets of a tile layer and its groups move its collisions, in world pixels. On isometric, staggered and
 * hexagonal maps an offset that is straight up or down is how authors draw a storey, and leaves the footprint alone.
 */
export function offsetOf(map: TileMap, layer: TileLayer): Point {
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
