import { ANYWHERE } from '../map/cell-chunks.js';
import { type CellRect, intersect } from '../map/cell-rect.js';
import type { Cell } from '../map/grid.js';
import { objectCorners } from '../map/object-area.js';
import type { MapObject, ObjectLayer } from '../map/object-layer.js';
import { type Outline, drawnOutline, mapOutline, rectangle, rotate, toEditor } from '../map/outline.js';
import { finestDetail, hasBody } from '../map/shape-traits.js';
import type { TileMap } from '../map/tile-map.js';
import { objectPlacement } from '../map/tile-placement.js';
import { tileOf } from '../map/trait-sources.js';
import { COLLISION_TRAITS, hasClosedSides } from '../map/traits.js';
import type { Point, Rect } from '../maths/rect.js';
import { boundsOfPoints } from './polygons/convex.js';
import { isCurved } from './polygons/tile-outlines.js';
import { type Shape, hasShapes, shapesOfTile } from './tile-shapes.js';

export interface ObjectShape extends Shape {
  readonly object: MapObject;
}

/** The outlines of an object that collisions heed, shown or not, in world pixels and not yet welded. */
export function collisionShapesOf(map: TileMap, layer: ObjectLayer, object: MapObject): ObjectShape[] {
  if (!hasBody(object, map)) return [];
  return shapesOfObject(map, layer, object)
    .filter(({ traits }) => COLLISION_TRAITS.some((name) => traits[name]) || hasClosedSides(traits))
    .map((shape) => ({ ...shape, object }));
}

/** Cells that hold an object's shape or picture and its collision shapes, however these are welded. */
export function cellsOfObject(map: TileMap, layer: ObjectLayer, object: MapObject): CellRect {
  const shapes = object.shape.kind === 'tile' ? shapesOfObject(map, layer, object) : [];
  const corners = objectCorners(map, layer, object).concat(shapes.flatMap(({ outline }) => outline.points));
  const { left, top, right, bottom } = boundsOfPoints(corners.length > 0 ? corners : [object]);
  const margin = finestDetail(map);
  const area = {
    x: left - margin,
    y: top - margin,
    width: right - left + 2 * margin,
    height: bottom - top + 2 * margin,
  };
  return intersect(map.grid.worldToCells(area), ANYWHERE);
}

/** The cell under the middle of an object's outline, from whose ground its `base` and `height` count. */
export function anchorOf({ grid }: TileMap, { points }: Outline): Cell {
  const { left, top, right, bottom } = boundsOfPoints(points);
  return grid.worldToCell((left + right) / 2, (top + bottom) / 2);
}

function shapesOfObject(map: TileMap, layer: ObjectLayer, object: MapObject): Shape[] {
  const { grid } = map;
  const { offset } = layer.effective;
  const tile = tileOf(map, object);
  const subject = { layer, tile, object };
  const traits = map.traitsOf(subject);
  const fromEditor = ({ x, y }: Point): Point => grid.editorToWorld(x + offset.x, y + offset.y);
  const placement = objectPlacement(map, object);
  if (!placement)
    return [
      { outline: mapOutline(drawnOutline(object, grid), fromEditor), isCurve: isCurved(object), subject, traits },
    ];

  const position = toEditor(grid, object);
  const toWorld = ({ x, y }: Point): Point =>
    fromEditor(rotate({ x: position.x + x, y: position.y + y }, object.rotation, position));
  if (hasShapes(tile)) return shapesOfTile(map, { subject: { ...subject, tile }, placement, toWorld });
  const box = entityBox(object);
  if (box) return [{ outline: mapOutline(rectangle(box), fromEditor), subject, traits }];
  return [{ outline: mapOutline(footprint(map, placement), toWorld), subject, traits }];
}

/** An LDtk entity's picture may be larger or smaller than the entity. */
function entityBox({ properties }: MapObject): Rect | undefined {
  if (typeof properties.$box !== 'object') return undefined;
  const stated = new Map(Object.entries(properties.$box));
  const read = (name: keyof Rect): number => Number(stated.get(name));
  const box = { x: read('x'), y: read('y'), width: read('width'), height: read('height') };
  return Object.values(box).every((value) => Number.isFinite(value)) ? box : undefined;
}

/** The ground that a picture takes. Isometric art shows its height too, and stands on a diamond as wide as itself. */
function footprint(map: TileMap, picture: Rect): Outline {
  if (map.grid.orientation !== 'isometric') return rectangle(picture);
  const { x, y, width, height } = picture;
  const [middle, foot, depth] = [x + width / 2, y + height, (width * map.tileHeight) / map.tileWidth];
  const points = [
    { x: middle, y: foot },
    { x, y: foot - depth / 2 },
    { x: middle, y: foot - depth },
    { x: x + width, y: foot - depth / 2 },
  ];
  return { points, closed: true };
}
