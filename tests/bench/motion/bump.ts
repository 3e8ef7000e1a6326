import Bump from 'bump-ts';
import { BOX, type Contender, TILE } from './scene.js';

/** `cell` is the side of its grid's cells. */
export const bump =
  (cell: number): Contender =>
  ({ cells, solid, starts, stepsX, stepsY }) => {
    const world = Bump.newWorld(cell);
    for (const [index, isSolid] of solid.entries()) {
      if (isSolid) world.add(`wall${index}`, (index % cells) * TILE, Math.floor(index / cells) * TILE, TILE, TILE);
    }
    const actors = starts.map(({ x, y }, index) => ({ name: world.add(`actor${index}`, x, y, BOX, BOX), x, y }));
    const move = (index: number, dx: number, dy: number) => {
      const actor = actors[index]!;
      const end = world.move(actor.name, actor.x + dx, actor.y + dy);
      actor.x = end.x;
      actor.y = end.y;
      return end.collisions;
    };
    return {
      move: (dx, dy) => void move(0, dx, dy),
      tick() {
        for (let index = 0; index < actors.length; index++) {
          const collisions = move(index, stepsX[index]!, stepsY[index]!);
          if (collisions.some(({ normal }) => normal.x !== 0)) stepsX[index]! *= -1;
          if (collisions.some(({ normal }) => normal.y !== 0)) stepsY[index]! *= -1;
        }
      },
      places: () => actors,
    };
  };
