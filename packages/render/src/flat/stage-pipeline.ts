import { addBackground, fillScreen } from '../passes/backdrop.js';
import { type AtmosphereSettings, FrameAtmosphere } from '../scene/frame-atmosphere.js';
import type { Frame, Pipeline } from '../scene/frame.js';
import { PopUpScene } from '../scene/pop-up-scene.js';
import type { MapResource, MapTextures } from '../textures/map-textures.js';
import { beginSprites, flatPipeline } from './flat-pipeline.js';
import { addFaces, pickFace } from './stage-faces.js';
import { ACTORS, FACES, SKY, type StagePlan, planStage } from './stage-plan.js';
import { addPlanes, gatherActors } from './stage-planes.js';
import { StageShadows } from './stage-shadows.js';
import { StageSurfaces } from './stage-surfaces.js';
import { Stage, type StageView } from './stage.js';

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_SHADOWS: boolean | undefined;

/** What the views of a map share. */
class SharedStage implements MapResource {
  readonly stage = new Stage();
  readonly atmosphere = new FrameAtmosphere();
  readonly #textures: MapTextures;
  #plan: StagePlan | undefined;
  #version = -1;

  constructor(textures: MapTextures) {
    this.#textures = textures;
  }

  get plan(): StagePlan {
    const textures = this.#textures;
    if (this.#version !== textures.layers.version) this.#plan = undefined;
    this.#version = textures.layers.version;
    return (this.#plan ??= planStage(textures, textures.resource(PopUpScene).popped!.popUp));
  }

  destroy(): void {}
}

/** Draws a world seen from the side standing upright: scenery at the back, thick ground, the actors, and then the foreground. */
export function stagePipeline(view: StageView, settings: AtmosphereSettings): Pipeline {
  const own = settings.atmosphere;
  const asDrawn = flatPipeline({ fadeTo: 1, cutaway: false });
  // A default sun that casts no shadows is there to show the relief of terrain, which a stage has none of.
  const reliefSun = settings.defaultSun?.shadows === false ? settings.defaultSun : undefined;
  return {
    record(frame) {
      const { camera, map, textures } = frame;
      const shared = textures.resource(SharedStage);
      const { plan, stage, atmosphere } = shared;
      stage.aim(camera, view);
      atmosphere.resolve(frame, settings);
      const surfaces = prepareEffects(frame, shared);
      const pass = beginSprites(frame);
      if (map.background && own.sky?.colour === undefined && !frame.atmosphere.sky) addBackground(frame);
      else fillScreen(frame, atmosphere.sky, atmosphere.haze);
      surfaces.select(frame, SKY);
      frame.atmosphere.shroud?.coverPicture(frame);
      addPlanes(frame, stage, surfaces, plan.behind);
      surfaces.select(frame, FACES);
      addFaces(frame, stage, atmosphere.sun === reliefSun ? undefined : atmosphere.sun);
      addPlanes(frame, stage, surfaces, plan.onGround);
      surfaces.select(frame, ACTORS);
      gatherActors(frame, plan.among).sort();
      pass.addSprites(frame);
      addPlanes(frame, stage, surfaces, plan.foreground);
      // Particles follow, among the actors.
      surfaces.select(frame, ACTORS);
    },

    pick(frame, x, y) {
      const picked = asDrawn.pick(frame, x, y);
      if (picked && (picked.actor || frame.map.traitsAt(picked.column, picked.row).solid)) return picked;
      return pickFace(frame, frame.textures.resource(SharedStage).stage.aim(frame.camera, view), x, y) ?? picked;
    },
  };
}

function prepareEffects(frame: Frame, { plan, stage, atmosphere: { sun, effects } }: SharedStage): StageSurfaces {
  const surfaces = frame.resources.get(StageSurfaces);
  frame.effects = effects;
  surfaces.patches.clear();
  frame.atmosphere.shroud?.prepareStage(frame);
  for (let index = 0; index < effects.length; index++) effects[index]!.prepareStage?.(frame);
  if (typeof TILEPRISM_SHADOWS === 'undefined' || TILEPRISM_SHADOWS) {
    if (sun?.shadows) frame.resources.get(StageShadows).record(frame, stage, plan, sun);
  }
  surfaces.applyTo(frame, stage);
  return surfaces;
}
