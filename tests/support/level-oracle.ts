/* Compares a level of a streamed map with the same level loaded alone. */
import { type Layer, type StreamedMap, type Tile, type TileMap, type Traits, World } from '@tileprism/core';

/** What differs, in words. The level must be in. Cells that another level covers too are left out. */
export function differencesFrom(alone: TileMap, map: StreamedMap): string[] {
  const level = map.levels.find(({ id }) => id === alone.level!.id)!;
  const { cellWidth, cellHeight } = map.grid;
  const [left, top] = [Math.round(level.x / cellWidth), Math.round(level.y / cellHeight)];
  const [ownWorld, world] = [new World(alone, { edges: 'open' }), new World(map, { edges: 'open' })];
  const differences: string[] = [];
  const compare = (what: string, expected: unknown, found: unknown): void => {
    const [a, b] = [JSON.stringify(expected), JSON.stringify(found)];
    if (a !== b) differences.push(`${level.name}, ${what}: ${a} expected, ${b} found`);
  };

  const { bounds } = alone;
  const others = map.levels.filter((other) => other !== level);
  for (let row = bounds.row; row < bounds.row + bounds.rows; row++) {
    for (let column = bounds.column; column < bounds.column + bounds.columns; column++) {
      const [x, y] = [(column + 0.3) * cellWidth, (row + 0.3) * cellHeight];
      const probe = { x: x + level.x, y: y + level.y, width: cellWidth / 8, height: cellHeight / 8 };
      const isShared = others.some(({ x: otherX, y: otherY, width, height }) => {
        const [across, down] = [Math.round(otherX / cellWidth), Math.round(otherY / cellHeight)];
        const inColumns = column + left >= across && column + left < across + width / cellWidth;
        return inColumns && row + top >= down && row + top < down + height / cellHeight;
      });
      if (isShared) continue;
      const at = `cell ${column}, ${row}`;
      compare(at, cellOf(alone, column, row, 0, 0), cellOf(map, column + left, row + top, level.x, level.y));
      compare(`a box in ${at}`, ownWorld.isFree({ ...probe, x, y }), world.isFree(probe));
    }
  }
  const objects = new Map(objectsOf(map, level.x, level.y).map((object) => [object.iid, object]));
  for (const object of objectsOf(alone, 0, 0)) compare(`object ${object.iid}`, object, objects.get(object.iid));
  return differences;
}

/** All that is drawn in a cell, from the bottom up and with where it lands in the level, and what the cell means. */
function cellOf(map: TileMap, column: number, row: number, x: number, y: number): unknown {
  const corner = { x: column * map.grid.cellWidth - x, y: row * map.grid.cellHeight - y };
  const tiles = map.tileLayers.flatMap((layer) => {
    const id = layer.get(column, row);
    if (id === 0) return [];
    const stack = layer
      .stackAt(column, row)
      .map((tile) => [artOf(map.tile(tile.id)), tile.flips, tile.offset, tile.opacity]);
    const traits = traitsOf(map, map.traitsOfTile(layer, id));
    return [[lookOf(map, layer, corner, { x, y }), artOf(map.tile(id)), layer.flipsAt(column, row), stack, traits]];
  });
  return [tiles, traitsOf(map, map.traitsAt(column, row)), map.elevationAt(column, row)];
}

function objectsOf(map: TileMap, x: number, y: number) {
  return map.layers.flatMap((layer) => {
    if (layer.kind !== 'objects') return [];
    return layer.objects.map((object) => {
      const { name, width, height, rotation, visible, shape } = object;
      return {
        iid: object.iid ?? `${map.level!.id}#${object.id}`,
        look: lookOf(map, layer, { x: object.x - x, y: object.y - y }, { x, y }),
        fields: [name, object.class, width, height, rotation, visible, Object.keys(object.properties)],
        shape: shape.kind === 'tile' ? [artOf(map.tile(shape.id)), shape.flips, shape.pieces?.length] : shape,
        traits: traitsOf(map, map.traitsOfObject(layer, object)),
      };
    });
  });
}

/** How a layer shows, and where it draws a point while the view is centred on the level's corner. */
function lookOf(
  map: TileMap,
  layer: Layer,
  point: { x: number; y: number },
  centre: { x: number; y: number },
): unknown {
  const { visible, opacity, tint, offset, parallax } = layer.effective;
  const along = (axis: 'x' | 'y'): number =>
    Math.round(1000 * (point[axis] + offset[axis] + (centre[axis] - map.parallaxOrigin[axis]) * (1 - parallax[axis]))) +
    0;
  return [layer.name, visible, opacity, tint, parallax, along('x'), along('y')];
}

function artOf(tile: Tile | undefined): unknown {
  const { art, animation = [] } = tile ?? {};
  const frames = animation.map(({ id }) => tile!.tileset.tile(id)?.art?.x);
  return [art?.image.url.slice(-40), art?.x, art?.y, art?.width, art?.height, tile?.class, frames];
}

function traitsOf(map: TileMap, traits: Traits): unknown {
  return { ...traits, side: traits.side ? artOf(map.tile(traits.side)) : undefined };
}
