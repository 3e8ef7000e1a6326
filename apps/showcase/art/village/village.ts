// The showcase's village. All lengths are in cells.

import { noise } from '../drawing/noise.js';
import type { Picture } from '../drawing/picture.js';
import { animalSheet } from './animals.js';
import type { Terrain } from './ground.js';
import { layOutVillage } from './layout.js';
import { describeVillage } from './map.js';
import { type Area, type Place, type Plan, type Spot, distanceTo } from './plan.js';

// prettier-ignore
const FIELDS: readonly Area[] = [[20, 29, 5, 2], [44, 12, 4, 1]];

// prettier-ignore
const STREAM: readonly Spot[] = [[36, -2], [37, 5], [39.5, 10], [39, 16], [39.5, 21], [39.5, 26], [37, 29], [37, 32], [39, 37], [38, 48]];

// prettier-ignore
const LANES: readonly (readonly Spot[])[] = [
  [[14, 23.5], [14.5, 25.5], [19, 25.3], [28, 24], [36, 24.3], [43, 24], [44.6, 22.5], [44.3, 20]],
  [[42, 24], [41.4, 28], [43, 31], [46.5, 30.8]],
  [[27.5, 24], [27, 29], [27.5, 33], [24, 35.3], [19, 35.6], [15, 35]],
  [[23.5, 21], [23.5, 15], [21.5, 12.5]],
  [[21.7, 20.4], [24, 22]],
  [[34.3, 20.4], [31, 22]],
];

function forestDepth(x: number, y: number): number {
  const reach = (Math.abs((x - 29) / 22.5) ** 3.4 + Math.abs((y - 23.5) / 17.5) ** 3.4) ** (1 / 3.4);
  return (reach - 1) * 18 + noise(x / 4, y / 4, 1) * 0.9;
}

function terrainAt(x: number, y: number): Terrain {
  if (distanceTo(STREAM, x, y) < 1.3 || Math.hypot((x - 34.3) / 4.8, (y - 29.7) / 2.6) < 1) return 'water';
  if (FIELDS.some(([left, top, width, height]) => x >= left && x <= left + width && y >= top && y <= top + height))
    return 'soil';
  if (Math.hypot((x - 27.7) / 6, (y - 21.8) / 3.5) < 1 && y >= 19) return 'cobbles';
  if (LANES.some((lane) => distanceTo(lane, x, y) < 0.85)) return 'path';
  if (forestDepth(x, y) > 0.6) return 'forest';
  if (forestDepth(x, y) > -1.2) return 'shade';
  return noise(x / 3.2, y / 2.6, 5) > 0.22 ? 'meadow' : 'grass';
}

function duckling(name: string, spot: Spot, hint: string): Place {
  return { name, type: 'Duckling', spot, properties: { hint } };
}

function villagers(name: string, [x, y, columns, rows]: Area, count: number): Place {
  return { name, type: 'Villagers', spot: [x, y], size: [columns, rows], properties: { count } };
}

/** A strip from the top of a chimney down to the ground under it. */
function chimney(x: number, top: number, ground: number): Place {
  return { type: 'Chimney', spot: [x - 0.25, top], size: [0.5, ground - top] };
}

function animals(type: string, ...spots: Spot[]): Place[] {
  return spots.map((spot) => ({ type, spot }));
}

// prettier-ignore
const PLAN: Plan = {
  columns: 58,
  rows: 44,
  terrainAt,
  forestDepth,
  houses: {
    inn: [[24, 19]], bakery: [[18, 20]], weaver: [[33, 20]], cottage: [[11, 23]],
    belfry: [[20, 12]], mill: [[41, 20]], barn: [[44, 30]], farmhouse: [[11, 34]],
  },
  stalls: [[19, 24], [32, 24]],
  bridges: [[37, 23, 5, 2]],
  fences: [[19, 27, 6], [19, 32, 7], [8, 24, 5], [43, 33, 6]],
  waterWheels: [[40.3, 20.4]],
  trees: {
    cherry: [[16, 18], [49, 23], [31, 37], [37, 16]],
    oak: [[26, 10], [9, 19], [34, 11], [42, 36]],
    youngOak: [[14, 13], [41, 11], [9, 29]],
    lime: [[31, 9], [17, 11], [35, 38]],
    birch: [[32, 14], [8, 25], [50, 18], [40, 34]],
    maple: [[17, 30], [12, 16], [43, 9], [28, 12]],
    apple: [[11, 11], [14, 9], [46, 9], [20, 39], [25, 39]],
  },
  props: {
    well: [[24.5, 22]],
    lamp: [[23, 26], [30, 26], [36, 22], [42, 22], [16, 24], [20, 34]],
    barrel: [[31, 19], [35, 23], [48, 19]],
    crate: [[18, 23], [31, 23], [47, 20]],
    planter: [[26, 19], [29, 19], [45, 20]],
    bench: [[32.5, 26]],
    signpost: [[43, 25]],
    haystack: [[48.5, 31], [45.5, 35]],
    scarecrow: [[21, 29]],
    boulder: [[40, 30], [32, 33], [36, 9], [9, 27]],
    logs: [[9.5, 22], [17.5, 33]],
    dovecote: [[17, 21]],
  },
  plants: {
    roses: [[24.2, 19.9], [11.8, 24], [29.2, 27.4], [11.6, 35], [30.4, 33.6]],
    hydrangea: [[25.4, 27.2], [16.3, 23.8], [48.4, 21.6]],
    elder: [[36.6, 20.8], [19.4, 13], [42, 33], [34.4, 34.2]],
    sunflower: [[19.5, 29], [20.3, 28.8], [24.3, 28.9], [25.3, 29.4], [44.5, 12.6], [45.5, 12.9], [46.5, 12.6], [47.5, 12.9]],
    pumpkin: [[20.6, 30.2], [21.8, 31.2], [20.2, 31.3]],
    cabbage: [[23.6, 30.2], [24.6, 30.2], [23.2, 31.2], [24.2, 31.2], [25.1, 31.2]],
    reeds: [[30.2, 28.4], [29.8, 31.4], [31.2, 32.5], [35.2, 32.7], [38.8, 31.4], [37.9, 19], [40.7, 15], [35.6, 27.6]],
    foxgloves: [[18.4, 27.6], [36.4, 27], [42.2, 21.2]],
    lupins: [[20.2, 27], [25.8, 31.9], [28.9, 32.4], [34.8, 26.6]],
    tulips: [[21.4, 27.1], [22.4, 27], [13, 25.6], [35.4, 21]],
  },
  places: [
    { name: 'start', spot: [27.5, 24.5] },
    { name: 'well', spot: [25, 23.5] },
    { name: 'bridge', spot: [39.5, 24] },
    { name: 'nest', spot: [28.9, 29.6] },
    { name: 'pond', spot: [33.5, 29.8] },
    duckling('Pip', [32, 25.1], 'by the market'),
    duckling('Clover', [23.3, 29.3], 'in the vegetable garden'),
    duckling('Muffin', [21.5, 12.7], 'under the clock'),
    duckling('Puddle', [46.5, 22], 'over the bridge, at the mill'),
    duckling('Biscuit', [47, 31.5], 'by the barn'),
    villagers('bakery', [22, 20, 4, 2], 2),
    villagers('market', [29, 20, 3, 3], 2),
    villagers('west lane', [13, 25, 7, 2], 1),
    villagers('mill yard', [43, 21, 5, 3], 1),
    villagers('south lane', [18, 35, 8, 2], 1),
    ...animals('Cat', [30.5, 19.9]),
    ...animals('Hen', [44, 31.5], [45.5, 32.2], [20.5, 25.4], [16, 35.5]),
    ...animals('Butterfly', [22, 27], [32, 27], [13, 26], [46, 13], [27, 33]),
    chimney(28, 12.1, 17.45),
    chimney(21.5, 13.3, 17.2),
    chimney(15.25, 17.4, 21.3),
    chimney(45.75, 13.5, 18.4),
  ],
};

/** The village's files, by name. */
export function drawVillage(): Map<string, Picture | string> {
  return describeVillage(layOutVillage(PLAN), 'village.tmx').set('village-animals.png', animalSheet());
}
