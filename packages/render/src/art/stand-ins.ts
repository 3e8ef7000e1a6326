import { type Pixels, createPixels, packColour } from './pixels.js';

const FLOOR = 0x7ea866;
const TILE_COLOURS = [0x9aa3b5, 0x5b93d1, 0xd9b166, 0xc2665a, 0x9570b8, 0x54b3a3, 0xd98c4a, 0xe0d9c4];

/** Art for a map that has none: a bevelled square in a colour for each id, and a faintly ruled floor for id 0. */
export function standIn(id: number, tileWidth: number, tileHeight: number): Pixels {
  const pixels = createPixels(Math.ceil(tileWidth), Math.ceil(tileHeight));
  const { width, height, data } = pixels;
  const colour = id === 0 ? FLOOR : TILE_COLOURS[(id - 1) % TILE_COLOURS.length]!;
  const [lit, shadowed] = id === 0 ? [0.9, 0.82] : [1, 0.66];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const shade = x === 0 || y === 0 ? lit : x === width - 1 || y === height - 1 ? shadowed : 0.9;
      data[y * width + x] = packColour(colour, 1, shade);
    }
  }
  return pixels;
}
