import { Flip } from '../../map/flips.js';
import type { Level } from '../../map/level.js';
import type { Tile } from '../../map/tileset.js';
import type { Rect } from '../../maths/rect.js';
import { check } from '../input/fields.js';
import type { Warnings } from '../input/warnings.js';
import type { Atlas } from './atlas.js';
import { type LayerSource, tileEntriesOf } from './layer-source.js';
import { type Checked, schemas } from './schema.js';

const FLIP_X = 1;
const FLIP_Y = 2;

/** A tile where the editor draws it. Rectangles are in pixels, without the layer's offset. */
export interface PlacedTile {
  readonly tile: Tile;
  readonly flips: number;
  readonly opacity: number;
  /** The cell of its own layer in which it stands. That of an auto tile may be off the grid. */
  readonly footprint: Rect;
  readonly picture: Rect;
}

/** The tiles of a layer in the order of drawing, without those that the level's edges hide altogether. */
export function placeTiles(layer: LayerSource, atlas: Atlas, level: Level, warnings: Warnings): PlacedTile[] {
  const { gridSize, offset } = layer;
  const tilesPlace = layer.place.at('a tile');
  const isInLevel = ({ x, y, width, height }: Rect): boolean =>
    x + offset.x < level.width && y + offset.y < level.height && x + offset.x + width > 0 && y + offset.y + height > 0;

  return tileEntriesOf(layer).flatMap((entry): PlacedTile | [] => {
    const source = check(schemas.tile, entry, tilesPlace);
    const tile = atlas.tileAt(...source.src);
    if (!tile?.art) {
      const problem = `tiles outside their tileset's image, such as the one from ${source.src.join(', ')}, are left out.`;
      warnings.add(`outside ${atlas.tileset.name}`, layer.place, `${problem} Erase or replace them in LDtk.`);
      return [];
    }
    const picture = pictureOf(source, tile.art, atlas.tileset.tileWidth, layer);
    if (!isInLevel(picture)) return [];
    return {
      tile,
      flips: (source.f & FLIP_X ? Flip.horizontal : 0) | (source.f & FLIP_Y ? Flip.vertical : 0),
      opacity: source.a,
      footprint: { x: source.px[0], y: source.px[1], width: gridSize, height: gridSize },
      picture,
    };
  });
}

/**
 * Follows the editor even where it is odd, because authors place tiles by what they see. It moves a tile by the pivot's
 * share of a cell, and on a Tiles layer it takes the horizontal pivot for both axes in doing so. Only there does it
 * then move the tile back by the pivot's share of its art. A flip mirrors about a point one cell further on.
 */
function pictureOf({ px, f }: Checked<'tile'>, art: Rect, tileSize: number, layer: LayerSource): Rect {
  const { tilePivotX, tilePivotY } = layer.definition;
  const isByHand = layer.type === 'Tiles';
  const start = (position: number, length: number, flipped: number, ofCell: number, ofArt: number): number => {
    const origin = position + ofCell * layer.gridSize;
    const back = isByHand ? ofArt * tileSize : 0;
    return flipped ? origin + layer.gridSize + back - length : origin - back;
  };
  return {
    x: start(px[0], art.width, f & FLIP_X, tilePivotX, tilePivotX),
    y: start(px[1], art.height, f & FLIP_Y, isByHand ? tilePivotX : tilePivotY, tilePivotY),
    width: art.width,
    height: art.height,
  };
}
