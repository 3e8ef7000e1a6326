import type { ImageLayer, Layer, ObjectLayer, Point, TileLayer, TileMap } from '@tileprism/core';
import { HAS_HEIGHT, geometryOf } from '@tileprism/core/internal';
import { pictureBasesOf } from '../layers/picture-bases.js';
import { storeysOf } from '../layers/storeys.js';
import { surveyOf } from '../layers/survey.js';
import { type TileRole, hasParallax, rolesAt } from '../layers/tile-roles.js';
import { objectSprites } from '../sprites/object-order.js';
import { exportedSprites } from '../sprites/object-sprites.js';
import { type SpriteSources, editorSources } from '../sprites/sprite-sources.js';
import type { Sprite } from '../sprites/sprite.js';
import type { LayerRun } from '../textures/layer-run.js';
import type { MapTextures } from '../textures/map-textures.js';

interface Placed {
  readonly offset: Point;
  readonly parallax: Point;
  /** Whether it scrolls with the map. */
  readonly isFixed: boolean;
  /** That of its storey. */
  readonly base: number;
  /** Whether it goes with any storey that is cut away over it: a ceiling, or what hangs over a storey's actors. */
  readonly isRoof: boolean;
}

/** Gives the sprites of objects as they are now, since a plan outlasts their moves. */
type LiveSprites = () => readonly Sprite[];

/** One thing that the editor's picture draws in its place among the layers. */
export type Step = Placed &
  (
    | { readonly kind: 'tiles'; readonly run: LayerRun }
    | { readonly kind: 'objects'; readonly layer: ObjectLayer; readonly sprites: LiveSprites }
    | { readonly kind: 'image'; readonly layer: ImageLayer }
  );

/** The layers that are drawn just before the sprites of one storey, and just after them. */
export interface StoreyPlan {
  readonly base: number;
  readonly under: readonly Step[];
  readonly over: readonly Step[];
}

/** The layers in the order in which they are drawn. It is good until they change. */
export interface LayerPlan {
  /** One for each of the map's `bases`. The first is the ground. */
  readonly storeys: readonly StoreyPlan[];
  /** What is sorted with the actors. */
  readonly among: SpriteSources;
}

/** The tiles and objects of a storey that lie under its actors, or over them. */
interface Selection {
  readonly base: number;
  readonly isOverhead: boolean;
}

/**
 * @param isSideOn Whether the map is seen from the side, where lower does not mean nearer.
 * @param fades Whether overhead layers can fade, each by itself.
 */
export function planLayers(textures: MapTextures, isSideOn: boolean, fades: boolean): LayerPlan {
  const { map, layers: sets } = textures;
  const { bases } = storeysOf(map);
  const visible = map.layers.filter((layer) => layer.effective.visible);
  const sorted = isSideOn ? [] : layersAmongActors(textures, visible);
  const inPlace = visible.filter((layer) => layer.kind !== 'objects' || !sorted.includes(layer));
  const firstLayers = bases.map((base) => inPlace.findIndex((layer) => has(map, layer, { base, isOverhead: false })));
  // What the editor draws over a higher storey stays over it.
  const storeyUnder = (index: number): number => firstLayers.findLastIndex((first) => first >= 0 && first < index);
  const storeys = bases.map((base, storey) => ({
    base,
    under: stepsIn(textures, inPlace, { base, isOverhead: false }, true),
    over: bases.flatMap((own, ownStorey) => {
      const layers = inPlace.filter((_, index) => Math.max(storeyUnder(index), ownStorey) === storey);
      return stepsIn(textures, layers, { base: own, isOverhead: true }, !fades);
    }),
  }));
  return { storeys, among: editorSources(map, sets, sorted) };
}

/** For a world seen from the side whose layers are spread in depth, so that none may be joined with the next. */
export function planApart(textures: MapTextures): Omit<StoreyPlan, 'base'> & Pick<LayerPlan, 'among'> {
  const { map, layers: sets } = textures;
  const visible = map.layers.filter((layer) => layer.effective.visible);
  const stepsWith = (isOverhead: boolean): Step[] =>
    storeysOf(map).bases.flatMap((base) => stepsIn(textures, visible, { base, isOverhead }, false));
  return { under: stepsWith(false), among: editorSources(map, sets, []), over: stepsWith(true) };
}

/** The layers alone, as the editor exports them: strictly one after another, and without parallax. */
export function planExport(textures: MapTextures, withMarks: boolean): Step[] {
  const { map } = textures;
  const showsArt = (layer: Layer): boolean =>
    layer.kind === 'tiles'
      ? surveyOf(map, layer).roles.has('art')
      : layer.kind !== 'image' || !map.traitsOfLayer(layer).mark;
  const shown = map.layers.filter((layer) => layer.effective.visible && (withMarks || showsArt(layer)));
  const spritesOf = (layer: ObjectLayer): LiveSprites => {
    const sprites = exportedSprites(map, layer, withMarks);
    return () => sprites;
  };
  const steps = stepsOf(textures, shown, withMarks ? undefined : 'art', spritesOf, true);
  return steps.map((step) => Object.assign(step, { parallax: { x: 1, y: 1 } }));
}

/** The object layers that can sort with the actors and still look as they do in the editor: nothing covers them. */
function layersAmongActors({ map, layers: sets }: MapTextures, layers: readonly Layer[]): ObjectLayer[] {
  const canSort = (layer: Layer): layer is ObjectLayer =>
    layer.kind === 'objects' && layer.drawOrder === 'topdown' && sets.isInWorld(layer);
  const showsArt = (layer: Layer): boolean =>
    layer.kind === 'objects' ? pictureBasesOf(map, layer).length > 0 : !sets.isMarker(layer);
  const drawn = layers.filter((layer) => has(map, layer, { base: 0, isOverhead: false }) && showsArt(layer));
  return drawn.slice(drawn.findLastIndex((layer) => !canSort(layer)) + 1).filter(canSort);
}

function stepsIn(textures: MapTextures, layers: readonly Layer[], selection: Selection, areJoined: boolean): Step[] {
  const { map } = textures;
  const { base, isOverhead } = selection;
  const spritesOf = (layer: ObjectLayer): LiveSprites => spritesWithBase(map, layer, base);
  const selected = layers.filter((layer) => has(map, layer, selection));
  const hasCeilings = (step: Step): boolean =>
    step.kind === 'tiles' && step.run.layers.some((layer) => geometryOf(map).contentsOf(layer).hasCeilings);
  return stepsOf(textures, selected, roleOf(selection), spritesOf, areJoined).map((step) =>
    Object.assign(step, { base, isRoof: HAS_HEIGHT && isOverhead && step.isFixed && (base > 0 || hasCeilings(step)) }),
  );
}

function spritesWithBase(map: TileMap, layer: ObjectLayer, base: number): LiveSprites {
  let [all, own]: (readonly Sprite[])[] = [];
  return () => {
    const now = objectSprites(map, layer);
    if (now !== all) own = (all = now).filter((sprite) => sprite.base === base);
    return own!;
  };
}

/** The steps for the layers' tiles that have a role, or for all of them. Tile layers that follow one another may be `joined`. */
function stepsOf(
  textures: MapTextures,
  layers: readonly Layer[],
  role: TileRole | undefined,
  spritesOf: (layer: ObjectLayer) => LiveSprites,
  areJoined: boolean,
): Step[] {
  const { map } = textures;
  const groups: [Layer, ...TileLayer[]][] = [];
  for (const layer of layers) {
    if (layer.kind === 'objects' && spritesOf(layer)().length === 0) continue;
    const group = groups.at(-1);
    if (areJoined && layer.kind === 'tiles' && group?.[0].kind === 'tiles' && canJoin(map, group[0], layer))
      group.push(layer);
    else groups.push([layer]);
  }
  return groups.map(([layer, ...others]): Step => {
    const { offset, parallax } = layer.effective;
    const placed = { offset, parallax, isFixed: !hasParallax(layer), base: 0, isRoof: false };
    if (layer.kind === 'tiles') return { ...placed, kind: 'tiles', run: textures.run([layer, ...others], role) };
    return layer.kind === 'objects'
      ? { ...placed, kind: 'objects', layer, sprites: spritesOf(layer) }
      : { ...placed, kind: 'image', layer };
  });
}

function roleOf({ base, isOverhead }: Selection): TileRole {
  return isOverhead ? rolesAt(base).overhead : rolesAt(base).ground;
}

/** An object layer may have objects of any base. */
function has(map: TileMap, layer: Layer, selection: Selection): boolean {
  if (layer.kind === 'tiles') return surveyOf(map, layer).roles.has(roleOf(selection));
  const { overhead, mark, base } = map.traitsOfLayer(layer);
  if (overhead !== selection.isOverhead) return false;
  if (layer.kind !== 'objects') return !mark && base === selection.base;
  return selection.base === 0 || pictureBasesOf(map, layer).includes(selection.base);
}

/** Layers that fit the grid are far cheaper to bake, so they keep apart from those that do not. */
function canJoin(map: TileMap, a: TileLayer, b: TileLayer): boolean {
  if (surveyOf(map, a).fitsGrid !== surveyOf(map, b).fitsGrid) return false;
  const same = (setting: 'offset' | 'parallax'): boolean =>
    a.effective[setting].x === b.effective[setting].x && a.effective[setting].y === b.effective[setting].y;
  return same('offset') && same('parallax') && a.blendMode === 'normal' && b.blendMode === 'normal';
}
