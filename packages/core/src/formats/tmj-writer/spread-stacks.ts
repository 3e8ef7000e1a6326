import { Flip } from '../../map/flips.js';
import type { StackedTile } from '../../map/stack.js';
import { TileLayer } from '../../map/tile-layer.js';
import type { TileMap } from '../../map/tile-map.js';
import { type Point, type Rect, intersects } from '../../maths/rect.js';
import { checkLimit } from '../input/limits.js';
import type { Place } from '../input/place.js';

type Placed = Omit<StackedTile, 'order'>;

/** A layer in the making. Its tiles all have this offset and opacity. */
interface Sheet {
  readonly offset: Point;
  readonly opacity: number;
  readonly layer: TileLayer;
}

const UNMOVED = { offset: { x: 0, y: 0 }, opacity: 1 };

/**
 * Plain layers that together draw and block as a layer with stacks does. Each tile stays in its cell, on the lowest
 * layer that has its offset and opacity and lies over all that the tile covers. The first takes the original's place.
 */
export function spreadStacks(original: TileLayer, map: TileMap, place: Place): TileLayer[] {
  const sheets: Sheet[] = [{ ...UNMOVED, layer: new TileLayer(original) }];
  const cover = new Cover(map);
  const put = (tile: Placed, level: number): void => {
    sheets[level]!.layer.set(tile.column, tile.row, tile.id, tile.flips);
    cover.add(tile, level);
  };

  for (const area of original.areasInUse()) {
    original.forEachTile(area, (column, row, id, flips) => {
      if (original.stackAt(column, row).length === 0) put({ column, row, id, flips, ...UNMOVED }, 0);
    });
  }
  for (const tile of original.stackedTiles().toSorted((a, b) => a.order - b.order)) {
    const covered = cover.highestUnder(tile);
    const level = sheets.findIndex((sheet, index) => index > covered && suits(sheet, tile));
    if (level < 0) {
      checkLimit('layers', sheets.length + 1, place);
      sheets.push({ ...tile, layer: furtherLayer(original, tile, sheets.length + 1) });
    }
    put(tile, level < 0 ? sheets.length - 1 : level);
  }
  return sheets.map(({ layer }) => layer);
}

function suits({ offset, opacity }: Sheet, tile: Placed): boolean {
  return offset.x === tile.offset.x && offset.y === tile.offset.y && opacity === tile.opacity;
}

function furtherLayer(original: TileLayer, tile: Placed, number: number): TileLayer {
  const { name, visible, opacity, tint, blendMode, locked, offset, parallax, traits } = original;
  return new TileLayer({
    name: `${name} (${number})`,
    opacity: opacity * tile.opacity,
    offset: { x: offset.x + tile.offset.x, y: offset.y + tile.offset.y },
    visible,
    tint,
    blendMode,
    locked,
    parallax,
    traits,
  });
}

/** Where in the editor's picture the tiles placed so far are, and on which level. */
class Cover {
  readonly #map: TileMap;
  /** Boxes, listed under each square of the picture that they touch. */
  readonly #boxes = new Map<string, (Rect & { readonly level: number })[]>();
  readonly #levelsOfCells = new Map<string, number>();

  constructor(map: TileMap) {
    this.#map = map;
  }

  add(tile: Placed, level: number): void {
    const box = { ...this.#boxOf(tile), level };
    this.#levelsOfCells.set(`${tile.column} ${tile.row}`, level);
    for (const square of this.#squaresUnder(box)) {
      const boxes = this.#boxes.get(square);
      if (boxes) boxes.push(box);
      else this.#boxes.set(square, [box]);
    }
  }

  /** The highest level of a tile that shares this one's cell or any of its pixels, or -1. */
  highestUnder(tile: Placed): number {
    const box = this.#boxOf(tile);
    return this.#squaresUnder(box)
      .flatMap((square) => this.#boxes.get(square) ?? [])
      .filter((other) => intersects(box, other))
      .reduce(
        (highest, { level }) => Math.max(highest, level),
        this.#levelsOfCells.get(`${tile.column} ${tile.row}`) ?? -1,
      );
  }

  #boxOf({ column, row, id, flips, offset }: Placed): Rect {
    const { grid, tileWidth, tileHeight } = this.#map;
    const { art, tileset } = this.#map.tile(id) ?? {};
    const size = art && tileset?.renderSize !== 'grid' ? art : { width: tileWidth, height: tileHeight };
    const [width, height] = flips & Flip.diagonal ? [size.height, size.width] : [size.width, size.height];
    const x = grid.cellToEditorX(column, row) + offset.x + (tileset?.offset.x ?? 0);
    const bottom = grid.cellToEditorY(column, row) + offset.y + (tileset?.offset.y ?? 0);
    return { x, y: bottom - height, width, height };
  }

  #squaresUnder({ x, y, width, height }: Rect): string[] {
    const { tileWidth, tileHeight } = this.#map;
    const squares: string[] = [];
    for (let down = Math.floor(y / tileHeight); down * tileHeight < y + height; down++) {
      for (let across = Math.floor(x / tileWidth); across * tileWidth < x + width; across++) {
        squares.push(`${across} ${down}`);
      }
    }
    return squares;
  }
}
