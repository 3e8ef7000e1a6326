import { geometryOf } from '@tileprism/core/internal';
import { packColour } from '../art/pixels.js';
import { DrawState } from '../gpu/draw-state.js';
import { QuadStyle } from '../gpu/quad-style.js';
import type { Face as Side } from '../maths/box.js';
import { Quad } from '../maths/quad.js';
import { addBackground, fillScreen } from '../passes/backdrop.js';
import { SOLID_SPRITE } from '../passes/sprite-materials.js';
import type { Face } from '../pop-up/shapes/faces.js';
import { FrameAtmosphere } from '../scene/frame-atmosphere.js';
import type { Frame, Pipeline } from '../scene/frame.js';
import type { Picked } from '../scene/picked.js';
import { PopUpScene } from '../scene/pop-up-scene.js';
import type { SceneSettings } from '../scene/raised-scene.js';
import type { MapResource, MapTextures } from '../textures/map-textures.js';
import { beginSprites, flatPipeline } from './flat-pipeline.js';
import { addStep } from './layer-pass.js';
import { type Plane, type StagePlan, planStage } from './stage-plan.js';
import { Stage, type StageView } from './stage.js';

/** The brightness of the ground's faces. They show the art's edge again, so they must differ to be told from it. */
const SHADES: Readonly<Record<Side, number>> = { north: 0.92, east: 0.66, west: 0.74, south: 0.5, top: 1 };

const quad = /* @__PURE__ */ new Quad();
const texels = /* @__PURE__ */ new Float64Array(16);
const style = /* @__PURE__ */ Object.assign(/* @__PURE__ */ new QuadStyle(), { corners: texels });
const state = /* @__PURE__ */ new DrawState(SOLID_SPRITE);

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
export function stagePipeline(view: StageView, settings: Pick<SceneSettings, 'atmosphere'>): Pipeline {
  const own = settings.atmosphere;
  const asDrawn = flatPipeline({ fadeTo: 1, cutaway: false });
  return {
    record(frame) {
      const { camera, map, textures, sprites, hero } = frame;
      const { plan, stage, atmosphere } = textures.resource(SharedStage);
      stage.aim(camera, view);
      const pass = beginSprites(frame);
      atmosphere.resolve(frame, settings);
      frame.effects = atmosphere.effects;
      if (map.background && own.sky?.colour === undefined && !frame.atmosphere.sky) addBackground(frame);
      else fillScreen(frame, atmosphere.sky, atmosphere.haze);
      frame.atmosphere.shroud?.preparePicture(frame);
      frame.atmosphere.shroud?.coverPicture(frame);
      addPlanes(frame, stage, plan.behind);
      frame.list.precompile(state.set(SOLID_SPRITE, undefined, 'write', 'opaque'));
      forEachFace(frame, stage, addFace);
      addPlanes(frame, stage, plan.onGround);
      frame.fading.begin(frame.world, hero, 1);
      sprites.begin(geometryOf(map));
      sprites.addScenery(plan.among);
      sprites.addActors(hero, true);
      sprites.sort();
      pass.addSprites(frame);
      addPlanes(frame, stage, plan.foreground);
    },

    pick(frame, x, y) {
      const picked = asDrawn.pick(frame, x, y);
      if (picked && (picked.actor || frame.map.traitsAt(picked.column, picked.row).solid)) return picked;
      let nearest: { depth: number; picked: Picked | null } = { depth: Infinity, picked };
      forEachFace(frame, frame.textures.resource(SharedStage).stage.aim(frame.camera, view), (_, face, column, row) => {
        const hit = quad.hit(x, y);
        if (!hit || hit.depth >= nearest.depth) return;
        const [a, b, , d] = face.corners;
        const along = (axis: number): number =>
          a[axis]! + hit.u * (b[axis]! - a[axis]!) + hit.v * (d[axis]! - a[axis]!);
        nearest = {
          depth: hit.depth,
          picked: { x: along(0), y: along(1), z: along(2), column, row, face: sideOf(face) },
        };
      });
      return nearest.picked;
    },
  };
}

function addPlanes(frame: Frame, stage: Stage, planes: readonly Plane[]): void {
  for (let index = 0; index < planes.length; index++) {
    stage.focus(frame.camera, planes[index]!.depth * frame.map.grid.cellHeight);
    addStep(frame, planes[index]!.step, false);
  }
  stage.focus(frame.camera, 0);
}

/** Visits the faces of the ground that are in sight, with `quad` set to each. */
function forEachFace(
  frame: Frame,
  stage: Stage,
  visit: (frame: Frame, face: Face, column: number, row: number) => void,
): void {
  const { camera, textures } = frame;
  const popUp = textures.resource(PopUpScene);
  popUp.gather(camera, camera.centre.x, camera.centre.y);
  frame.isPoppingUp ||= popUp.isBehind;
  for (let index = 0; index < popUp.count; index++) {
    const { solids } = popUp.chunks[index]!;
    for (let next = 0; next < solids.length; next++) {
      const { faces, column, row } = solids[next]!;
      for (let last = 0; last < faces.length; last++) {
        const { corners } = faces[last]!;
        for (let corner = 0; corner < 4; corner++)
          for (let axis = 0; axis < 3; axis++) quad.corners[4 * corner + axis] = corners[corner]![axis]!;
        stage.project(camera, quad);
        if (camera.shows(quad) && quad.facesEye()) visit(frame, faces[last]!, column, row);
      }
    }
  }
}

function addFace({ list, textures }: Frame, face: Face): void {
  const region = textures.sprites.collage(face.picture);
  for (let corner = 0, at = 0; corner < 4; corner++, at += 4) {
    const numbers = face.corners[corner]!;
    texels[at] = region.x + numbers[3];
    texels[at + 1] = region.y + numbers[4];
    texels[at + 2] = numbers[0];
    texels[at + 3] = numbers[1];
  }
  // The topmost layer is the ground itself. Those under it may be a darkened back wall.
  const colour = packColour(face.picture.layers.at(-1)!.effective.tint.rgb, 1, SHADES[sideOf(face)]);
  list.addQuad(state.set(SOLID_SPRITE, region.page, 'write', 'opaque'), quad, style.tint(colour));
}

/** North is up, and the top faces the viewer. */
function sideOf({ corners }: Face): Side {
  if (corners[2][2] === 0) return 'top';
  const across = corners[1][0] - corners[0][0];
  const down = corners[1][1] - corners[0][1];
  if (Math.abs(across) >= Math.abs(down)) return across > 0 ? 'south' : 'north';
  return down > 0 ? 'west' : 'east';
}
