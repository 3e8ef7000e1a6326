import { Flip, type TileLayer, type TileMap } from '@tileprism/core';
import { placeTile } from './tile-placement.js';
import { type TileRole, rolesOf } from './tile-roles.js';

/** What a layer holds, so that views can skip the work it does not need. Removing a tile takes nothing back. */
export interface LayerSurvey {
  readonly ids: Set<number>;
  readonly roles: Set<TileRole>;
  /** Whether the layer as a whole is solid. */
  readonly isSolid: boolean;
  /** Whether every tile has the role `ground`. */
  isAllGround: boolean;
  /** Whether every tile that does not stand is alone in its cell and covers exactly that. */
  fitsGrid: boolean;
  /** The most, in the editor's pixels, by which a tile reaches out of its cell's box. */
  overhang: number;
  /** The height of the tallest block. */
  tallest: number;
  /** The same with panels, doors and ceilings. */
  skyline: number;
}

const surveys = new WeakMap<TileMap, Map<TileLayer, LayerSurvey>>();

export function surveyOf(map: TileMap, layer: TileLayer): LayerSurvey {
  return (surveys.get(map) ?? surveyMap(map)).get(layer)!;
}

/** The height of the map's tallest block, or 0. */
export function tallestBlock(map: TileMap): number {
  return Math.max(0, ...map.tileLayers.map((layer) => surveyOf(map, layer).tallest));
}

/** Whether the layer is the bottom one of a map without art, whose empty cells get a stand-in floor. */
export function hasStandInFloor(map: TileMap, layer: TileLayer): boolean {
  return layer === map.tileLayers[0] && map.tilesets.every((tileset) => tileset.images.length === 0);
}

function surveyMap(map: TileMap): Map<TileLayer, LayerSurvey> {
  const layers = new Map<TileLayer, LayerSurvey>();
  for (const layer of map.tileLayers) {
    const roles = new Set<TileRole>(hasStandInFloor(map, layer) ? ['ground', 'surface', 'art'] : []);
    const fitsGrid = map.grid.orientation === 'orthogonal' && !layer.hasStacks;
    const survey = {
      ids: new Set<number>(),
      roles,
      isSolid: map.traitsOfLayer(layer).solid,
      isAllGround: true,
      fitsGrid,
      overhang: 0,
      tallest: 0,
      skyline: 0,
    };
    for (const { id, flips } of layer.tilesInUse()) include(survey, map, layer, id, flips);
    for (const { id, flips, offset } of layer.stackedTiles()) include(survey, map, layer, id, flips, offset);
    layers.set(layer, survey);
  }
  // The survey lives exactly as long as the map, so it never needs to stop listening.
  map.onEdit((layer, column, row) => {
    const id = layer.get(column, row);
    const survey = layers.get(layer)!;
    if (id !== 0) include(survey, map, layer, id, layer.flipsAt(column, row));
    // Restoring a snapshot can put back a stack that was gone before the survey.
    for (const tile of layer.stackAt(column, row)) {
      survey.fitsGrid = false;
      include(survey, map, layer, tile.id, tile.flips, tile.offset);
    }
  });
  surveys.set(map, layers);
  return layers;
}

function include(
  survey: LayerSurvey,
  map: TileMap,
  layer: TileLayer,
  id: number,
  flips: number,
  offset = { x: 0, y: 0 },
): void {
  const roles = rolesOf(map, layer, id);
  const { form, height: tall } = map.traitsOfTile(layer, id);
  const { width, height, ...place } = placeTile(map, id, flips);
  const [x, y] = [place.x + offset.x, place.y + offset.y];
  const art = map.tile(id)?.art ?? { width, height };
  // The ground keeps a cell's worth of pixels, which would lose detail of art that is scaled by any but a whole number.
  const keepsDetail =
    (flips & Flip.diagonal
      ? (height % art.width) + (width % art.height)
      : (width % art.width) + (height % art.height)) === 0;
  const fits = x === 0 && y === -height && width === map.tileWidth && height === map.tileHeight && keepsDetail;
  survey.ids.add(id);
  for (const role of roles) survey.roles.add(role);
  survey.isAllGround &&= roles.includes('ground');
  survey.fitsGrid &&= fits || (roles.includes('standing') && roles.includes('upright'));
  survey.overhang = Math.max(survey.overhang, -x, x + width - map.tileWidth, -y - map.tileHeight, y + height);
  if (form === 'block') survey.tallest = Math.max(survey.tallest, tall);
  if (form !== 'floor' && form !== 'upright') survey.skyline = Math.max(survey.skyline, tall);
}
