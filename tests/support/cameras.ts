/* Aims the renderer's camera without a view, for tests that run in Node. */

import type { Point } from '../../packages/core/src/index.js';
import type { Camera } from '../../packages/render/src/camera/camera.js';
import type { CameraRule } from '../../packages/render/src/camera/eye.js';
import { aimParallel } from '../../packages/render/src/camera/parallel.js';
import { NEAR_SHARE, Pinhole, aimPerspective } from '../../packages/render/src/camera/perspective.js';
import { RenderCamera, type ViewSize } from '../../packages/render/src/camera/render-camera.js';
import { LayerSets } from '../../packages/render/src/layers/layer-sets.js';
import type { Layout } from '../../packages/render/src/maths/layout.js';

export function cameraFor(screen: ViewSize): RenderCamera {
  const camera = new RenderCamera();
  Object.assign(camera.screen, screen);
  camera.safe.fit(screen);
  return camera;
}

export function perspectiveCamera(screen: ViewSize, pinhole: Partial<Pinhole> & { far: number }): RenderCamera {
  const camera = cameraFor(screen);
  aimPerspective(camera, Object.assign(new Pinhole(), { near: pinhole.far * NEAR_SHARE }, pinhole));
  return camera;
}

/** @param centre The point of the layout's picture at the middle of the screen. */
export function parallelCamera(screen: ViewSize, layout: Layout, centre: Point, zoom: number): RenderCamera {
  const camera = Object.assign(cameraFor(screen), { zoom });
  Object.assign(camera.centre, centre);
  aimParallel(camera, { layout, overhead: layout.isPlan, flattens: false, bounded: false });
  return camera;
}

/** What a projection makes of a game's camera at this moment. */
export function aimed({ aim }: { aim: CameraRule }, { world, camera, screen }: Viewer): RenderCamera {
  const out = cameraFor(screen);
  out.safe.fit(screen, camera.insets);
  aim({ world, camera, layers: new LayerSets(world.map, () => false).update() }, out);
  return out;
}

interface Viewer {
  readonly world: Parameters<CameraRule>[0]['world'];
  readonly camera: Camera;
  readonly screen: ViewSize;
}
