import type { Layer, ObjectLayer, TileLayer, TileMap, Traits } from '@tileprism/core';
import { optionCheck } from '../arguments.js';
import type { ParallelLens } from '../optics/parallel-lens.js';
import type { Painter } from '../painter.js';
import type { Scene } from '../projection.js';
import { exportedFigures, objectFigures } from '../scene/object-figures.js';
import { surveyOf } from '../scene/survey.js';
import type { TileRole } from '../scene/tile-roles.js';
import { type FadeOptions, Fading } from './fading.js';
import { drawShadows } from './shadows.js';

export interface EditorPictureOptions extends FadeOptions {
  /** Draws over the layers that the actors walk on, and under all that stands. */
  readonly overGround?: ((painter: Painter) => void) | undefined;
}

const checkOptions = /* @__PURE__ */ optionCheck<EditorPictureOptions>({ fadeTo: true, overGround: true });

/** Fills the screen with the map's background colour, if it has one. */
export function drawBackground({ map: { background }, screen }: Scene, painter: Painter): void {
  if (background) painter.band(0, screen.height, background.rgb, background.rgb, background.alpha);
}

/** Draws the map as its editor does, with the actors in it. The lens's layout must be the map's grid. */
export function drawEditorPicture(
  scene: Scene,
  lens: ParallelLens,
  painter: Painter,
  options: EditorPictureOptions = {},
): void {
  checkOptions("drawEditorPicture's options", options);
  const { map } = scene;
  const visible = map.layers.filter((layer) => layer.effective.visible);
  const editorObjects = layersAmongActors(scene, visible);
  const inPlace = visible.filter((layer) => layer.kind !== 'objects' || !editorObjects.includes(layer));
  drawBackground(scene, painter);
  // Bare ground shows nothing, but can be picked.
  painter.tiles(lens, []);
  const lensOf = (layer: Layer): ParallelLens => lensFor(map, lens, layer);
  drawLayers(map, painter, inPlace, lensOf, 'ground');
  options.overGround?.(painter);
  const fading = Fading.of(scene, lens, options);
  const found = scene.figures.gather(lens, { editorObjects });
  const faded = fading?.ofFigures(found);
  drawShadows(scene, lens, painter, found.figures);
  if (faded?.size) painter.figures(lens, found, (figure, index) => painter.figure(lens, figure, faded.get(index)));
  else painter.figures(lens, found);
  drawLayers(map, painter, inPlace, lensOf, 'overhead', fading);
}

/** Draws the layers alone, as the editor exports them: strictly one after another, and without parallax. */
export function drawLayersInOrder(map: TileMap, lens: ParallelLens, painter: Painter, withMarks: boolean): void {
  const visible = map.layers.filter((layer) => layer.effective.visible);
  const lensOf = ({ effective: { offset } }: Layer): ParallelLens => lens.shifted(offset.x, offset.y);
  drawLayers(map, painter, visible, lensOf, withMarks ? undefined : 'art');
}

const traitsOfLayers = new WeakMap<Layer, Traits>();

function hasRole(map: TileMap, layer: Layer, role: TileRole): boolean {
  if (layer.kind === 'tiles') return surveyOf(map, layer).roles.has(role);
  if (!traitsOfLayers.has(layer)) traitsOfLayers.set(layer, map.traitsOfLayer(layer));
  const { overhead, mark } = traitsOfLayers.get(layer)!;
  if (mark && layer.kind === 'image') return false;
  return role === 'art' || role === (overhead ? 'overhead' : 'ground');
}

/** The object layers that can sort with the actors and still look as they do in the editor: nothing covers them. */
function layersAmongActors({ world, map, scenery }: Scene, layers: readonly Layer[]): ObjectLayer[] {
  // With gravity the map is seen from the side, where lower does not mean nearer.
  if (world.gravity !== 0) return [];
  const canSort = (layer: Layer): layer is ObjectLayer =>
    layer.kind === 'objects' && layer.drawOrder === 'topdown' && scenery.includes(layer);
  const showsArt = (layer: Layer): boolean =>
    layer.kind === 'objects' ? objectFigures(map, layer).length > 0 : !scenery.isMarker(layer);
  const drawn = layers.filter((layer) => hasRole(map, layer, 'ground') && showsArt(layer));
  return drawn.slice(drawn.findLastIndex((layer) => !canSort(layer)) + 1).filter(canSort);
}

/**
 * Draws the layers' tiles that have a role, or all of them as in an export. `lensOf` gives the lens that puts a layer
 * in its place.
 */
function drawLayers(
  map: TileMap,
  painter: Painter,
  layers: readonly Layer[],
  lensOf: (layer: Layer) => ParallelLens,
  role?: TileRole,
  fading?: Fading,
): void {
  let run: TileLayer[] = [];
  let runOpacity = 1;
  const finishRun = (): void => {
    if (!run[0]) return;
    painter.tiles(lensOf(run[0]), run, role, runOpacity);
    run = [];
  };

  for (const layer of layers) {
    if (role && !hasRole(map, layer, role)) continue;
    const opacity = fading?.ofLayer(layer, lensOf(layer)) ?? 1;
    if (layer.kind === 'tiles') {
      if (run[0] && !(sharePass(map, run[0], layer) && opacity === runOpacity)) finishRun();
      runOpacity = opacity;
      run.push(layer);
    } else if (layer.kind === 'objects') {
      const figures = role && role !== 'art' ? objectFigures(map, layer) : exportedFigures(map, layer, !role);
      if (figures.length > 0) finishRun();
      // An object's figure already includes the layer's offset.
      const { x, y } = layer.effective.offset;
      const lens = lensOf(layer).shifted(-x, -y);
      for (const figure of figures) painter.figure(lens, figure, fading?.ofOverhead(figure, lens));
    } else {
      finishRun();
      painter.image(lensOf(layer), layer);
    }
  }
  finishRun();
}

/** Layers that fit the grid are far cheaper to put together, so they keep apart from those that do not. */
function sharePass(map: TileMap, a: TileLayer, b: TileLayer): boolean {
  if (surveyOf(map, a).fitsGrid !== surveyOf(map, b).fitsGrid) return false;
  const same = (setting: 'offset' | 'parallax'): boolean =>
    a.effective[setting].x === b.effective[setting].x && a.effective[setting].y === b.effective[setting].y;
  return same('offset') && same('parallax') && a.blendMode === 'normal' && b.blendMode === 'normal';
}

function lensFor(
  { parallaxOrigin }: TileMap,
  lens: ParallelLens,
  { effective: { offset, parallax } }: Layer,
): ParallelLens {
  return lens.shifted(
    offset.x + (lens.centre.x - parallaxOrigin.x) * (1 - parallax.x),
    offset.y + (lens.centre.y - parallaxOrigin.y) * (1 - parallax.y),
  );
}
