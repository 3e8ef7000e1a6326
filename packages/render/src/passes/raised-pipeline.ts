// Every raised view draws one retained scene, in these passes:
//
// - Sky: a gradient and a panorama, or the map's background.
// - Ground: the lowest ground, as a plane of baked chunks. In perspective it is cut into bands of distance, each at its
//   own level of detail. In voxel, the terrain's columns take its place.
// - Faces: blocks, steps, solid objects, ceilings and popped-up things.
// - Water: only the surface's depth. Its colour is worked out in the shader of whatever lies under it.
// - Sprites: the opaque texels of panels and doors, which write depth. Then actors, uprights, tile objects, glass and
//   faded blocks, back to front.
// - Translucent: the ceilings and storeys that are fading.

import { COLOUR } from '../gpu/basic-materials.js';
import { DrawState } from '../gpu/draw-state.js';
import { QuadStyle } from '../gpu/quad-style.js';
import { Quad } from '../maths/quad.js';
import { createRect, widen } from '../maths/rect.js';
import { isBehindSlabs } from '../scene/faded-slabs.js';
import type { Frame, Pipeline } from '../scene/frame.js';
import { RaisedScene, type SceneSettings } from '../scene/raised-scene.js';
import { pickInScene } from '../scene/scene-picker.js';
import { FacePass } from './face-pass.js';
import { FadedPass } from './faded-pass.js';
import { GroundPass } from './ground-pass.js';
import { addSky } from './sky-pass.js';
import { SpritePass } from './sprite-pass.js';
import { SunShadows } from './shadows/sun-shadows.js';
import { SurfacePatches } from './surface-patches.js';
import { setAnchor, setAtmosphere } from './world-material.js';

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_SHADOWS: boolean | undefined;

const GHOST_OPACITY = 0.7;

const quad = new Quad();
const area = createRect();
const invisible = new QuadStyle().tint(0);
const depthOnly = new DrawState(COLOUR).set(COLOUR, undefined, 'write');

/** The passes of every raised view, in their order. */
export function raisedPipeline(settings: SceneSettings): Pipeline {
  return {
    prepare: (frame) => frame.textures.resource(RaisedScene).prepare(frame, settings),

    record(frame) {
      const { textures } = frame;
      const scene = textures.resource(RaisedScene).begin(frame, settings);
      const faces = textures.resource(FacePass);
      const faded = textures.resource(FadedPass);
      setAnchor(frame);
      setAtmosphere(frame, scene);
      prepareEffects(frame, scene, settings);

      addSky(frame, scene);
      textures.resource(GroundPass).record(frame, scene);
      scene.terrain?.record(frame, scene);
      faces.record(frame);
      faded.recordUncovered(frame);
      for (let index = 0; index < frame.effects.length; index++) frame.effects[index]!.decorate?.(frame, scene);
      if (scene.atmosphere.hasWaterSurface) addWaterSurface(frame, scene);
      /* @__NOINLINE__ */ addSprites(frame, scene, settings);
      faces.recordTranslucent(frame);
      faded.recordCeilings(frame);
    },

    pick: (frame, x, y) => pickInScene(frame, frame.textures.resource(RaisedScene).begin(frame, settings), x, y),
  };
}

function prepareEffects(frame: Frame, scene: RaisedScene, settings: SceneSettings): void {
  const { shroud } = frame.atmosphere;
  const { sun, effects } = scene.atmosphere;
  frame.scene = scene;
  frame.effects = effects;
  scene.localPatch.patches = scene.localPatch.parts = undefined;
  if (effects.length === 0 && !sun?.shadows && !shroud) return;
  const surfaces = frame.resources.get(SurfacePatches);
  surfaces.clear();
  shroud?.coverScene(frame, scene, settings);
  for (let index = 0; index < effects.length; index++) effects[index]!.prepare?.(frame, scene);
  if (typeof TILEPRISM_SHADOWS === 'undefined' || TILEPRISM_SHADOWS) {
    if (sun?.shadows) frame.resources.get(SunShadows).record(frame, scene, sun);
  }
  surfaces.applyTo(frame);
}

/** What is under the water already has its colours. The surface only hides the sprites that stand in it. */
function addWaterSurface({ camera, list }: Frame, { atmosphere: { waterLevel } }: RaisedScene): void {
  widen(camera.area, camera.perspective ? 1 : Math.abs(waterLevel) * camera.reachPerHeight + 1, area);
  list.precompile(depthOnly);
  if (camera.projectLevel(quad, area, waterLevel)) list.addQuad(depthOnly, quad, invisible);
}

function addSprites(frame: Frame, scene: RaisedScene, { ghost, cutaway, heroFades }: SceneSettings): void {
  const { textures, camera, sprites } = frame;
  const { copies, faded, atmosphere } = scene;
  const pass = textures.resource(SpritePass);
  const isAmongFaces = textures.resource(FacePass).count + faded.blockCount > 0 || atmosphere.hasWaterSurface;
  pass.slices = isAmongFaces ? scene.slices : undefined;
  pass.precompile(frame, true);
  for (let index = 0; index < copies.count; index++) {
    scene.gatherSprites(frame, copies.show(index, camera).isOriginal);
    for (let next = 0; next < frame.effects.length; next++) frame.effects[next]!.underSprites?.(frame);
    pass.addSprites(frame, textures.resource(FadedPass));
    const hero = sprites.heroIndex >= 0 ? sprites.sprites[sprites.heroIndex] : undefined;
    if (!hero || hero.revealed || !(ghost || (cutaway && frame.storeys.exist && isBehindSlabs(frame, hero)))) continue;
    hero.fade = heroFades ? GHOST_OPACITY * heroFades.ghost : GHOST_OPACITY;
    pass.addSprite(frame, hero, 'hidden');
    hero.fade = 1;
  }
  camera.shiftWorld(0, 0);
}
