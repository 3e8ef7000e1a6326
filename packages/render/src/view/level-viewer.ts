import type { Actor, ImageRef } from '@tileprism/core';
import type { MapStream, MapViewer } from '@tileprism/core/internal';
import { createRect, widen } from '../maths/rect.js';
import type { Frame } from '../scene/frame.js';
import type { MapTextures } from '../textures/map-textures.js';

/** In cells: how far outside the ground that is seen something may stand and still show, or light or shade what does. */
const MARGIN = 12;

/** Tells a streamed map what a view can see, and has the images of each level decoded before it comes in. */
export class LevelViewer implements MapViewer {
  readonly area = createRect();
  followed: Actor | undefined = undefined;
  readonly stop: () => void;
  readonly #stream: MapStream;
  readonly #textures: MapTextures;

  constructor(stream: MapStream, textures: MapTextures) {
    this.#stream = stream;
    this.#textures = textures;
    this.stop = stream.addViewer(this);
  }

  prepare(images: readonly ImageRef[]): Promise<void> {
    const { map } = this.#textures;
    return this.#textures.images.loadForMap(images, map.read);
  }

  /** Call it once a frame's camera is aimed. */
  see({ camera, map, hero }: Frame): void {
    const { area } = this;
    const { eye } = camera;
    widen(camera.area, MARGIN * map.grid.cellHeight, area);
    if (camera.perspective) {
      // An eye can turn round faster than a level can load.
      const across = Math.max(eye.x - area.x, area.x + area.width - eye.x);
      const reach = Math.max(across, eye.y - area.y, area.y + area.height - eye.y);
      area.x = eye.x - reach;
      area.y = eye.y - reach;
      area.width = area.height = 2 * reach;
    }
    this.followed = hero;
    queueMicrotask(this.#update);
  }

  /** Loading follows the camera even while the world is paused. It calls the game's listeners, so not while Pixi draws. */
  readonly #update = (): void => this.#stream.update();
}
