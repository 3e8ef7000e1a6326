/* References for the tests of paths. They know only what an actor's moves do, and nothing of the search. */

import type { Actor, Cell, Point, World } from '../../packages/core/src/index.js';

export const at = (column: number, row: number): Point => ({ x: column * 16 + 8, y: row * 16 + 8 });

/** Whether an actor whose middle is at `from` gets to `to` in a straight line. It is left at `from`. */
export function movesStraight(world: World, actor: Actor, from: Point, to: Point): boolean {
  actor.x = from.x - actor.width / 2;
  actor.y = from.y - actor.height / 2;
  if (actor.embedded) return false;
  const { x, y, contacts } = world.check(actor, to.x - from.x, to.y - from.y);
  return contacts.length === 0 && Math.abs(x - actor.x - to.x + from.x) + Math.abs(y - actor.y - to.y + from.y) < 1e-6;
}

/** The pixels from one cell of 16 × 16 to each that an actor can reach from it, by `row * columns + column`. */
export function distancesFrom(world: World, actor: Actor, start: Cell, diagonals: boolean): number[] {
  const { columns, rows } = world.map.bounds;
  const distances = Array.from({ length: columns * rows }, () => Infinity);
  const steps = new Map<number, number[][]>();
  const stepsFrom = (column: number, row: number): number[][] => {
    const goes = (x: number, y: number) => movesStraight(world, actor, at(column, row), at(column + x, row + y));
    const across = [-1, 1].filter((x) => goes(x, 0));
    const down = [-1, 1].filter((y) => goes(0, y));
    const corners = diagonals ? across.flatMap((x) => down.map((y) => [x, y])).filter(([x, y]) => goes(x!, y!)) : [];
    return [...across.map((x) => [x, 0]), ...down.map((y) => [0, y]), ...corners];
  };
  const queue = [start.row * columns + start.column];
  distances[queue[0]!] = 0;
  for (const index of queue) {
    if (!steps.has(index)) steps.set(index, stepsFrom(index % columns, Math.floor(index / columns)));
    for (const [x, y] of steps.get(index)!) {
      const [next, distance] = [index + x! + y! * columns, distances[index]! + 16 * Math.hypot(x!, y!)];
      if (distance > distances[next]! - 1e-9) continue;
      distances[next] = distance;
      queue.push(next);
    }
  }
  return distances;
}

export function lengthOf(from: Point, path: readonly Point[] | undefined): number {
  const step = (to: Point, index: number) => {
    const { x, y } = path![index - 1] ?? from;
    return Math.hypot(to.x - x, to.y - y);
  };
  return path ? path.reduce((sum, to, index) => sum + step(to, index), 0) : Infinity;
}
