import { geometryOf } from '@tileprism/core/internal';
import type { Frame } from '../scene/frame.js';
import type { SpriteList } from '../sprites/sprite-list.js';
import type { SpriteSources } from '../sprites/sprite-sources.js';
import { addStep } from './layer-pass.js';
import type { Plane } from './stage-plan.js';
import type { StageSurfaces } from './stage-surfaces.js';
import type { Stage } from './stage.js';

/** Adds layers of a world seen from the side, each at its own depth. */
export function addPlanes(frame: Frame, stage: Stage, surfaces: StageSurfaces, planes: readonly Plane[]): void {
  for (let index = 0; index < planes.length; index++) {
    const plane = planes[index]!;
    stage.focus(frame.camera, plane.depth * frame.map.grid.cellHeight);
    surfaces.select(frame, plane);
    addStep(frame, plane.step, false);
  }
  stage.focus(frame.camera, 0);
}

/** Fills `frame.sprites`, unsorted, with the actors of such a world and what stands among them. */
export function gatherActors({ world, map, sprites, fading, hero }: Frame, among: SpriteSources): SpriteList {
  fading.begin(world, hero, 1);
  sprites.begin(geometryOf(map));
  sprites.addScenery(among);
  sprites.addActors(hero, true);
  return sprites;
}
