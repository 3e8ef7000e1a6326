import type { Layer, ObjectLayer, TileLayer, TileMap } from '@tileprism/core';
import type { ParallelLens } from '../optics/parallel-lens.js';
import type { Painter } from '../painter.js';
import type { Scene } from '../projection.js';
import { cellsUnder } from '../scene/cells.js';
import { objectFigures } from '../scene/object-figures.js';
import { surveyOf } from '../scene/survey.js';
import type { TileRole } from '../scene/tile-placement.js';

/** Fills the screen with the map's background colour, if it has one. */
export function drawBackground({ map: { background }, screen }: Scene, painter: Painter): void {
  if (background) painter.band(0, screen.height, background.rgb, background.rgb, background.alpha);
}

/** Draws the map as its editor does, with the actors in it. The lens's layout must be the map's grid. */
export function drawEditorPicture(scene: Scene, lens: ParallelLens, painter: Painter): void {
  const { map } = scene;
  const visible = map.layers.filter((layer) => layer.effective.visible);
  const editorObjects = layersAmongActors(scene, visible);
  const inPlace = visible.filter((layer) => layer.kind !== 'objects' || !editorObjects.includes(layer));
  drawBackground(scene, painter);
  // Bare ground shows nothing, but can be picked.
  painter.ground(lens, [], cellsUnder(map, lens.footprint()));
  drawLayers(map, lens, painter, inPlace, 'ground');
  for (const figure of scene.figures.gather(lens, { editorObjects })) painter.figure(lens, figure);
  drawLayers(map, lens, painter, inPlace, 'overhead');
}

function hasRole(map: TileMap, layer: Layer, role: TileRole): boolean {
  if (layer.kind === 'tiles') return surveyOf(map, layer).roles.has(role);
  return role === (layer.effective.traits.form === 'ceiling' ? 'overhead' : 'ground');
}

/** The object layers that can sort with the actors and still look as they do in the editor: nothing covers them. */
function layersAmongActors({ map, scenery }: Scene, layers: readonly Layer[]): ObjectLayer[] {
  const covers = (layer: Layer): boolean =>
    layer.kind !== 'objects' && !scenery.isMarker(layer) && hasRole(map, layer, 'ground');
  return layers
    .slice(layers.findLastIndex(covers) + 1)
    .filter((layer) => layer.kind === 'objects')
    .filter((layer) => layer.drawOrder === 'topdown' && scenery.includes(layer) && hasRole(map, layer, 'ground'));
}

function drawLayers(
  map: TileMap,
  lens: ParallelLens,
  painter: Painter,
  layers: readonly Layer[],
  role: TileRole,
): void {
  let run: TileLayer[] = [];
  const finishRun = (): void => {
    if (!run[0]) return;
    const runLens = lensFor(map, lens, run[0]);
    painter.ground(runLens, run, cellsUnder(map, runLens.footprint()), role);
    run = [];
  };

  for (const layer of layers) {
    if (!hasRole(map, layer, role)) continue;
    if (layer.kind === 'tiles' && surveyOf(map, layer).fitsGrid) {
      if (run[0] && !moveTogether(run[0], layer)) finishRun();
      run.push(layer);
    } else if (layer.kind === 'objects') {
      const figures = objectFigures(map, layer);
      if (figures.length > 0) finishRun();
      // An object's figure already includes the layer's offset.
      const layerLens = lensFor(map, lens, layer).shifted(-layer.effective.offset.x, -layer.effective.offset.y);
      for (const figure of figures) painter.figure(layerLens, figure);
    } else {
      finishRun();
      if (layer.kind === 'tiles') painter.tiles(lensFor(map, lens, layer), layer, role);
      else painter.image(lensFor(map, lens, layer), layer);
    }
  }
  finishRun();
}

function moveTogether(a: Layer, b: Layer): boolean {
  const sameOffset = a.effective.offset.x === b.effective.offset.x && a.effective.offset.y === b.effective.offset.y;
  return (
    sameOffset && a.effective.parallax.x === b.effective.parallax.x && a.effective.parallax.y === b.effective.parallax.y
  );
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
