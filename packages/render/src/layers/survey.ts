import { Flip, type TileLayer, type TileMap } from '@tileprism/core';
import { type TileVariant, geometryOf } from '@tileprism/core/internal';
import { placeTile } from '../art/tile-placement.js';
import { perLayer } from './per-layer.js';
import { type TileRole, rolesOf } from './tile-roles.js';

/** How a layer's tiles are drawn, so that views can skip the work it does not need. Removing a tile takes nothing back. */
export interface LayerSurvey {
  readonly ids: ReadonlySet<number>;
  readonly roles: Set<TileRole>;
  /** Whether the layer as a whole is solid. */
  readonly isSolid: boolean;
  /** Whether every tile has the role `ground`. */
  isAllGround: boolean;
  /** Whether the same tiles have the roles `ground` and `surface`. */
  isSurfaceGround: boolean;
  /** Whether every tile that does not stand is alone in its cell and covers exactly that. */
  fitsGrid: boolean;
  /** The most, in the editor's pixels, by which a tile reaches out of its cell's box. */
  overhang: number;
}

/** A layer's survey, and how many of its variants that has taken in. */
const progressOf = /* @__PURE__ */ perLayer((map, layer: TileLayer) => {
  const { ids, variants } = geometryOf(map).contentsOf(layer);
  return { survey: emptySurvey(map, layer, ids), variants, included: 0 };
});

export function surveyOf(map: TileMap, layer: TileLayer): LayerSurvey {
  const known = progressOf(map, layer);
  const { variants } = known;
  while (known.included < variants.length) include(known.survey, map, layer, variants[known.included++]!);
  return known.survey;
}

export const STAND_IN_ROLES: readonly TileRole[] = ['ground', 'surface', 'art'];

/** Whether the layer is the bottom one of a map without art, whose empty cells get a floor with `STAND_IN_ROLES`. */
export function hasStandInFloor(map: TileMap, layer: TileLayer): boolean {
  return layer === map.tileLayers[0] && !hasArt(map);
}

export function hasArt({ tilesets }: TileMap): boolean {
  for (let index = 0; index < tilesets.length; index++) if (tilesets[index]!.images.length > 0) return true;
  return false;
}

function emptySurvey(map: TileMap, layer: TileLayer, ids: ReadonlySet<number>): LayerSurvey {
  return {
    ids,
    roles: new Set<TileRole>(hasStandInFloor(map, layer) ? STAND_IN_ROLES : []),
    isSolid: map.traitsOfLayer(layer).solid,
    isAllGround: true,
    isSurfaceGround: true,
    fitsGrid: map.grid.orientation === 'orthogonal',
    overhang: 0,
  };
}

function include(survey: LayerSurvey, map: TileMap, layer: TileLayer, { id, flips, offset }: TileVariant): void {
  const roles = rolesOf(map, layer, id);
  const { width, height, ...place } = placeTile(map, id, flips);
  const [x, y] = [place.x + (offset?.x ?? 0), place.y + (offset?.y ?? 0)];
  const art = map.tile(id)?.art ?? { width, height };
  // The ground keeps a cell's worth of pixels, which would lose detail of art that is scaled by any but a whole number.
  const keepsDetail =
    (flips & Flip.diagonal
      ? (height % art.width) + (width % art.height)
      : (width % art.width) + (height % art.height)) === 0;
  const fits = x === 0 && y === -height && width === map.tileWidth && height === map.tileHeight && keepsDetail;
  const isStacked = offset !== undefined;
  for (const role of roles) survey.roles.add(role);
  survey.isAllGround &&= roles.includes('ground');
  survey.isSurfaceGround &&= roles.includes('ground') === roles.includes('surface');
  survey.fitsGrid &&= !isStacked && (fits || (roles.includes('standing') && roles.includes('upright')));
  survey.overhang = Math.max(survey.overhang, -x, x + width - map.tileWidth, -y - map.tileHeight, y + height);
}
