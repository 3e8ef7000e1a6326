// The tiles of the Terrain scene, and the empty map that it fills from a seed.
import { GOLD, LEAF, PINK, SEA } from '../drawing/palette.js';
import type { Picture } from '../drawing/picture.js';
import { boulder, bush } from '../sprites/props.js';
import { broadleaf, palm, pine } from '../sprites/trees.js';
import { mapHeader } from '../tiled/map-header.js';
import { Tileset } from '../tiled/tileset.js';
import { CELL, tallCanvas } from '../tiles/tile.js';
import { groundTiles } from './ground.js';

const SIZE = 160;

const enlarged = (prop: Picture): Picture => tallCanvas().draw(prop, CELL / 2, CELL);

/** A plant's class is the ground that it grows on. */
const PLANTS = {
  sand: [palm(), palm().mirrored()],
  grass: [broadleaf(LEAF, 1), broadleaf(LEAF, 4), broadleaf(PINK, 3), enlarged(bush()), enlarged(bush(PINK))],
  woodland: [pine(5), pine(4), pine(5).mirrored(), broadleaf(LEAF, 2), broadleaf(GOLD, 2)],
  rock: [pine(3), enlarged(boulder())],
};

export function describeWilds(): { tmj: string; tilesets: Tileset[] } {
  const ground = new Tileset('wild-ground', 18);
  for (const tile of groundTiles()) ground.add(tile);
  const plants = new Tileset('wild-plants', 7);
  for (const [name, pictures] of Object.entries(PLANTS)) {
    for (const picture of pictures) plants.add({ frames: [picture], class: name, solid: true, form: 'upright' });
  }

  const size = { width: SIZE, height: SIZE };
  const map = {
    ...mapHeader(size),
    backgroundcolor: `#${(SEA[0] >>> 8).toString(16)}`,
    tilesets: [
      { firstgid: 1, source: `${ground.name}.tsx` },
      { firstgid: 1 + ground.count, source: `${plants.name}.tsx` },
    ],
    layers: ['Ground', 'Plants'].map((name, index) => {
      return { type: 'tilelayer', id: index + 1, name, ...size, data: Array<number>(SIZE * SIZE).fill(0) };
    }),
  };
  return { tmj: `${JSON.stringify(map)}\n`, tilesets: [ground, plants] };
}
