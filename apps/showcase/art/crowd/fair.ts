// The Crowd scene's map.
import { type Corners, hash, noise, pick, roll } from '../drawing/noise.js';
import { BLUE, GOLD, LEAF, PINK, RED, SEA } from '../drawing/palette.js';
import type { Picture } from '../drawing/picture.js';
import { fountain, marketStall } from '../sprites/landmarks.js';
import { bush, lamp } from '../sprites/props.js';
import { appleTree, broadleaf, palm, pine } from '../sprites/trees.js';
import { mapHeader } from '../tiled/map-header.js';
import { Tileset } from '../tiled/tileset.js';
import { flowers, roundShadow } from '../tiles/details.js';
import { type Terrain, terrainTile } from '../tiles/terrain.js';
import { CELL, type Tile, still, tallCanvas } from '../tiles/tile.js';
import { MIDDLE, RINGS, SIZE, lengthOf, terrainAt } from './grounds.js';

const upright = (...frames: Picture[]): Tile => ({ frames, frameMilliseconds: 160, solid: true, form: 'upright' });
const prop = (picture: Picture): Tile => upright(tallCanvas().draw(picture, CELL / 2, CELL));

const FOUNTAIN = upright(...[0, 1, 2, 3].map(fountain));
const LAMP = prop(lamp());
const STALLS = [RED, BLUE, GOLD, LEAF].map((awning) => upright(marketStall(awning)));
const BLOSSOM = upright(broadleaf(PINK, 3));
const PALMS = [palm(), palm().mirrored()].map((tree) => upright(tree));
const WOODS = [pine(5), pine(4), broadleaf(LEAF, 2), broadleaf(GOLD, 2)].map((tree) => upright(tree));
const LAWNS = [upright(broadleaf(LEAF, 1)), upright(appleTree()), prop(bush()), prop(bush(PINK))];
const SHADOW = still(roundShadow(7));
const FLOWERS = [0, 1, 2, 3, 4].map((kind) => [0, 1, 2].map((variant) => still(flowers(kind, variant))));

/** Nothing stands beside anything else, so there is always a way between. */
function standingAt(column: number, row: number, corners: Corners<Terrain>): Tile | undefined {
  const [across, along] = [Math.abs(column - MIDDLE), Math.abs(row - MIDDLE)];
  const [offAvenue, downAvenue] = [Math.min(across, along), Math.max(across, along)];
  const isAll = (...terrains: Terrain[]): boolean => corners.every((corner) => terrains.includes(corner));
  const isLawn = isAll('grass', 'meadow', 'woodland');
  if (downAvenue === 0) return FOUNTAIN;
  if (across === 5 && along === 3) return STALLS[Number(column > MIDDLE) + 2 * Number(row > MIDDLE)];
  if (offAvenue === 3 && downAvenue % 4 === 0 && isLawn) {
    return downAvenue % 8 === 0 ? LAMP : downAvenue % 16 === 4 ? pick(STALLS, column, row) : BLOSSOM;
  }
  if (offAvenue < 5 || across % 2 === 1 || along % 2 === 1) return undefined;

  const chance = hash(column, row, 1);
  if (isAll('sand')) return chance < 0.2 ? pick(PALMS, column, row) : undefined;
  if (isAll('woodland')) return chance < 0.55 ? pick(WOODS, column, row) : undefined;
  const likelihood = lengthOf(across, along) < RINGS[0]! ? 0.14 : 0.06;
  return isLawn && chance < likelihood ? pick(LAWNS, column, row) : undefined;
}

function bloomAt(column: number, row: number, corners: Corners<Terrain>): Tile | undefined {
  const isLawn = corners.every((corner) => corner === 'grass' || corner === 'meadow');
  if (!isLawn || noise(column / 3, row / 3, 4) + hash(column, row, 2) < 0.85) return undefined;
  return pick(pick(FLOWERS, column >> 2, row >> 2), column, row);
}

export function drawFair(): Map<string, Picture | string> {
  const [ground, uprights] = [new Tileset('fair-ground', 32), new Tileset('fair-props', 8)];
  const ids = new Map<Tile, number>();
  const idIn = (tileset: Tileset, tile: Tile): number => ids.get(tile) ?? ids.set(tile, tileset.add(tile)).get(tile)!;
  const terrains = Array.from({ length: SIZE + 1 }, (_, row) => {
    return Array.from({ length: SIZE + 1 }, (__, column) => terrainAt(column, row));
  });
  const terrainTiles = new Map<string, Tile>();

  const cells = Array.from({ length: SIZE * SIZE }, (_, index) => {
    const [column, row] = [index % SIZE, Math.floor(index / SIZE)];
    const at = (right: number, down: number): Terrain => terrains[row + down]![column + right]!;
    const corners: Corners<Terrain> = [at(0, 0), at(1, 0), at(0, 1), at(1, 1)];
    const variant = new Set(corners).size === 1 ? roll(8, column, row) : 0;
    const key = [...corners, variant].join();
    if (!terrainTiles.has(key)) terrainTiles.set(key, terrainTile(corners, variant));
    const standing = standingAt(column, row, corners);
    const detail = standing ? SHADOW : bloomAt(column, row, corners);
    return [idIn(ground, terrainTiles.get(key)!), detail && idIn(ground, detail), standing && idIn(uprights, standing)];
  });

  const size = { width: SIZE, height: SIZE };
  const firstIds = [1, 1, 1 + ground.count];
  const map = {
    ...mapHeader(size),
    backgroundcolor: `#${(SEA[0] >>> 8).toString(16)}`,
    tilesets: [ground, uprights].map(({ name }, set) => ({ firstgid: firstIds[set + 1], source: `${name}.tsx` })),
    layers: ['Ground', 'Details', 'Trees and props'].map((name, layer) => {
      const data = cells.map((cell) => (cell[layer] === undefined ? 0 : firstIds[layer]! + cell[layer]));
      return { type: 'tilelayer', id: layer + 1, name, opacity: 1, visible: true, ...size, data };
    }),
  };
  const files = new Map<string, Picture | string>().set('fair.tmj', `${JSON.stringify(map)}\n`);
  for (const tileset of [ground, uprights]) {
    files.set(`${tileset.name}.tsx`, tileset.toTsx()).set(`${tileset.name}.png`, tileset.toPicture());
  }
  return files;
}
