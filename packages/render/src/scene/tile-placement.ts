import { Flip, type Rect, type Tile, type TileMap } from '@tileprism/core';

type Size = Pick<Rect, 'width' | 'height'>;

/** The clockwise turn, in radians, that flips give a tile of a hexagonal map. */
export function turnOf({ grid }: TileMap, flips: number): number {
  if (grid.orientation !== 'hexagonal') return 0;
  return (((flips & Flip.turn60 ? 1 : 0) + (flips & Flip.turn120 ? 2 : 0)) * Math.PI) / 3;
}

/** The flips that are left besides that turn. */
export function mirrorsOf({ grid }: TileMap, flips: number): number {
  return flips & (Flip.horizontal | Flip.vertical | (grid.orientation === 'hexagonal' ? 0 : Flip.diagonal));
}

/** Where a tile's picture lies when it is drawn into a box, from the bottom-left corner of that box. */
export function fitTile(tile: Tile | undefined, box: Size, mirrors: number): Rect {
  const art = tile?.art ?? box;
  const offset = tile?.tileset.offset ?? { x: 0, y: 0 };
  let { width, height } = box;
  if (tile?.tileset.fillMode === 'preserve-aspect-fit') {
    const scale = Math.min(box.width / art.width, box.height / art.height);
    width = art.width * scale;
    height = art.height * scale;
  }
  // The offset is scaled with the picture, but is not flipped with it.
  const shiftX = (offset.x * width) / art.width;
  const shiftY = (offset.y * height) / art.height;
  return mirrors & Flip.diagonal
    ? { x: shiftX + (box.height - height) / 2, y: shiftY - (box.width + width) / 2, width: height, height: width }
    : { x: shiftX + (box.width - width) / 2, y: shiftY - (box.height + height) / 2, width, height };
}

/** Where a layer's tile lies before any turn, from the bottom-left corner of its cell's box in the editor. */
export function placeUnturned(map: TileMap, id: number, flips: number): Rect {
  const tile = map.tile(id);
  const ownSize = tile?.tileset.renderSize === 'grid' ? undefined : tile?.art;
  return fitTile(tile, ownSize ?? { width: map.tileWidth, height: map.tileHeight }, mirrorsOf(map, flips));
}

/** The same after the turn, which is about the middle. A turned picture fills a rectangle of whole pixels. */
export function placeTile(map: TileMap, id: number, flips: number): Rect {
  const place = placeUnturned(map, id, flips);
  const turn = turnOf(map, flips);
  if (turn === 0) return place;
  const [cos, sin] = [Math.abs(Math.cos(turn)), Math.abs(Math.sin(turn))];
  const growthX = (place.width * cos + place.height * sin - place.width) / 2;
  const growthY = (place.width * sin + place.height * cos - place.height) / 2;
  const x = Math.floor(place.x - growthX);
  const y = Math.floor(place.y - growthY);
  const width = Math.ceil(place.x + place.width + growthX) - x;
  return { x, y, width, height: Math.ceil(place.y + place.height + growthY) - y };
}
