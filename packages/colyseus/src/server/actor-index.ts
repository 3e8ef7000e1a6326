import type { Actor, Point, World } from '@tileprism/core';

/** Finds the actors within one distance of a point. Unlike a query of the world, it heeds no layer and no height. */
export class ActorIndex {
  readonly #world: World;
  readonly #distance: number;
  /** By the square in which their top-left corners lie. A square's side is the distance. */
  readonly #squares = new Map<number, Actor[]>();
  /** Those that are larger than a square. */
  #large: Actor[] = [];

  constructor(world: World, distance: number) {
    this.#world = world;
    this.#distance = distance;
  }

  /** Files the actors where they are now. */
  refresh(): void {
    const side = this.#distance;
    this.#squares.clear();
    this.#large = [];
    for (const actor of this.#world.actors) {
      const key = keyOf(Math.floor(actor.x / side), Math.floor(actor.y / side));
      if (actor.width > side || actor.height > side) this.#large.push(actor);
      else if (this.#squares.get(key)?.push(actor) === undefined) this.#squares.set(key, [actor]);
    }
  }

  /** Calls `visit` with each actor of which any part is within the distance, and how far its nearest part is. */
  forEachNear({ x, y }: Point, visit: (actor: Actor, distance: number) => void): void {
    const side = this.#distance;
    const offer = (actor: Actor): void => {
      const across = Math.max(actor.x - x, 0, x - actor.x - actor.width);
      const down = Math.max(actor.y - y, 0, y - actor.y - actor.height);
      const distance = Math.sqrt(across * across + down * down);
      if (distance <= side) visit(actor, distance);
    };
    const [column, row] = [Math.floor(x / side), Math.floor(y / side)];
    // A box reaches up to a square to the east and south of its corner.
    for (let down = row - 2; down <= row + 1; down++) {
      for (let across = column - 2; across <= column + 1; across++)
        this.#squares.get(keyOf(across, down))?.forEach(offer);
    }
    this.#large.forEach(offer);
  }
}

/** A point, and in a world that wraps also its copies in the eight laps round it. */
export function copiesOf(point: Point, { edges, map: { bounds, grid } }: World): Point[] {
  if (edges !== 'wrap') return [point];
  const [width, height] = [bounds.columns * grid.cellWidth, bounds.rows * grid.cellHeight];
  return [0, -height, height].flatMap((dy) => [0, -width, width].map((dx) => ({ x: point.x + dx, y: point.y + dy })));
}

function keyOf(column: number, row: number): number {
  return row * 2 ** 26 + column;
}
