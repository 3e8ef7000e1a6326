import type { CellRect } from '../map/cell-rect.js';
import { forEachDrawnTile } from '../map/drawn-tiles.js';
import type { Layer } from '../map/layer-group.js';
import type { Light } from '../map/light.js';
import type { MapObject, ObjectLayer } from '../map/object-layer.js';
import { rotate } from '../map/outline.js';
import type { TileLayer } from '../map/tile-layer.js';
import type { TileMap } from '../map/tile-map.js';
import { objectPlacement } from '../map/tile-placement.js';
import type { Point } from '../maths/rect.js';

/** The lamp of a tile or an object. It shines while its layer is visible. */
export interface MapLamp extends Point {
  readonly light: Light;
  readonly layer: Layer;
  /** How far above the ground it stands. */
  readonly base: number;
}

/** The lamps of these layers' tiles in a rectangle. Each is in the middle of its cell, whatever its layer's offset. */
export function tileLamps(map: TileMap, layers: readonly TileLayer[], cells: CellRect): MapLamp[] {
  const lamps: MapLamp[] = [];
  for (const layer of layers) {
    forEachDrawnTile(layer, cells, (column, row, id) => {
      const { light, base } = map.traitsOfTile(layer, id);
      if (light) lamps.push(createLamp(map.grid.cellToWorld(column, row), light, layer, base));
    });
  }
  return lamps;
}

/** The lamp of an object, if it has one and is visible. */
export function objectLamp(map: TileMap, layer: ObjectLayer, object: MapObject): MapLamp | undefined {
  const { light, base } = map.traitsOfObject(layer, object);
  if (!light || !object.visible) return undefined;
  return createLamp(middleOf(map, object, layer.effective.offset), light, layer, base);
}

function createLamp({ x, y }: Point, light: Light, layer: Layer, base: number): MapLamp {
  return { x, y, light, layer, base };
}

/** The middle of a shape's box, or of the ground on which a tile stands. */
function middleOf(map: TileMap, object: MapObject, offset: Point): Point {
  const { grid } = map;
  const picture = objectPlacement(map, object);
  const { x, y, width, height } = picture ?? { ...object, x: 0, y: 0 };
  const step = rotate({ x: x + width / 2, y: y + (picture ? height : height / 2) }, object.rotation, { x: 0, y: 0 });
  // A shape is measured in the world, and a tile in the editor's picture.
  const start = picture ? object : { x: object.x + step.x, y: object.y + step.y };
  const back = grid.orientation === 'isometric' ? 0 : Math.min(map.tileHeight, Math.abs(height)) / 2;
  return grid.editorToWorld(
    grid.worldToEditorX(start.x, start.y) + offset.x + (picture ? step.x : 0),
    grid.worldToEditorY(start.x, start.y) + offset.y + (picture ? step.y - back : 0),
  );
}
