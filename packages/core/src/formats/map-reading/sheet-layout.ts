import type { ImageRegion } from '../../map/image.js';
import type { TileSheet, Tileset } from '../../map/tileset.js';

type TileSize = Pick<Tileset, 'tileWidth' | 'tileHeight'>;

/** How many whole tiles a picture holds, as Tiled counts them. The margin counts once: a tile may touch the far edge. */
export function wholeTilesIn(
  { width, height, margin, spacing }: Pick<TileSheet, 'width' | 'height' | 'margin' | 'spacing'>,
  { tileWidth, tileHeight }: TileSize,
): Pick<TileSheet, 'columns' | 'count'> {
  const fit = (room: number, size: number): number =>
    Math.max(0, Math.floor((room - margin + spacing) / (size + spacing)));
  const columns = fit(width, tileWidth);
  return { columns, count: columns * fit(height, tileHeight) };
}

/** Where a sheet's tile lies, counting from 0 along each row. */
export function regionIn(
  { image, margin, spacing, columns }: TileSheet,
  { tileWidth: width, tileHeight: height }: TileSize,
  index: number,
): ImageRegion {
  const [column, row] = [index % columns, Math.floor(index / columns)];
  return { image, x: margin + column * (width + spacing), y: margin + row * (height + spacing), width, height };
}
