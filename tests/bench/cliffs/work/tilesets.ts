import { type LoadMapOptions, type TileMap, World, loadMap, saveMap } from '@tileprism/core';
import { type Cliff, liveMegabytes, timeOf } from '../cliff.js';

const TILE = 8;
const RUNS = 20;

/** One cell, and ten sheets of this many pixels a side. */
function load(side: number, options: LoadMapOptions = {}): Promise<TileMap> {
  const size = { tilewidth: TILE, tileheight: TILE };
  const tilesets = Array.from({ length: 10 }, (_, index) => ({
    firstgid: 1 + index * (side / TILE) ** 2,
    name: `sheet ${index}`,
    image: `${index}.png`,
    imagewidth: side,
    imageheight: side,
    ...size,
  }));
  const layers = [{ type: 'tilelayer', name: 'ground', width: 1, height: 1, data: [1] }];
  const bytes = new TextEncoder().encode(JSON.stringify({ width: 1, height: 1, ...size, tilesets, layers }));
  return loadMap('map.tmj', { read: () => bytes, ...options });
}

async function saving(side: number): Promise<number> {
  const maps = await Promise.all(Array.from({ length: RUNS }, () => load(side)));
  return timeOf(() => maps.forEach((map) => saveMap(map))) / RUNS;
}

async function keptBySaving(side: number): Promise<number> {
  const map = await load(side);
  saveMap(map);
  const kept = liveMegabytes();
  return map.tilesets.length > 0 ? kept : 0;
}

async function playing(side: number): Promise<number> {
  const start = process.cpuUsage();
  for (let run = 0; run < RUNS; run++) {
    const world = new World(await load(side, { traits: () => undefined }));
    if (world.map.guesses.length === 0) world.restore(world.snapshot());
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / RUNS;
}

const against = 'with ten sheets of 4096² px in 8 px tiles, against sheets of 64²';

export const cliffs: Cliff[] = [
  { work: `saveMap of one cell ${against}`, hard: () => saving(4096), plain: () => saving(64) },
  { work: `The same with sheets of 16,384² px`, hard: () => saving(16_384), plain: () => saving(64) },
  {
    work: `The heap after saveMap ${against}`,
    unit: 'MB',
    hard: () => keptBySaving(4096),
    plain: () => keptBySaving(64),
  },
  { work: `Loading, guessing and a snapshot ${against}`, hard: () => playing(4096), plain: () => playing(64) },
];
