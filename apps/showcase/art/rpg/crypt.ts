import { roll } from '../drawing/noise.js';
import { animation } from '../island/legend.js';
import { bones, pillar, torch } from '../sprites/props.js';
import { stairs } from '../tiles/cliffs.js';
import { ashlar, slabs, wallTop } from '../tiles/dungeon.js';
import { block, still } from '../tiles/tile.js';
import { obstacle } from './isle.js';
import { type Cell, doorTo } from './level.js';

const PLAN = [
  '#########################',
  '#T.......T#####T...*...T#',
  '#..s...s..#####.........#',
  '#..I...I.........I...I..#',
  '#....s....#####....s....#',
  '#.x.......#####.s..x..s.#',
  '#####.#########.........#',
  '#####.#########T.......T#',
  '#T.......T###############',
  '#.......x.###############',
  '#.........###############',
  '#####<###################',
  '#########################',
];

const LEGEND: Readonly<Record<string, (seed: number) => Cell>> = {
  '#': (seed) => ({ Scenery: block(wallTop(), ashlar(roll(4, seed)), 20) }),
  T: () => obstacle({ ...animation(torch, 130), light: { colour: 0xffa858, radius: 72, strength: 1 } }),
  I: () => obstacle(pillar()),
  x: () => ({ Scenery: { frames: [bones()], form: 'upright' } }),
  s: () => ({ thing: { class: 'slime' } }),
  '*': () => ({ thing: { class: 'shard' } }),
  '<': () => ({ Shadows: still(stairs()), thing: doorTo('isle', 'stairs', 'tower') }),
};

export function layOutCrypt(): Cell[][] {
  return PLAN.map((line, row) =>
    Array.from(line, (character, column) => {
      const seed = row * line.length + column;
      return { Ground: still(slabs(roll(5, seed))), ...LEGEND[character]?.(seed) };
    }),
  );
}
