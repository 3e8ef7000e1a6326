import type { Actor, Point, Rect, TileMap, World } from '@tileprism/core';

const NORTH = -Math.PI / 2;
/** Eighths of a turn from north, and how much each is favoured. Art shows its fronts to someone who looks north. */
const HEADINGS = [
  [0, 1.5],
  [2, 1.2],
  [-2, 1.2],
  [4, 1],
  [1, 1],
  [-1, 1],
  [3, 0.8],
  [-3, 0.8],
] as const;
/** In radians from the middle of the view. */
const RAYS = [-0.45, -0.3, -0.15, 0, 0.15, 0.3, 0.45];
/** In cells: how far the rays go, and how much room ahead is enough. */
const [REACH, CLEAR_WAY] = [24, 3];
/** How many cells of the same art are worth as much as a tile that is new to the view. */
const NOVELTY = 8;

/** The heading in which a hero sees the most art, and the most varied, so that first person opens on neither a wall nor the sky. */
export function bestHeading(world: World, hero: Actor): number {
  const { map } = world;
  const from = hero.middle;
  const cell = Math.min(map.grid.cellWidth, map.grid.cellHeight);
  const artAt = artFinder(map);
  const along = (heading: number, cells: number): Point => ({
    x: from.x + cells * cell * Math.cos(heading),
    y: from.y + cells * cell * Math.sin(heading),
  });
  const roomTowards = (heading: number): number =>
    (world.raycast(from, along(heading, REACH), { filter: (other) => other !== hero })?.distance ?? REACH * cell) /
    cell;

  function worthOf(heading: number): number {
    const seen = RAYS.flatMap((turn) => {
      // The last point lies just inside what stops the ray.
      const room = roomTowards(heading + turn) + 0.25;
      return Array.from({ length: Math.floor(room) }, (_, back) => artAt(along(heading + turn, room - back)));
    }).filter((ids) => ids.length > 0);
    return (seen.length + NOVELTY * new Set(seen.flat()).size) * Math.min(roomTowards(heading) / CLEAR_WAY, 1) ** 2;
  }

  const rated = HEADINGS.map(([eighths, favour]) => {
    const heading = NORTH + (eighths * Math.PI) / 4;
    return { heading, worth: favour * worthOf(heading) };
  });
  return rated.reduce((best, other) => (other.worth > best.worth ? other : best)).heading;
}

/** Gives the ids of the tiles that show at a point, those of tile objects included. A picture layer counts as 0. */
function artFinder(map: TileMap): (point: Point) => number[] {
  const shown = map.layers.filter(({ effective }) => effective.visible);
  const whole = map.grid.cellsToWorld(map.bounds);
  const pictures = shown.flatMap((layer) => {
    if (layer.kind !== 'objects') return layer.kind === 'image' ? [{ ...whole, id: 0 }] : [];
    return layer.objects.flatMap(({ shape, x, y, width, height }) =>
      shape.kind === 'tile' ? [{ x, y: y - height, width, height, id: shape.id }] : [],
    );
  });
  return (point) => {
    const { column, row } = map.grid.worldToCell(point.x, point.y);
    const tiles = shown.flatMap((layer) => (layer.kind === 'tiles' && layer.get(column, row)) || []);
    return [...tiles, ...pictures.filter((picture) => holds(picture, point)).map(({ id }) => id)];
  };
}

function holds(area: Rect, { x, y }: Point): boolean {
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}
