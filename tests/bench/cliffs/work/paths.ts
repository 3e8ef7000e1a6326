import {
  type Cell,
  type Edges,
  type PathFollowerOptions,
  type World,
  flowField,
  flowFollower,
  pathFollower,
} from '@tileprism/core';
import { TILE, cellInRoom, middleOf, roomsOf, worldOfWalls } from '../../paths/rooms.js';
import { type Cliff, timeOf } from '../cliff.js';

const BODY = { width: 12, height: 12 };
const SPEED = 60;
/** Twenty seconds, in which no follower gets as far as the quarry. */
const TICKS = 1200;

interface Chase {
  readonly size: number;
  /** What shuts the quarry in: a ring of walls, of actors or of dear cells round it, or a wall across the whole map. */
  readonly barrier: 'cage' | 'actors' | 'costs' | 'wall';
  readonly edges?: Edges;
  readonly options?: Partial<PathFollowerOptions>;
  /** Whether a wall comes and goes in every tick. */
  readonly edits?: boolean;
  readonly flows?: boolean;
}

function spawnIn(world: World, cell: Cell, options: object = {}) {
  const { x, y } = middleOf(cell);
  return world.spawn({ x: x - BODY.width / 2, y: y - BODY.height / 2, ...BODY, ...options });
}

/** Five followers in one corner of a map of rooms chase an actor in the opposite one. */
function chase({ size, barrier, edges, options, edits, flows }: Chase, isShut: boolean): number {
  const walls = roomsOf(size);
  const middle = size - 24;
  const isRing = (column: number, row: number): boolean =>
    Math.max(Math.abs(column - middle), Math.abs(row - middle)) === 2 && (isShut || row !== middle);
  const ring = walls.flatMap((line, row) => line.flatMap((_, column) => (isRing(column, row) ? { column, row } : [])));
  if (barrier === 'cage') for (const { column, row } of ring) walls[row]![column] = 1;
  if (barrier === 'wall' && isShut) for (const line of walls) line[size / 2] = 1;
  const world = worldOfWalls(walls, { edges });
  if (barrier === 'actors') for (const cell of ring) spawnIn(world, cell, { kind: 'guard' });
  const cost = barrier === 'costs' ? (column: number, row: number) => (isRing(column, row) ? Infinity : 1) : undefined;
  const avoid = barrier === 'actors' ? ({ kind }: { kind: string }) => kind === 'guard' : undefined;
  const behaviour = flows ? flowFollower({ speed: SPEED }) : pathFollower({ speed: SPEED, cost, avoid, ...options });
  const quarry = spawnIn(world, { column: middle, row: middle });
  for (let index = 0; index < 5; index++) {
    behaviour.chase(spawnIn(world, { column: 3 + 2 * index, row: 8 }, { behaviour }), quarry);
  }
  const tiles = world.map.layer('tiles');
  return timeOf(() => {
    for (let tick = 0; tick < TICKS; tick++) {
      const { column, row } = cellInRoom(size / 2, tick >> 1);
      if (edits) tiles.set(column, row, 1 - (tick % 2));
      world.step();
    }
  });
}

/** Asks a new flow field the way from so many places all over the map, the first of which is the furthest. */
function readField(size: number, count: number): number {
  const world = worldOfWalls(roomsOf(size));
  const places = Array.from({ length: count }, (_, index) => middleOf(cellInRoom(size, index)));
  places[0] = middleOf({ column: size - 1, row: size - 1 });
  return timeOf(() => {
    for (let turn = 0; turn < 10; turn++) {
      const field = flowField(world, middleOf({ column: 1 + turn, row: 1 }), BODY);
      for (const place of places) field.nextFrom(place);
    }
  });
}

/** Three seconds of a crowd that is spread over the map, while its quarry runs to and fro at so many cells a second. */
function crowd(count: number, pace: number): number {
  const world = worldOfWalls(roomsOf(256));
  const quarry = spawnIn(world, { column: 130, row: 130 }, { vx: pace * TILE, wallResponse: 'bounce', bounciness: 1 });
  const behaviour = flowFollower({ speed: SPEED });
  for (let index = 0; index < count; index++) {
    behaviour.chase(world.spawn({ ...BODY, ...world.findFreePlace(BODY), behaviour }), quarry);
  }
  return timeOf(() => {
    for (let tick = 0; tick < 180; tick++) world.step();
  });
}

/** Runs both kinds of chase on a small map first, so that compiling the code does not hide the difference. */
function warmChase(scene: Chase, isShut: boolean): number {
  for (const shut of [true, false, true, false]) chase({ ...scene, size: 96 }, shut);
  return chase(scene, isShut);
}

const CHASES: Record<string, Omit<Chase, 'size'>> = {
  'in a cage': { barrier: 'cage' },
  'in a cage, with open edges': { barrier: 'cage', edges: 'open' },
  'in a cage, with nearest': { barrier: 'cage', options: { nearest: true } },
  'in a cage, by flow field': { barrier: 'cage', flows: true },
  'in a ring of avoided actors': { barrier: 'actors' },
  'in a ring of cells that cost Infinity': { barrier: 'costs' },
  'in the other half of the map': { barrier: 'wall' },
  'in the other half, with nearest': { barrier: 'wall', options: { nearest: true } },
  'in the other half, with an edit in each tick': { barrier: 'wall', edits: true },
};

export const cliffs: Cliff[] = [
  ...[256, 832].flatMap((size) =>
    Object.entries(CHASES).map(([where, scene]) => ({
      work: `Five followers on ${size}² cells chase an actor that is shut ${where}, against a reachable one`,
      hard: () => warmChase({ size, ...scene }, true),
      plain: () => warmChase({ size, ...scene }, false),
    })),
  ),
  {
    work: 'Five flow followers on 256² cells with a wall built or removed in each tick, against none',
    hard: () => warmChase({ size: 256, barrier: 'cage', flows: true, edits: true }, false),
    plain: () => warmChase({ size: 256, barrier: 'cage', flows: true }, false),
  },
  {
    work: 'The way for 5000 from a flow field on 256² cells, against one search across it',
    hard: () => readField(256, 5000),
    plain: () => readField(256, 1),
  },
  {
    work: '5000 solid flow followers chase a running actor on 256² cells, against one that stands',
    hard: () => crowd(5000, 4),
    plain: () => crowd(5000, 0),
  },
];
