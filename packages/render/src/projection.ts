import type { Intent, TileMap, World } from '@tileprism/core';
import type { Camera } from './camera.js';
import type { Lens, ViewSize } from './optics/lens.js';
import type { Painter } from './painter.js';
import type { FigureList } from './scene/figure-list.js';
import type { Scenery } from './scene/scenery.js';
import type { SteeringInput } from './steering.js';

/** What there is to look at. */
export interface Scene {
  readonly world: World;
  readonly map: TileMap;
  readonly camera: Camera;
  readonly screen: ViewSize;
  readonly scenery: Scenery;
  readonly figures: FigureList;
}

/** A scene as one projection sees it at one moment. */
export interface Sight {
  readonly lens: Lens;
  draw(painter: Painter): void;
  /** What the player means by this input. */
  steer(input: SteeringInput): Intent;
}

/** A way to look at a world. It owns nothing on the GPU, so one can serve many views and needs no destroying. */
export interface Projection {
  readonly name: string;
  /** Called for every frame and every question put to the view, so it leaves the real work to `draw`. */
  look(scene: Scene): Sight;
}
