import { TileLayer, TileMap, World } from '@tileprism/core';
import { BOX, type Contender, TILE } from './scene.js';

export const tileprism: Contender = ({ cells, solid, starts, stepsX, stepsY }) => {
  const { tilesets } = TileMap.fromRows(['#'], { tileSize: TILE });
  const size = { columns: cells, rows: cells };
  const layers = [new TileLayer({ patches: [{ column: 0, row: 0, ...size, cells: new Uint32Array(solid) }] })];
  const world = new World(new TileMap({ ...size, tileWidth: TILE, tileHeight: TILE, tilesets, layers }));
  const actors = starts.map(({ x, y }) => world.spawn({ x, y, width: BOX, height: BOX }));
  return {
    move: (dx, dy) => world.move(actors[0]!, dx, dy),
    tick() {
      for (let index = 0; index < actors.length; index++) {
        const actor = actors[index]!;
        const { blocked } = actor;
        if (blocked.left || blocked.right) stepsX[index]! *= -1;
        if (blocked.up || blocked.down) stepsY[index]! *= -1;
        actor.vx = stepsX[index]! * 60;
        actor.vy = stepsY[index]! * 60;
      }
      world.step();
    },
    places: () => actors.map(({ x, y }) => ({ x, y })),
  };
};
