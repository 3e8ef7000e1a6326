import { World, loadMap } from '@tileprism/core';
import { WorldView, flat, isometric } from '@tileprism/render';
import { Assets, Container, MeshPlane, WebGLRenderer } from 'pixi.js';
import type { Stage, StageOptions } from './contender.js';
import { SCREEN, TILE, fileOf, imageOf } from './scene.js';

export async function startPixi(screen = SCREEN) {
  const renderer = new WebGLRenderer();
  await renderer.init(screen);
  document.body.append(renderer.canvas);
  const stage = new Container();
  return { renderer, stage, gl: renderer.gl, draw: () => renderer.render(stage) };
}

export async function tileprism(options: StageOptions): Promise<Stage> {
  const { renderer, stage, gl, draw } = await startPixi();
  let view: WorldView;
  return {
    gl,
    draw,
    async load() {
      const world = new World(await loadMap(fileOf(options)));
      const projection = options.generated || options.native ? isometric() : flat();
      view = stage.addChild(await WorldView.create({ renderer, world, projection }));
    },
    look: (column, row, zoom) => void Object.assign(view.camera, { zoom, x: column * TILE, y: row * TILE }),
    edit: (column, row, id) => view.world.map.tileLayers.at(-1)!.set(column, row, id),
  };
}

/** One texture over the whole screen: no map can be drawn much faster. */
export async function oneQuad(options: StageOptions): Promise<Stage> {
  const { stage, gl, draw } = await startPixi();
  return {
    gl,
    draw,
    async load() {
      const texture = await Assets.load({ src: imageOf(options), data: { scaleMode: 'nearest' } });
      // A mesh that is not batched has Pixi's plainest shader.
      const mesh = stage.addChild(new MeshPlane({ texture, verticesX: 2, verticesY: 2 }));
      mesh.setSize(SCREEN);
      mesh.geometry.batchMode = 'no-batch';
    },
    look() {},
    edit() {},
  };
}
