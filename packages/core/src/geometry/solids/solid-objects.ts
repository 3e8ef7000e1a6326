import { type AxisDirection, directionOf } from '../../map/compass.js';
import type { Cell } from '../../map/grid.js';
import type { MapObject } from '../../map/object-layer.js';
import type { Outline } from '../../map/outline.js';
import type { TileMap } from '../../map/tile-map.js';
import type { Rect } from '../../maths/rect.js';
import { geometryOf } from '../geometry.js';
import { type Bounds, boundsMeet, boundsOfPoints } from '../polygons/convex.js';
import { isComputable } from '../polygons/outline.js';
import { type Span, spanOf, structureOf } from '../structure.js';
import { ObjectIndex } from './object-index.js';
import { type ObjectShape, anchorOf } from '../object-outlines.js';

/** A solid object, or one of the collision shapes of a solid tile object. Its bounds are those of its outline. */
export interface SolidObject extends Bounds {
  readonly object: MapObject;
  /** In world pixels, exactly where collisions have it. */
  readonly outline: Outline;
  readonly span: Span;
  /** The cell from whose ground its `base` counts. */
  readonly anchor: Cell;
  /** The way in which its top rises across its bounds, if it is a ramp. */
  readonly ramp: AxisDirection | undefined;
  /** Whether its outline rises as a wall. Otherwise it lies flat, like a pond, or its picture stands for it. */
  readonly isWall: boolean;
}

const indexes = new WeakMap<TileMap, ObjectIndex<SolidObject>>();

/** The solid objects, shown or not, whose bounds overlap or touch an area of the world. */
export function solidObjectsIn(map: TileMap, { x, y, width, height }: Rect): SolidObject[] {
  return (indexes.get(map) ?? createIndex(map)).find({ left: x, top: y, right: x + width, bottom: y + height });
}

function createIndex(map: TileMap): ObjectIndex<SolidObject> {
  const index = new ObjectIndex(map, (shape) => solidsOf(map, shape), boundsMeet);
  geometryOf(map).changes.subscribeFirst((change) => change.kind === 'object' && index.follow(change));
  indexes.set(map, index);
  return index;
}

function solidsOf(map: TileMap, { object, outline, subject, traits }: ObjectShape): SolidObject[] {
  if (!traits.solid || !isComputable(outline)) return [];
  const { spans, panel, ramp } = structureOf(map, subject);
  return [
    {
      ...boundsOfPoints(outline.points),
      object,
      outline,
      span: spanOf(map, subject),
      anchor: anchorOf(map, outline),
      ramp: ramp && directionOf(ramp.rises, object.shape.kind === 'tile' ? object.shape.flips : 0),
      isWall: spans.length > 0 || panel !== undefined || ramp !== undefined,
    },
  ];
}
