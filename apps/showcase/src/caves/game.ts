import { type Actor, type Cell, type MapObject, type TileMap, World, wanderer } from '@tileprism/core';
import { burst } from './effects.js';
import { spawnLift, trackOf } from './lifts.js';
import { minerAt, spawnMiner } from './miner.js';
import { Quarry } from './quarry.js';
import { BAT, CHIPS, COIN, GEMS, SPARKLE } from './sheets.js';

export interface Gem {
  readonly name: string;
  /** `#rrggbb`. */
  readonly colour: string;
  readonly actor: Actor;
}

/** Of a gem or a coin. Its sprite fills its cell. */
const TREASURE_SIZE = 14;
const FIRST_BLOCKS = 10;
const flutters = wanderer({ speed: 34, directions: 8, walkTime: 0.9 });

/** The rules of the Caves scene, which know nothing of the page. */
export class Game {
  readonly world: World;
  readonly miner: Actor;
  readonly quarry: Quarry;
  /** In the order of the spectrum. One that has been found is `removed`. */
  gems: readonly Gem[] = [];
  coins: readonly Actor[] = [];
  /** Digging gives one, and building takes one. */
  blocks = FIRST_BLOCKS;
  onGem: ((gem: Gem) => void) | undefined;
  onBurn: (() => void) | undefined;
  #startedAt = 0;

  constructor(map: TileMap) {
    const start = startOf(map);
    const world = (this.world = new World(map, { gravity: 850 }));
    this.quarry = new Quarry(world, objectsOf(map, 'lift').map(trackOf));
    for (const lift of objectsOf(map, 'lift')) spawnLift(world, lift);
    for (const { x, y } of objectsOf(map, 'bat')) {
      world.spawn({ x, y, width: 12, height: 12, solid: false, mask: 0, sprite: BAT, behaviour: flutters });
    }
    this.#layTreasures();
    this.miner = spawnMiner(world, start, (bouncer) => {
      burst(world, this.miner.middle, SPARKLE, 4);
      if (bouncer === 'lava') this.onBurn?.();
    });
    this.miner.on('enter', ({ actor }) => (actor?.kind === 'gem' || actor?.kind === 'coin') && this.#take(actor));
  }

  /** Of the world's time, since the game began. */
  get seconds(): number {
    return this.world.time - this.#startedAt;
  }

  /** Starts over, on a map in which nothing has been dug or built. */
  restart(map: TileMap): void {
    const start = startOf(map);
    this.world.map = map;
    for (const treasure of [...this.coins, ...this.gems.map(({ actor }) => actor)]) this.world.remove(treasure);
    this.#layTreasures();
    Object.assign(this.miner, { ...minerAt(map, start), vx: 0, vy: 0 });
    this.blocks = FIRST_BLOCKS;
    this.#startedAt = this.world.time;
  }

  /** Says whether it could. */
  dig(cell: Cell): boolean {
    const { world, miner, quarry } = this;
    const stratum = quarry.stratumAt(cell) ?? '';
    if (!quarry.dig(cell)) return false;
    this.blocks++;
    const hole = world.map.grid.cellToWorld(cell.column, cell.row);
    const chip = Object.entries(CHIPS).find(([name]) => stratum.startsWith(name))?.[1] ?? CHIPS.Soil;
    burst(world, hole, chip, 7);
    miner.play('dig');
    // Whoever digs under their own feet means to go down, and would otherwise hang on the rim.
    const { cellWidth, cellHeight } = world.map.grid;
    const aside = hole.x - miner.middle.x;
    const isUnderfoot = Math.abs(hole.y - cellHeight / 2 - miner.y - miner.height) < 1;
    if (isUnderfoot && Math.abs(aside) <= cellWidth / 2) world.move(miner, aside, 0);
    return true;
  }

  canBuild(cell: Cell): boolean {
    return this.blocks > 0 && this.quarry.canBuild(cell);
  }

  /** Says whether it could. */
  build(cell: Cell): boolean {
    if (this.blocks === 0 || !this.quarry.build(cell)) return false;
    this.blocks--;
    burst(this.world, this.world.map.grid.cellToWorld(cell.column, cell.row), SPARKLE, 4, 0);
    return true;
  }

  #layTreasures(): void {
    const { map } = this.world;
    this.coins = objectsOf(map, 'coin').map((coin) => this.#spawnTreasure(coin));
    this.gems = objectsOf(map, 'gem')
      .toSorted((a, b) => sheetRowOf(a) - sheetRowOf(b))
      .map((gem) => this.#spawnGem(gem));
  }

  #spawnTreasure({ x, y, class: kind }: MapObject): Actor {
    const box = { x: x - TREASURE_SIZE / 2, y: y - TREASURE_SIZE / 2, width: TREASURE_SIZE, height: TREASURE_SIZE };
    return this.world.spawn({ ...box, kind, sensor: true, sprite: COIN, light: { radius: 24 } });
  }

  #spawnGem(object: MapObject): Gem {
    const actor = this.#spawnTreasure(object);
    const { glow } = object.properties;
    const colour = typeof glow === 'string' ? glow.slice(-6) : 'ffffff';
    actor.sprite = GEMS[sheetRowOf(object)];
    actor.light = { colour: Number.parseInt(colour, 16), radius: 64, strength: 1.8 };
    return { name: object.name, colour: `#${colour}`, actor };
  }

  #take(treasure: Actor): void {
    const gem = this.gems.find(({ actor }) => actor === treasure);
    this.world.remove(treasure);
    burst(this.world, treasure.middle, SPARKLE, gem ? 14 : 3, 0);
    if (gem) this.onGem?.(gem);
  }
}

function objectsOf(map: TileMap, className: string): MapObject[] {
  return map.objects.filter((object) => object.class === className);
}

function startOf(map: TileMap): MapObject {
  const [start] = objectsOf(map, 'start');
  if (!start) throw new Error('The map has no object of the class "start". Add such a point in Tiled.');
  return start;
}

function sheetRowOf(gem: MapObject): number {
  return Number(gem.properties['sheetRow']);
}
