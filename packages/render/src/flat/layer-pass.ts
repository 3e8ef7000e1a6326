import type { ImageLayer, Point, Rect } from '@tileprism/core';
import { HAS_HEIGHT, HAS_LIGHTING } from '@tileprism/core/internal';
import { packColour } from '../art/pixels.js';
import { placeTile } from '../art/tile-placement.js';
import { slidePicture, windowOf } from '../camera/parallel.js';
import type { RenderCamera } from '../camera/render-camera.js';
import { PICTURE, TINTED_PICTURE } from '../gpu/basic-materials.js';
import { DrawState } from '../gpu/draw-state.js';
import { QuadStyle } from '../gpu/quad-style.js';
import { cellsUnder, editorToWorld } from '../layers/cells.js';
import { ChunkList } from '../layers/occupancy.js';
import { hasRole } from '../layers/tile-roles.js';
import { Quad } from '../maths/quad.js';
import { createCellRect, createRect, widen } from '../maths/rect.js';
import { ScratchPoint } from '../maths/vectors.js';
import { SpritePass, layerColour, spriteMaterialOf } from '../passes/sprite-pass.js';
import type { Frame } from '../scene/frame.js';
import type { Sprite } from '../sprites/sprite.js';
import { BAKED_TEXELS, GUTTER } from '../textures/baked/baked-atlas.js';
import type { LayerRun } from '../textures/layer-run.js';
import { CutPieces } from './cut-pieces.js';
import { findImageSpan } from './image-span.js';
import type { Step } from './layer-plan.js';

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_HEIGHT: boolean | undefined;

const NO_SPRITES: readonly Sprite[] = [];

const quad = new Quad();
const style = new QuadStyle();
const state = new DrawState(PICTURE);
const chunks = new ChunkList();
const onScreen = createRect();
const area = createRect();
const texels = createRect();
const cells = createCellRect();
const cutPieces = typeof TILEPRISM_HEIGHT === 'undefined' || TILEPRISM_HEIGHT ? new CutPieces() : undefined;
const ground = new Float64Array(16);
/** Where the picture's origin is on screen when no layer has moved it. */
const home = new ScratchPoint();

/** Adds layers to a frame. With `fades`, those that cover the hero fade. */
export function addSteps(frame: Frame, steps: readonly Step[], fades: boolean): void {
  for (let index = 0; index < steps.length; index++) addStep(frame, steps[index]!, fades);
}

export function addStep(frame: Frame, step: Step, fades: boolean): void {
  const { camera, fading, cutaway, list, storeys, textures } = frame;
  const sprites = textures.resource(SpritePass);
  home.x = camera.origin.x;
  home.y = camera.origin.y;
  slideTo(frame, step);
  list.level = list.hasLevels && step.kind === 'tiles' && step.isFixed ? storeys.levelOf(step.base) : 0;
  if (step.kind === 'tiles') addTiles(frame, step, fades && step.isFixed);
  if (step.kind === 'image') addImage(frame, step.layer);
  const objects = step.kind === 'objects' ? step.sprites() : NO_SPRITES;
  for (let next = 0; next < objects.length; next++) {
    const sprite = objects[next]!;
    sprite.z = 0;
    sprite.fade = fades && fading.isActive ? fading.ofOverhead(sprite) : 1;
    cutaway.fade(sprite);
    sprites.addSprite(frame, sprite, 'none');
  }
  slidePicture(camera, 0, 0);
}

/** How far a step has been cut away at a point of its picture: from 1 for not at all, to 0. */
export function opacityOfStep({ cutaway }: Frame, step: Step, { x, y }: Point): number {
  return cutPieces?.begin(cutaway, step) ? cutaway.opacities[cutPieces.cutsOf({ x, y, width: 0, height: 0 })]! : 1;
}

/** Moves the picture to where a step's layers are. */
export function slideTo({ camera, map: { parallaxOrigin } }: Frame, { kind, offset, parallax }: Step): void {
  const { centre, zoom } = camera;
  const x = camera.snap((offset.x + (centre.x - parallaxOrigin.x) * (1 - parallax.x)) * zoom);
  const y = camera.snap((offset.y + (centre.y - parallaxOrigin.y) * (1 - parallax.y)) * zoom);
  // An object's sprite already includes its layer's offset.
  if (kind === 'objects') slidePicture(camera, x + camera.snap(-offset.x * zoom), y + camera.snap(-offset.y * zoom));
  else slidePicture(camera, x, y);
}

/** Sets `quad` to a rectangle of the picture. Neighbours work out a shared side from the same number, so no pixel falls between them. */
function placeOnScreen({ origin, zoom }: RenderCamera, { x, y, width, height }: Rect, out: Quad): void {
  out.setRect(origin.x + x * zoom, origin.y + y * zoom, origin.x + (x + width) * zoom, origin.y + (y + height) * zoom);
}

function addTiles(frame: Frame, step: Step & { readonly kind: 'tiles' }, mayFade: boolean): void {
  const { camera, list, textures, fading, cutaway, storeys } = frame;
  const { run } = step;
  const { baked } = textures;
  const scale = camera.zoom * camera.screen.resolution;
  const level = baked.levelFor(run, scale);
  const { places, count } = baked.findInWindow(run, level, windowOf(camera, onScreen), chunks);
  const opacity = mayFade && fading.isActive ? fading.ofCover(coverOfHero(frame, run)) : 1;
  // The texels of a shrunk chunk are no pixels of art, to be kept sharp.
  const shrunk = list.sampling === 'crisp' ? 'smooth' : undefined;
  const pixelsPerTexel = scale * 2 ** level;
  const isExact = pixelsPerTexel === 1 || (Number.isInteger(pixelsPerTexel) && list.sampling === 'crisp');
  const mayBeCut = storeys.exist && (step.base > 0 || step.isRoof);
  const pieces = cutPieces?.begin(cutaway, step) ? cutPieces : undefined;
  state.set(mayFade || mayBeCut ? TINTED_PICTURE : PICTURE, undefined, 'none', run.blend);
  for (let kind = 0; kind < 3; kind++) {
    state.sampling = kind === 0 ? undefined : kind === 1 ? 'exact' : shrunk;
    list.precompile(state);
  }
  state.sampling = isExact ? 'exact' : level > 0 ? shrunk : undefined;
  style.tint(packColour(0xffffff, opacity));
  for (let at = 0; at < 2 * count; at += 2) {
    const { entry, area: square } = baked.at(run, level, places[at]!, places[at + 1]!);
    if (!entry) continue;
    state.picture = entry.page;
    if (HAS_HEIGHT) pieces?.cut(cutaway, square);
    for (let piece = 0; piece < (pieces ? pieces.count : 1); piece++) {
      const rect = pieces ? pieces.rects[piece]! : square;
      const perPixel = BAKED_TEXELS / square.width;
      texels.x = entry.x + GUTTER + (rect.x - square.x) * perPixel;
      texels.y = entry.y + GUTTER + (rect.y - square.y) * perPixel;
      texels.width = rect.width * perPixel;
      texels.height = rect.height * perPixel;
      if (pieces) style.tint(packColour(0xffffff, opacity * pieces.opacities[piece]!));
      addRect(frame, rect);
    }
  }
}

function addImage(frame: Frame, layer: ImageLayer): void {
  const image = frame.textures.imageLayers.get(layer);
  if (!image || !findImageSpan(layer, image.part, windowOf(frame.camera, onScreen), area, texels)) return;
  state.set(spriteMaterialOf(frame.map), image.texture, 'none', layer.blendMode);
  style.tint(layerColour(layer));
  addRect(frame, area);
}

/** Shows `texels` on a rectangle of the picture, in the light of the world behind it, whatever the layer's offset and parallax. */
function addRect({ camera, list }: Frame, rect: Rect): void {
  placeOnScreen(camera, rect, quad);
  if (HAS_LIGHTING && list.light) /* @__NOINLINE__ */ findGround(camera);
  list.addQuad(state, quad, style.show(texels).lightUnder(ground));
}

/** Sets `ground` to the part of the world behind `quad`. */
function findGround({ layout, zoom }: RenderCamera): void {
  for (let at = 0; at < 16; at += 4) {
    const x = (quad.corners[at]! - home.x) / zoom;
    const y = (quad.corners[at + 1]! - home.y) / zoom;
    ground[at] = layout.worldX(x, y);
    ground[at + 1] = layout.worldY(x, y);
  }
}

/** The square pixels of the screen over which a run's tiles cover the hero's picture. */
function coverOfHero({ map, camera: { origin, zoom }, fading: { heroArea } }: Frame, run: LayerRun): number {
  const hero = area;
  hero.x = (heroArea.left - origin.x) / zoom;
  hero.y = (heroArea.top - origin.y) / zoom;
  hero.width = (heroArea.right - heroArea.left) / zoom;
  hero.height = (heroArea.bottom - heroArea.top) / zoom;
  const layer = run.layers[0]!;
  cellsUnder(map, editorToWorld(map.grid, widen(hero, run.overhang + map.tileHeight, onScreen), onScreen), cells);
  let covered = 0;
  for (let row = cells.row; row < cells.row + cells.rows; row++) {
    for (let column = cells.column; column < cells.column + cells.columns; column++) {
      const id = layer.get(column, row);
      if (id === 0 || !hasRole(map, layer, id, run.role!)) continue;
      const place = placeTile(map, id, layer.flipsAt(column, row));
      const x = map.grid.cellToEditorX(column, row) + place.x;
      const y = map.grid.cellToEditorY(column, row) + place.y;
      const width = Math.min(x + place.width, hero.x + hero.width) - Math.max(x, hero.x);
      covered +=
        Math.max(width, 0) * Math.max(Math.min(y + place.height, hero.y + hero.height) - Math.max(y, hero.y), 0);
    }
  }
  return covered * zoom * zoom;
}
