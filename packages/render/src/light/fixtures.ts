// The lamps that a map holds.

import type { CellRect, Layer, Light, MapObject, Point, TileLayer, TileMap } from '@tileprism/core';
import { objectPlacement } from '@tileprism/core/internal';
import { forEachDrawnTile } from '../scene/draw-order.js';
import { PAGE_CELLS, pageStart } from '../scene/occupancy.js';

/** A lamp of a tile or an object. It stands on the ground, wherever that is, and shines while its layer is visible. */
export interface Fixture extends Point {
  readonly light: Light;
  readonly layer: Layer;
}

export interface ObjectFixtures {
  readonly pages: ReadonlyMap<number, { readonly cells: CellRect; readonly fixtures: Fixture[] }>;
  /** The largest of their radii. */
  readonly radius: number;
}

export function pageKey(column: number, row: number): number {
  return (pageStart(row) / PAGE_CELLS) * 2 ** 20 + pageStart(column) / PAGE_CELLS;
}

export function tileFixtures(map: TileMap, layers: readonly TileLayer[], cells: CellRect): Fixture[] {
  const fixtures: Fixture[] = [];
  for (const layer of layers) {
    forEachDrawnTile(layer, cells, (column, row, id) => {
      const { light } = map.traitsOfTile(layer, id);
      if (light) fixtures.push(createFixture(map.grid.cellToWorld(column, row), light, layer));
    });
  }
  return fixtures;
}

export function objectFixtures(map: TileMap): ObjectFixtures {
  const pages = new Map<number, { cells: CellRect; fixtures: Fixture[] }>();
  let radius = 0;
  for (const layer of map.layers) {
    if (layer.kind !== 'objects') continue;
    for (const object of layer.objects) {
      const { light } = map.traitsOfObject(layer, object);
      if (!light || !object.visible) continue;
      const place = middleOf(map, object, layer.effective.offset);
      const { column, row } = map.grid.worldToCell(place.x, place.y);
      const cells = { column: pageStart(column), row: pageStart(row), columns: PAGE_CELLS, rows: PAGE_CELLS };
      const page = pages.get(pageKey(column, row)) ?? { cells, fixtures: [] };
      pages.set(pageKey(column, row), page);
      page.fixtures.push(createFixture(place, light, layer));
      radius = Math.max(radius, light.radius);
    }
  }
  return { pages, radius };
}

function createFixture({ x, y }: Point, light: Light, layer: Layer): Fixture {
  return { x, y, light, layer };
}

/** The middle of a shape's box, or of the ground on which a tile stands. */
function middleOf(map: TileMap, object: MapObject, offset: Point): Point {
  const { grid } = map;
  const picture = objectPlacement(map, object);
  const { x, y, width, height } = picture ?? { ...object, x: 0, y: 0 };
  const [across, down] = [x + width / 2, y + (picture ? height : height / 2)];
  const [cos, sin] = [Math.cos(object.rotation), Math.sin(object.rotation)];
  const step = { x: across * cos - down * sin, y: across * sin + down * cos };
  // A shape is measured in the world, and a tile in the editor's picture.
  const start = picture ? object : { x: object.x + step.x, y: object.y + step.y };
  const back = grid.orientation === 'isometric' ? 0 : Math.min(map.tileHeight, Math.abs(height)) / 2;
  return grid.editorToWorld(
    grid.worldToEditorX(start.x, start.y) + offset.x + (picture ? step.x : 0),
    grid.worldToEditorY(start.x, start.y) + offset.y + (picture ? step.y - back : 0),
  );
}
