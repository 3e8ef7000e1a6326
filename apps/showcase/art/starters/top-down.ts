// The map of the top-down game that `create-tileprism` makes, in the art of the village. All lengths are in cells.
import { noise } from '../drawing/noise.js';
import type { Picture } from '../drawing/picture.js';
import { heroFiles } from '../sprites/people.js';
import type { Tile } from '../tiles/tile.js';
import { type Terrain, groundTile } from '../village/ground.js';
import { layOutVillage } from '../village/layout.js';
import { describeVillage } from '../village/map.js';
import { type Plan, type Spot, distanceTo } from '../village/plan.js';

// prettier-ignore
const LANES: readonly (readonly Spot[])[] = [
  [[11, 12.5], [11.5, 14.5], [18, 14.4], [22, 14], [22.5, 11.5]],
  [[17, 14.5], [16.5, 21]],
];

// prettier-ignore
const COINS: readonly Spot[] = [[19.5, 14.5], [7.5, 15.5], [16.5, 20.5], [27.5, 13.5], [11.5, 18.5], [27.5, 19.5]];

function forestDepth(x: number, y: number): number {
  const reach = (Math.abs((x - 17) / 13) ** 4 + Math.abs((y - 15) / 10) ** 4) ** (1 / 4);
  return (reach - 1) * 10 + noise(x / 4, y / 4, 2) * 0.5;
}

function terrainAt(x: number, y: number): Terrain {
  if (Math.hypot((x - 22.5) / 3.4, (y - 18) / 1.9) < 1) return 'water';
  if (LANES.some((lane) => distanceTo(lane, x, y) < 0.85)) return 'path';
  if (forestDepth(x, y) > -0.6) return 'shade';
  return noise(x / 3.2, y / 2.6, 5) > 0.22 ? 'meadow' : 'grass';
}

// prettier-ignore
const PLAN: Plan = {
  columns: 34,
  rows: 28,
  terrainAt,
  forestDepth,
  houses: { cottage: [[8, 12]], bakery: [[19, 11]] },
  fences: [[9, 16, 6]],
  trees: { cherry: [[16, 10]], apple: [[27, 11]], birch: [[6, 13]], maple: [[7, 21]] },
  props: { well: [[14.5, 12]], lamp: [[18, 16]], barrel: [[25, 11]], signpost: [[24, 14]], logs: [[7.5, 11]], bench: [[19.5, 12]] },
  plants: {
    roses: [[8.8, 12.9], [25.6, 15.4]],
    tulips: [[12.6, 12.9], [14.5, 15.9]],
    sunflower: [[9.6, 18.2], [10.6, 18]],
    pumpkin: [[13.2, 18.2], [14.2, 18.9]],
    reeds: [[19.6, 18.8], [25.4, 17.4], [24, 20]],
  },
  places: [{ name: 'start', spot: [16.5, 14.5] }, ...COINS.map((spot) => ({ type: 'Coin', spot }))],
};

/** Every way in which grass can meet another terrain, so that Tiled's terrain brush finds a tile wherever it paints. */
function spareGround(): Tile[] {
  const others: readonly Terrain[] = ['meadow', 'shade', 'path', 'water', 'cobbles', 'soil'];
  return others.flatMap((other) =>
    Array.from({ length: 16 }, (_, mask) => {
      const corner = (bit: number): Terrain => (mask & bit ? other : 'grass');
      return groundTile([corner(1), corner(2), corner(4), corner(8)], 0);
    }),
  );
}

export function drawTopDown(): Map<string, Picture | string> {
  return new Map([...describeVillage(layOutVillage(PLAN), 'map.tmx', spareGround()), ...heroFiles()]);
}
