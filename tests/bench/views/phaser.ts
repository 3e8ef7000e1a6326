import * as Phaser from 'phaser';
import type { Stage, StageOptions } from './contender.js';
import { FILLS, SCREEN, TILE, fileOf, imageOf } from './scene.js';

export async function phaser(options: StageOptions): Promise<Stage> {
  const onGpu = options.contender === 'phaser-gpu';
  const scene = await new Promise<Phaser.Scene>((resolve) => {
    const game: Phaser.Game = new Phaser.Game({
      ...SCREEN,
      type: Phaser.WEBGL,
      pixelArt: true,
      banner: false,
      audio: { noAudio: true },
      scene: { create: () => resolve(game.scene.scenes[0]!) },
    });
  });
  const { game } = scene;
  game.loop.stop();
  let top: ReturnType<Phaser.Tilemaps.Tilemap['createLayer']>;
  let time = 0;
  return {
    gl: (game.renderer as Phaser.Renderer.WebGL.WebGLRenderer).gl,
    draw: () => game.step((time += 1000 / 60), 1000 / 60),
    async load() {
      scene.load.tilemapTiledJSON('map', fileOf(options)).image('tiles', imageOf(options));
      await new Promise((resolve) => scene.load.once('complete', resolve).start());
      const map = scene.make.tilemap({ key: 'map' });
      const tileset = map.addTilesetImage('tiles')!;
      for (const layer of FILLS.keys()) top = map.createLayer(layer, tileset, 0, 0, onGpu);
    },
    look(column, row, zoom) {
      const camera = scene.cameras.main.setZoom(zoom);
      if (options.native) camera.centerOn((column - row + 1) * TILE, ((column + row) * TILE) / 2);
      else camera.centerOn(column * TILE, row * TILE);
    },
    edit(column, row, id) {
      top.putTileAt(id, column, row, false);
      if (top instanceof Phaser.Tilemaps.TilemapGPULayer) top.generateLayerDataTexture();
    },
  };
}
