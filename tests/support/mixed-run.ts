/*
 * One game that uses all of the motion engine at once, and plays itself from the world's seed. It keeps no state
 * outside the world, so it can be saved at any tick.
 */

import {
  type Actor,
  type ActorOptions,
  type Behaviour,
  type Edges,
  type MapObject,
  ObjectLayer,
  type Occupant,
  TileLayer,
  TileMap,
  World,
  pathFollower,
  platformer,
  sliceSheet,
  walker,
  wanderer,
} from '../../packages/core/src/index.js';

const ROWS = [
  '..............................',
  '..............................',
  '.....---.......??......###....',
  '...H..........................',
  '...H.......---.......#........',
  '...H.................#...---..',
  '...H....##.....?..............',
  '...H..........................',
  '...H......./##L........./#....',
  '...H..??../####L......./##....',
  '##############################',
];
const corners = (...pairs: [number, number][]) => pairs.map(([x, y]) => ({ x, y }));
const LEGEND = {
  '#': { solid: true },
  '-': { oneWay: true },
  H: { ladder: true },
  '?': { sensor: true },
  '/': { shape: corners([0, 16], [16, 0], [16, 16]) },
  L: { shape: corners([0, 0], [16, 16], [0, 16]) },
};
const SIZE = { columns: ROWS[0]!.length, rows: ROWS.length };
const EVENTS = ['contact', 'separate', 'enter', 'exit', 'squash'] as const;
const MOST_ACTORS = 40;

const sheet = sliceSheet({
  image: 'people.png',
  columns: 4,
  frameWidth: 8,
  frameHeight: 8,
  clips: { idle: { frames: [0] }, walk: { frames: [1, 2] }, hurt: { frames: [3], loop: false } },
});

function mapObject(fields: Partial<MapObject>): MapObject {
  const rest = { id: 1, name: '', class: '', rotation: 0, visible: true, opacity: 1, properties: {}, traits: {} };
  return { x: 0, y: 0, width: 0, height: 0, shape: { kind: 'rectangle' }, ...rest, ...fields };
}

/** An infinite map with slopes, ladders, one-way platforms, sensors, stacked tiles and objects. */
export function mixedMap(): TileMap {
  const { tilesets } = TileMap.fromRows(ROWS, { tileSize: 16, legend: LEGEND });
  const cells = Uint32Array.from(ROWS.join(''), (character) => Object.keys(LEGEND).indexOf(character) + 1);
  const stacked = [18, 19, 20].flatMap((column) => [
    { column, row: 9, id: 5, offset: { x: 2, y: 0 } },
    { column, row: 9, id: 4 },
  ]);
  const objects = [
    mapObject({
      name: 'rock',
      x: 432,
      y: 141,
      width: 30,
      height: 30,
      shape: { kind: 'ellipse' },
      traits: { solid: true },
    }),
    mapObject({ name: 'pond', x: 70, y: 120, width: 90, height: 40, traits: { sensor: true } }),
  ];
  const layers = [
    new TileLayer({ name: 'ground', patches: [{ column: 0, row: 0, ...SIZE, cells }] }),
    new TileLayer({ name: 'rubble', stacked }),
    new ObjectLayer({ name: 'things', objects }),
  ];
  return new TileMap({ ...SIZE, tileWidth: 16, tileHeight: 16, infinite: true, tilesets, layers });
}

const below = (world: World, limit: number) => Math.floor(world.random() * limit);

/** Presses an actor's buttons at random, and leaves the rest to `behaviour`. */
function played(behaviour: Behaviour): Behaviour {
  return {
    start: (actor) => behaviour.start?.(actor),
    update(actor, world, seconds) {
      if (below(world, 20) === 0) {
        actor.intent = { x: -(below(world, 3) - 1), y: below(world, 3) - 1, jump: below(world, 2) === 0 };
      }
      behaviour.update(actor, world, seconds);
    },
  };
}

/** Runs to and fro, and remembers whom it met. */
const runner: Behaviour = {
  start: (actor) => void (actor.memory.way = 1),
  update(actor, world) {
    const { memory, blocked } = actor;
    if (blocked.left || blocked.right) memory.way = blocked.left ? 1 : -1;
    actor.vx = Number(memory.way) * 83;
    if (blocked.down && below(world, 40) === 0 && !actor.dropThrough()) actor.vy = -260;
    memory.met = actor.contacts.map(nameOf);
  },
};

const shuttle: Behaviour = {
  start: (actor) => void (actor.memory.ticks = 0),
  update(actor) {
    const ticks = (actor.memory.ticks = Number(actor.memory.ticks) + 1);
    if (ticks % 70 !== 0) return;
    actor.vx = -actor.vx;
    actor.vy = -actor.vy;
  },
};

const follower = pathFollower({ speed: 75 });

/** Now and then it sets out for a place, after another actor or on a round. */
const hunter: Behaviour = {
  start: (actor) => follower.start?.(actor),
  update(actor, world, seconds) {
    const place = () => ({ x: below(world, 480), y: below(world, 150) });
    const roll = below(world, 240);
    const quarry = roll === 0 ? world.actors.at(-1)! : actor;
    if (quarry !== actor) follower.chase(actor, quarry);
    else if (roll === 1) follower.patrol(actor, [place(), place()]);
    else if (roll === 2 || follower.statusOf(actor) === 'idle') follower.goTo(actor, place());
    follower.update(actor, world, seconds);
  },
};

const BEHAVIOURS: Record<string, Behaviour> = {
  runner,
  hunter,
  lift: shuttle,
  hero: played(platformer({ jumpHeight: 50 })),
  fairy: played(walker({ speed: 70 })),
  pawn: played(walker({ speed: 50, cellByCell: true })),
  moth: wanderer({ speed: 45, directions: 8, walkTime: 0.5 }),
};

const CAST: Record<string, Omit<ActorOptions, 'x' | 'y'>> = {
  runner: { width: 11.3, height: 13.7, data: { score: 0 } },
  hero: { width: 10, height: 14, data: { score: 0 } },
  hunter: { width: 10, height: 10, data: { score: 0 } },
  pawn: { width: 12, height: 12 },
  moth: { width: 7, height: 5 },
  crate: { width: 14, height: 14, pushable: true },
  ball: { width: 6, height: 6, vx: 190, wallResponse: 'bounce', bounciness: 0.9 },
  coin: { width: 8, height: 8, sensor: true },
  shot: { width: 3, height: 2, vx: -900, gravity: 0, response: 'stop' },
  fairy: { width: 9, height: 9, layer: 2, data: { score: 0 } },
};

function nameOf({ actor, cell, object }: Occupant): string {
  return actor ? `${actor.kind} ${actor.id}` : cell ? `cell ${cell.column} ${cell.row}` : (object?.name ?? 'edge');
}

export class MixedRun {
  readonly world: World;
  /** A line for each event. */
  readonly log: string[] = [];

  constructor(seed: number, edges: Edges = 'solid', map = mixedMap()) {
    const world = (this.world = new World(map, { seed, edges, gravity: 900 }));
    for (const type of EVENTS) {
      world.on(type, (actor, what) => {
        const how = 'normal' in what ? ` ${what.normal.x} ${what.normal.y} ${what.time}` : '';
        this.log.push(`${world.time} ${actor.id} ${type} ${nameOf(what)}${how}`);
      });
    }
    world.on('squash', (actor) => world.remove(actor));
  }

  /** Spawns the first actors. */
  populate(): this {
    const lift = { kind: 'lift', width: 40, height: 6, kinematic: true };
    this.#spawn({ kind: 'director', x: 0, y: 0, width: 1, height: 1, solid: false, gravity: 0 });
    this.#spawn({ ...lift, x: 90, y: 140, vx: 50, vy: -45 });
    this.#spawn({ ...lift, x: 270, y: 60, vy: 70, oneWay: true });
    for (const kind of Object.keys(CAST)) for (let made = 0; made < 3; made++) this.#spawnSomewhere(kind);
    return this;
  }

  /** Gives an actor all that is not data, both at its spawning and after a load. */
  readonly equip = (actor: Actor): void => {
    const { world } = this;
    const { kind, data } = actor;
    actor.behaviour = kind === 'director' ? this.#director : data.tired ? undefined : BEHAVIOURS[kind];
    if (kind === 'ball') actor.response = (_, other) => (other.kind === 'runner' ? 'pass' : 'bounce');
    if (kind === 'shot') actor.on('contact', () => world.remove(actor));
    if (data.score === undefined) return;
    actor.sprite = sheet;
    actor.on('contact', (contact) => contact.actor?.kind === 'shot' && actor.play('hurt'));
    actor.on('enter', ({ actor: coin }) => {
      if (coin?.kind !== 'coin') return;
      data.score = Number(data.score) + 1;
      world.remove(coin);
    });
  };

  readonly #director: Behaviour = {
    update: (director, world) => {
      const kinds = Object.keys(CAST);
      const someone = world.actors[3 + below(world, world.actors.length)];
      const roll = below(world, 100);
      if (roll < 10 && world.actors.length < MOST_ACTORS) this.#spawnSomewhere(kinds[below(world, kinds.length)]!);
      else if (roll < 13 && someone) world.remove(someone);
      else if (roll < 16 && someone) world.move(someone, below(world, 61) - 30, -below(world, 30));
      else if (roll === 16 && someone) this.#tire(someone);
      else if (roll > 92) this.#edit(roll === 99);
      director.turn(0.1);
    },
  };

  #tire(actor: Actor): void {
    actor.data.tired = true;
    actor.behaviour = undefined;
    actor.colour = below(this.world, 0x1000000);
    actor.z = actor.bounciness = actor.maxSlope = this.world.random();
  }

  #edit(mayGrow: boolean): void {
    const { world } = this;
    const layer = world.map.tileLayers[below(world, 2)]!;
    const column = mayGrow
      ? [-1 - below(world, 4), SIZE.columns + below(world, 4)][below(world, 2)]!
      : below(world, SIZE.columns);
    layer.set(column, 9 - below(world, 2) * below(world, 8), Math.max(below(world, 14) - 7, 0), below(world, 8) * 2);
  }

  #spawnSomewhere(kind: string): void {
    const { world } = this;
    const box = { ...CAST[kind]!, kind, x: world.random() * 460, y: world.random() * 140 };
    if (world.isFree(box)) this.#spawn(box);
  }

  #spawn(options: ActorOptions): void {
    this.equip(this.world.spawn(options));
  }
}

/** What can be seen of a world without taking a snapshot. */
export function stateOf(world: World) {
  const { bounds, tileLayers } = world.map;
  return {
    time: world.time,
    bounds,
    cells: tileLayers.map((layer) => Array.from(layer.copyPatch(bounds).cells).join()),
    stacks: tileLayers.map((layer) => layer.stackedTiles().toSorted((a, b) => a.order - b.order)),
    actors: world.actors.map((actor) => ({
      name: nameOf({ actor, cell: undefined, object: undefined }),
      pose: [actor.x, actor.y, actor.z, actor.vx, actor.vy, actor.heading],
      previous: [actor.previousX, actor.previousY, actor.previousHeading],
      blocked: { ...actor.blocked },
      contacts: actor.contacts.map((contact) => [nameOf(contact), contact.normal.x, contact.normal.y, contact.time]),
      look: [actor.colour, actor.sprite?.clip, actor.sprite?.startedAt],
      ...structuredClone({ intent: actor.intent, data: actor.data, memory: actor.memory }),
    })),
  };
}
