// Flat views, and native isometric, staggered and hexagonal art, match the editor pixel for pixel. They are drawn back
// to front, without depth: the baked chunks under the actors, the sorted sprites, and then the chunks overhead. The
// layers of each `base` are a run of their own, drawn between the actors under it and those on it.
//
// No tile object sorts farther than one that it covers, so one sort both keeps the editor's stacking and places the
// actors. At a fractional zoom actors are rounded to device pixels, but tiles are not, or they would come apart.

import { HAS_HEIGHT, containsCell, geometryOf } from '@tileprism/core/internal';
import { slidePicture } from '../camera/parallel.js';
import { hasRole } from '../layers/tile-roles.js';
import { addBackground } from '../passes/backdrop.js';
import { SpritePass } from '../passes/sprite-pass.js';
import type { Frame, Pipeline } from '../scene/frame.js';
import { LEAST_OPACITY, type Picked } from '../scene/picked.js';
import { SpritePicker } from '../scene/sprite-picker.js';
import type { FadeOptions } from '../sprites/fading.js';
import type { MapResource, MapTextures } from '../textures/map-textures.js';
import { addSteps, opacityOfStep, slideTo } from './layer-pass.js';
import { type LayerPlan, type Step, planExport, planLayers } from './layer-plan.js';
import { StoreyOrder } from './storey-order.js';

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_HEIGHT: boolean | undefined;

/** Fainter than in raised views, as nothing else in a flat picture tells a hero under a bridge from one on it. */
const FLAT_GHOST_OPACITY = 0.45;

/** Draws over the layers that the actors walk on, and under all that stands. */
export interface GroundOverlay {
  record(frame: Frame): void;
}

/** A map's plans, each made when first asked for. */
class Plans implements MapResource {
  readonly order = typeof TILEPRISM_HEIGHT === 'undefined' || TILEPRISM_HEIGHT ? new StoreyOrder() : undefined;
  readonly #textures: MapTextures;
  #plans: LayerPlan[] = [];
  #version = -1;

  constructor(textures: MapTextures) {
    this.#textures = textures;
  }

  of(isSideOn: boolean, fades: boolean): LayerPlan {
    const { version } = this.#textures.layers;
    if (version !== this.#version) this.#plans = [];
    this.#version = version;
    return (this.#plans[2 * Number(isSideOn) + Number(fades)] ??= planLayers(this.#textures, isSideOn, fades));
  }

  destroy(): void {}
}

/** The 2D path: the map as its editor draws it, in painter's order, with the actors in it. The camera's layout must be the editor's. */
export function flatPipeline({ fadeTo, cutaway }: Required<FadeOptions>, overlay?: GroundOverlay): Pipeline {
  function begin(frame: Frame): LayerPlan {
    const { world, sprites, fading, hero, textures } = frame;
    const plans = textures.resource(Plans);
    const plan = plans.of(world.gravity !== 0, fadeTo < 1);
    fading.begin(world, hero, fadeTo);
    frame.cutaway.update(cutaway ? hero : undefined, frame.camera);
    sprites.begin(geometryOf(frame.map));
    sprites.addScenery(plan.among);
    sprites.addActors(hero, true);
    sprites.sort();
    if (plan.storeys.length > 1) plans.order!.arrange(frame);
    fading.fadeSprites(sprites);
    frame.cutaway.fadeSprites(sprites);
    return plan;
  }

  return {
    record(frame) {
      frame.atmosphere.shroud?.preparePicture(frame);
      const { storeys } = begin(frame);
      const order = storeys.length > 1 ? frame.textures.resource(Plans).order : undefined;
      const sprites = beginSprites(frame);
      addBackground(frame);
      frame.atmosphere.shroud?.coverPicture(frame);
      for (let storey = 0; storey < storeys.length; storey++) {
        addSteps(frame, storeys[storey]!.under, false);
        frame.list.level = 0;
        if (storey === 0) overlay?.record(frame);
        if (HAS_HEIGHT && order)
          sprites.addRange(frame, storey === 0 ? 0 : order.ends[storey - 1]!, order.ends[storey]!);
        else sprites.addSprites(frame);
        // Layers that the editor draws over everything hide the ghost too.
        if (HAS_HEIGHT && cutaway && order?.coversHero && storey === storeys.length - 1) addGhost(frame, sprites);
        addSteps(frame, storeys[storey]!.over, fadeTo < 1);
      }
    },

    pick(frame, x, y) {
      const { storeys } = begin(frame);
      const ends = storeys.length > 1 ? frame.textures.resource(Plans).order!.ends : [];
      const picker = new SpritePicker(frame, x, y);
      picker.picked = pickGround(frame, x, y);
      for (const [storey, { under, over }] of storeys.entries()) {
        for (const step of under) pickStep(frame, picker, step, false);
        picker.pickSprites(ends[storey - 1] ?? 0, ends[storey]);
        for (const step of over) pickStep(frame, picker, step, true);
      }
      return picker.picked;
    },
  };
}

/** Draws the hero again, faintly, over the storeys that cover it. Where none does, that changes nothing. */
function addGhost(frame: Frame, pass: SpritePass): void {
  const { sprites, heroIndex } = frame.sprites;
  // In a building that is cut away, the hero is in plain sight.
  const { cuts } = frame.cutaway;
  const hero = sprites[heroIndex]!;
  hero.fade = FLAT_GHOST_OPACITY * (1 - cuts[0].strength);
  pass.addSprite(frame, hero, 'test');
  hero.fade = 1;
}

/** The layers alone, as the editor exports them. */
export function exportPipeline(withMarks: boolean): Pipeline {
  return {
    record(frame) {
      beginSprites(frame);
      addSteps(frame, planExport(frame.textures, withMarks), false);
    },
    pick: () => null,
  };
}

export function beginSprites(frame: Frame): SpritePass {
  const sprites = frame.textures.resource(SpritePass);
  frame.shading.set(undefined);
  sprites.slices = undefined;
  sprites.precompile(frame, false);
  return sprites;
}

/** The ground that the camera shows at a point, unless that is off the map. */
function pickGround({ camera, map }: Frame, x: number, y: number): Picked | null {
  const { origin } = camera.ray(x, y);
  const cell = map.grid.worldToCell(origin.x, origin.y);
  return containsCell(map.bounds, cell.column, cell.row) ? { ...origin, ...cell } : null;
}

/** The tile of a storey at a point of the screen. As for the ground, its z leaves out the cell's elevation. */
function pickStorey(frame: Frame, step: Step & { readonly kind: 'tiles' }, x: number, y: number): Picked | null {
  const { map, camera, storeys } = frame;
  const cell = pickGround(frame, x, y);
  const point = { x: (x - camera.origin.x) / camera.zoom, y: (y - camera.origin.y) / camera.zoom };
  if (!cell || opacityOfStep(frame, step, point) < LEAST_OPACITY) return null;
  const { column, row } = cell;
  const { layers, role } = step.run;
  if (!layers.some((layer) => layer.get(column, row) !== 0 && hasRole(map, layer, layer.get(column, row), role!)))
    return null;
  const tops = storeys
    .slabsAt(column, row)
    .flatMap(({ kind, base, top }) => (base === step.base && kind !== 'ceiling' ? top : []));
  return { ...cell, z: Math.max(step.base, ...tops.map((top) => top - map.elevationAt(column, row))) };
}

/** Layers with parallax are no part of the world, and overhead tiles are seen through. */
function pickStep(frame: Frame, picker: SpritePicker, step: Step, isOverhead: boolean): void {
  if (!step.isFixed || step.kind === 'image') return;
  const { camera, fading } = frame;
  const { x, y } = picker;
  const { origin } = camera.ray(x, y);
  slideTo(frame, step);
  if (step.kind === 'objects') {
    for (const sprite of step.sprites()) {
      sprite.z = 0;
      sprite.fade = isOverhead && fading.isActive ? fading.ofOverhead(sprite) : 1;
      sprite.sunk = step.base;
      frame.cutaway.fade(sprite);
      picker.pickSprite(sprite);
    }
  } else if ((typeof TILEPRISM_HEIGHT === 'undefined' || TILEPRISM_HEIGHT) && step.base > 0) {
    const picked = isOverhead ? null : pickStorey(frame, step, x, y);
    if (picked) picker.picked = { ...picked, x: origin.x, y: origin.y };
  } else if (!isOverhead) {
    // A tile on a layer with an offset keeps its cell, but shows over another point of the world.
    const cell = pickGround(frame, x, y);
    const hasTile = cell && step.run.layers.some((layer) => layer.get(cell.column, cell.row) !== 0);
    if (hasTile) picker.picked = { ...cell, ...origin };
  }
  slidePicture(camera, 0, 0);
}
