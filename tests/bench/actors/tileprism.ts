import { TileMap, World, sliceSheet } from '@tileprism/core';
import { WorldView, flat } from '@tileprism/render';
import type { WebGLRenderer } from 'pixi.js';
import { type Contender, FACINGS, FPS, FRAMES, SCREEN, SIZE, type Walker, paintSheet } from './scene.js';

export async function tileprism(renderer: WebGLRenderer, walkers: readonly Walker[]): Promise<Contender> {
  const rows = Array.from({ length: SCREEN.height / SIZE }, () => '.'.repeat(SCREEN.width / SIZE));
  const world = new World(TileMap.fromRows(rows, { tileSize: SIZE, legend: {} }));
  // The other contender draws no ground.
  for (const layer of world.map.layers) layer.visible = false;
  const framesIn = (row: number) => Array.from({ length: FRAMES }, (_, column) => row * FRAMES + column);
  const sprite = sliceSheet({
    image: URL.createObjectURL(await paintSheet().convertToBlob()),
    frameWidth: SIZE,
    frameHeight: SIZE,
    columns: FRAMES,
    clips: { walk: { fps: FPS, ...Object.fromEntries(FACINGS.map((facing, row) => [facing, framesIn(row)])) } },
  });
  const actors = walkers.map(({ x, y, phase }) => {
    const actor = world.spawn({ x, y, width: SIZE, height: SIZE, solid: false, sprite });
    actor.sprite!.startedAt = -phase;
    return actor;
  });
  const view = await WorldView.create({ renderer, world, projection: flat() });
  return {
    move() {
      world.step();
      walkers.forEach(({ x, y, facing }, index) => {
        const actor = actors[index]!;
        actor.x = x;
        actor.y = y;
        actor.heading = (facing * Math.PI) / 2;
      });
    },
    draw: () => renderer.render(view),
  };
}
