import type { ImageRef, TileMap, Tileset } from '@tileprism/core';
import type { Reading } from './files/reading.js';

/** In pixels. A damaged tileset may declare any size. */
const LONGEST_SIDE = 4096;

/** Gives each missing picture a chequered stand-in, so that a map can be walked before all its art is there. */
export function standInForMissingArt(map: TileMap, reading: Reading): void {
  const offer = (image: ImageRef, draw: () => Promise<Uint8Array>): void => {
    if (!image.url.startsWith('data:')) reading.standInFor(image.url, draw);
  };
  for (const tileset of map.tilesets) {
    for (const image of tileset.images)
      offer(image, () => chequer(...sizeOf(image, tileset, map), tileset.tileHeight / 2));
  }
  for (const layer of map.layers) if (layer.kind === 'image' && layer.image) offer(layer.image, () => chequer(1, 1, 1));
}

function sizeOf(image: ImageRef, { sheet, listedIds = new Set() }: Tileset, map: TileMap): [number, number] {
  if (sheet?.image === image) return [sheet.width, sheet.height];
  let [width, height] = [1, 1];
  for (const id of listedIds) {
    const art = map.tile(id)?.art;
    if (art?.image === image)
      [width, height] = [Math.max(width, art.x + art.width), Math.max(height, art.y + art.height)];
  }
  return [width, height];
}

function fit(length: number): number {
  return Math.min(Math.max(length, 1), LONGEST_SIDE);
}

async function chequer(width: number, height: number, square: number): Promise<Uint8Array> {
  const side = Math.min(Math.max(Math.round(square), 1), 64);
  const pattern = new OffscreenCanvas(2 * side, 2 * side).getContext('2d')!;
  pattern.fillStyle = '#74355f';
  pattern.fillRect(0, 0, 2 * side, 2 * side);
  pattern.fillStyle = '#b05482';
  pattern.fillRect(0, 0, side, side);
  pattern.fillRect(side, side, side, side);

  const pen = new OffscreenCanvas(fit(width), fit(height)).getContext('2d')!;
  pen.fillStyle = pen.createPattern(pattern.canvas, 'repeat')!;
  pen.fillRect(0, 0, width, height);
  return new Uint8Array(await (await pen.canvas.convertToBlob()).arrayBuffer());
}
