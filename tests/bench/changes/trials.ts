// A page runs `walk` or `moveObject`, once.
import { type TileMap, World, streamMap } from '@tileprism/core';
import { WorldView, diorama, flat } from '@tileprism/render';
import { CELL } from '../../support/art/bitmap.js';
import { filesOf, loadFiles } from '../../support/art/drawn-map.js';
import { LAYERED, townOf } from '../../support/art/town.js';
import { type Canvas, type FrameTimes, finish, summarise, timeFrame } from '../frames.js';
import { median } from '../report.js';
import { SCREEN } from '../views/scene.js';
import { startPixi } from '../views/tileprism.js';

const PROJECTIONS = { flat, diorama };
export type ViewName = keyof typeof PROJECTIONS;

/** All are the main thread's. */
export interface WalkTimes {
  /** It includes the frames that build what has come in, and the putting in itself. */
  readonly meanMs: number;
  readonly usualMs: number;
  readonly longestMs: number;
  /** The frames in which the hero's level was not in. */
  readonly gaps: number;
}

export interface MoveTimes {
  readonly moving: FrameTimes;
  readonly still: FrameTimes;
}

/** In cells: the side of a level, how far the hero goes in a frame, and the row of a street. */
const [SIDE, STRIDE, STREET] = [32, 4, 19];
/** So many crossings are timed, after at least as many that are not. */
const TIMED = 30;
/** Only the main thread is timed, so few pixels will do, and the canvas need not show them all. */
const RESOLUTION = 1 / 16;

const encode = (json: object): Uint8Array => new TextEncoder().encode(JSON.stringify(json));

/** A town with a layer of objects: signs in rows, every fifth of which is solid and every tenth a lamp. */
function townFiles(cells: number, count: number): Record<string, Uint8Array> {
  const files = filesOf(LAYERED, townOf(cells));
  const map = JSON.parse(new TextDecoder().decode(files['map.tmj']));
  const gid = map.layers[1].data[17 * cells + 8];
  const perRow = Math.ceil(Math.sqrt(count));
  const objects = Array.from({ length: count }, (_, at) => ({
    id: at + 1,
    gid,
    x: Math.floor((((at % perRow) + 0.5) * cells * CELL) / perRow),
    y: Math.floor(((Math.floor(at / perRow) + 0.5) * cells * CELL) / perRow),
    width: CELL,
    height: CELL,
    properties: [
      { name: 'solid', type: 'bool', value: at % 5 === 0 },
      ...(at % 10 === 0 ? [{ name: 'light', type: 'int', value: 48 }] : []),
    ],
  }));
  map.layers.splice(2, 0, { type: 'objectgroup', name: 'Things', id: 9, objects });
  return { ...files, 'map.tmj': encode(map) };
}

async function open(map: TileMap, name: ViewName): Promise<{ view: WorldView; canvas: Canvas }> {
  const { renderer, stage, gl, draw } = await startPixi({ ...SCREEN, width: 16, height: 16 });
  const options = {
    renderer,
    world: new World(map),
    width: SCREEN.width,
    height: SCREEN.height,
    resolution: RESOLUTION,
    ambient: 0x909090,
  };
  const view = stage.addChild(await WorldView.create({ ...options, projection: PROJECTIONS[name]() }));
  // The page keeps it, for its heap to be weighed.
  Object.assign(globalThis, { view });
  return { view, canvas: { gl, draw } };
}

/** Goes once along a road of many levels, or to and fro along one of few. */
export async function walk({ view: name, levels }: { view: ViewName; levels: number }): Promise<WalkTimes> {
  const files = townFiles(SIDE, 20);
  const size = SIDE * CELL;
  const placeOf = (_: unknown, at: number) => ({
    fileName: `${at}.tmj`,
    x: at * size,
    y: 0,
    width: size,
    height: size,
  });
  const read = (url: string): Uint8Array =>
    url === 'road.world'
      ? encode({ type: 'world', maps: Array.from({ length: levels }, placeOf) })
      : (files[url] ?? files['map.tmj']!);
  const map = await streamMap('road.world', { read });
  const { view, canvas } = await open(map, name);
  const hero = view.world.spawn({ x: 0, y: STREET * CELL, width: 10, height: 10, solid: false });
  view.camera.follow(hero);
  const [road, frames] = [(levels * SIDE) / STRIDE - 1, (Math.max(levels, 2 * TIMED) * SIDE) / STRIDE - 1];
  const times = [];
  let gaps = 0;
  for (let frame = 0; frame < frames; frame++) {
    const x = (road - Math.abs((frame % (2 * road)) - road)) * STRIDE * CELL;
    // The tick puts levels in.
    const { mainMs } = await timeFrame(canvas, () => {
      hero.x = x;
      view.world.step();
    });
    if (frame < frames - (TIMED * SIDE) / STRIDE) continue;
    times.push(mainMs);
    if (!map.loadedLevels.includes(map.levelAt(hero)!)) gaps++;
  }
  // Every walk ends with the same levels around the hero.
  hero.x = (levels - 5) * size;
  await map.loadAround(hero);
  for (let frame = 0; frame < 60; frame++) await timeFrame(canvas, () => view.world.step());
  const meanMs = times.reduce((sum, ms) => sum + ms) / times.length;
  return { meanMs, usualMs: median(times), longestMs: Math.max(...times), gaps };
}

/** Of 5,000 tile objects on a map of 128² cells, one that is in sight moves in every frame. */
export async function moveObject({ view: name, isSolid }: { view: ViewName; isSolid: boolean }): Promise<MoveTimes> {
  const { view, canvas } = await open(await loadFiles(townFiles(128, 5000)), name);
  const layer = view.world.map.layer('Things', 'objects');
  const object = layer.objects[isSolid ? 2520 : 2521]!;
  const { x, y } = object;
  Object.assign(view.camera, { x, y });
  do canvas.draw();
  while (view.isPoppingUp);
  finish(canvas);
  const [moving, still] = [[], []] as FrameTimes[][];
  for (let frame = 0; frame < 200; frame++) {
    const moved = await timeFrame(canvas, () => layer.update(object, { x: x + 40 * Math.sin(frame / 10) }));
    const rested = await timeFrame(canvas, () => {});
    if (frame < 100) continue;
    moving.push(moved);
    still.push(rested);
  }
  return { moving: summarise(moving), still: summarise(still) };
}
