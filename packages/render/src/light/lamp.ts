import type { Door, Light, World } from '@tileprism/core';
import { doorRunsSouth, geometryOf } from '@tileprism/core/internal';
import type { WorldPoint } from '../optics/lens.js';
import { Blockers, type Glow, type Source, sweep } from './sweep.js';
import { lightWalls } from './wall-glow.js';

/** The furthest that a lamp reaches, in cells. Its cost grows with the square of that. */
export const MOST_REACH = 64;
/** In cells: how high a lamp is held, and so the tallest thing that it shines over. */
const LAMP_HEIGHT = 0.5;
/** In cells: how far in front of a wall its lamp burns. */
const BRACKET = 0.25;
/** In cells. A source exactly on the side of a wall or on a door would be on neither side of it. */
const NUDGE = 1 / 1024;
/** West, east, north and south. */
const STEPS = [-1, 0, 1, 0, 0, -1, 0, 1];

/** A rectangle of texels, counted from the world's origin. */
export interface TexelBox {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** What the lamps of one light map share. */
export interface LampSetting {
  readonly world: World;
  /** Texels along a cell: a power of two. Below 1, walls are too small to see and cast no shadows. */
  readonly density: number;
  /** Hears of texels whose light has changed. */
  spoil(box: TexelBox): void;
}

// Reused by every lamp.
const blockers = new Blockers();
const source: Source = { x: 0, y: 0, reachX: 0, reachY: 0 };
let walls = new Uint8Array(0);

/** One lamp's brightness on each texel around it. That is worked out when it is needed, and kept until it changes. */
export class Lamp implements Glow, TexelBox {
  light: Light | undefined = undefined;
  left = 0;
  top = 0;
  width = 0;
  height = 0;
  texels = new Uint8Array(0);
  readonly #setting: LampSetting;
  #x = Number.NaN;
  #y = Number.NaN;
  #z = Number.NaN;
  /** The doors that it was cast among, and how open each was. */
  readonly #doors: Door[] = [];
  readonly #openness: number[] = [];
  #doorCount = 0;
  #isCast = false;

  constructor(setting: LampSetting) {
    this.#setting = setting;
  }

  /** Says where it stands and how it shines. A `z` below the ground means on it. */
  set(to: WorldPoint, light: Light | undefined): void {
    const isAlike = this.#x === to.x && this.#y === to.y && this.#z === to.z && this.light?.radius === light?.radius;
    if (isAlike && light === this.light) return;
    this.#setting.spoil(this);
    this.light = light;
    if (isAlike) return;
    this.#x = to.x;
    this.#y = to.y;
    this.#z = to.z;
    this.#measure();
    this.recast();
  }

  /** Call when what stands around it has changed. */
  recast(): void {
    this.#isCast = false;
    this.#setting.spoil(this);
  }

  followDoors(): void {
    const { interpolation } = this.#setting.world;
    for (let index = 0; index < this.#doorCount && this.#isCast; index++) {
      const { openness, previousOpenness } = this.#doors[index]!;
      if (previousOpenness + (openness - previousOpenness) * interpolation !== this.#openness[index]) this.recast();
    }
  }

  /** Brings `texels` up to date. */
  cast(): void {
    if (this.#isCast) return;
    const { density, world } = this.#setting;
    const { cellWidth, cellHeight } = world.map.grid;
    const size = this.width * this.height;
    // The spare room saves a lamp that moves from growing twice.
    if (this.texels.length < size) this.texels = new Uint8Array(size + (this.width + this.height) * Math.ceil(density));
    this.texels.fill(0);
    this.#isCast = true;
    this.#doorCount = blockers.length = 0;
    source.reachX = Math.min(this.light!.radius / cellWidth, MOST_REACH) * density;
    source.reachY = Math.min(this.light!.radius / cellHeight, MOST_REACH) * density;
    source.x = (this.#x / cellWidth) * density - this.left;
    source.y = (this.#y / cellHeight) * density - this.top;
    if (density < 1) return sweep(this, source, blockers);
    this.#findBlockers();
    this.#shine();
    lightWalls(this, walls, density);
  }

  /** Its box is whole cells, with one to spare all round for a lamp that a wall holds out, and for lit walls. */
  #measure(): void {
    const { density, world } = this.#setting;
    const { cellWidth, cellHeight } = world.map.grid;
    const radius = this.light?.radius ?? 0;
    const unit = Math.max(density, 1);
    const scale = density / unit;
    const x = this.#x / cellWidth;
    const y = this.#y / cellHeight;
    const reachX = Math.min(radius / cellWidth, MOST_REACH) + 1;
    const reachY = Math.min(radius / cellHeight, MOST_REACH) + 1;
    this.left = (Math.floor((x - reachX) * scale) * unit) | 0;
    this.top = (Math.floor((y - reachY) * scale) * unit) | 0;
    this.width = radius > 0 ? (Math.ceil((x + reachX) * scale) * unit - this.left) | 0 : 0;
    this.height = radius > 0 ? (Math.ceil((y + reachY) * scale) * unit - this.top) | 0 : 0;
  }

  #findBlockers(): void {
    const { density, world } = this.#setting;
    const { map } = world;
    const geometry = geometryOf(map);
    const { sides } = blockers;
    const columns = this.width / density;
    const rows = this.height / density;
    const firstColumn = this.left / density;
    const firstRow = this.top / density;
    const ground = map.elevationAt(
      Math.floor((this.left + source.x) / density),
      Math.floor((this.top + source.y) / density),
    );
    const step = LAMP_HEIGHT * map.grid.cellHeight;
    const level = Math.max(this.#z, ground) + step;
    if (walls.length < columns * rows) walls = new Uint8Array(2 * columns * rows);
    for (let down = 0, cell = 0; down < rows; down++) {
      for (let across = 0; across < columns; across++, cell++) {
        const { blockHeight: rise, panel } = geometry.structureAt(firstColumn + across, firstRow + down);
        const room = level - map.elevationAt(firstColumn + across, firstRow + down);
        walls[cell] = rise > room && (rise > step || this.#isCliff(firstColumn + across, firstRow + down)) ? 1 : 0;
        if (!walls[cell]) {
          if (panel?.isDoor && panel.top > room) this.#addDoor(firstColumn + across, firstRow + down);
        } else if (across > 0 && walls[cell - 1]) {
          sides[blockers.length - 2]! += density;
        } else {
          sides[blockers.length++] = across * density;
          sides[blockers.length++] = down * density;
          sides[blockers.length++] = (across + 1) * density;
          sides[blockers.length++] = (down + 1) * density;
        }
      }
    }
  }

  /** Light climbs a slope. If all ground above a lamp stopped it, hillsides would go dark cell by cell as it moved. */
  #isCliff(column: number, row: number): boolean {
    const { map } = this.#setting.world;
    const { blockHeight } = geometryOf(map).structureAt(column, row);
    const foot = map.elevationAt(column, row) + blockHeight - LAMP_HEIGHT * map.grid.cellHeight;
    for (let at = 0; at < 8; at += 2)
      if (map.elevationAt(column + STEPS[at]!, row + STEPS[at + 1]!) < foot) return true;
    return false;
  }

  #addDoor(column: number, row: number): void {
    const { density, world } = this.#setting;
    const door = world.doorAt(column, row);
    if (!door) return;
    const openness = door.previousOpenness + (door.openness - door.previousOpenness) * world.interpolation;
    this.#doors[this.#doorCount] = door;
    this.#openness[this.#doorCount++] = openness;
    if (openness === 1) return;
    const { sides } = blockers;
    const isTurned = doorRunsSouth(geometryOf(world.map), column, row);
    sides[blockers.length++] = (column + (isTurned ? 0.5 : 0)) * density - this.left;
    sides[blockers.length++] = (row + (isTurned ? 0 : 0.5)) * density - this.top;
    sides[blockers.length++] = (column + (isTurned ? 0.5 : 1 - openness)) * density - this.left;
    sides[blockers.length++] = (row + (isTurned ? 1 - openness : 0.5)) * density - this.top;
  }

  /** A lamp in a wall burns in front of the open side that it is nearest to, or of all that are equally near. */
  #shine(): void {
    const { density } = this.#setting;
    const columns = this.width / density;
    const column = Math.floor(source.x / density);
    const row = Math.floor(source.y / density);
    const cell = row * columns + column;
    // From the middle of the cell.
    const x = Math.min(Math.max(source.x / density - column - 0.5, NUDGE - 0.5), 0.5 - NUDGE);
    const y = Math.min(Math.max(source.y / density - row - 0.5, NUDGE - 0.5), 0.5 - NUDGE);
    let nearest = -1;
    for (let at = 0; at < 8; at += 2) {
      const isOpen = !walls[cell + STEPS[at]! + STEPS[at + 1]! * columns];
      if (isOpen) nearest = Math.max(nearest, x * STEPS[at]! + y * STEPS[at + 1]!);
    }
    for (let at = 0; at < (walls[cell] ? 8 : 2); at += 2) {
      const dx = walls[cell] ? STEPS[at]! : 0;
      const dy = walls[cell] ? STEPS[at + 1]! : 0;
      if (walls[cell] && (walls[cell + dx + dy * columns] || x * dx + y * dy < nearest - NUDGE)) continue;
      source.x = (column + 0.5 + (dx * (0.5 + BRACKET) || x || NUDGE)) * density;
      source.y = (row + 0.5 + (dy * (0.5 + BRACKET) || y || NUDGE)) * density;
      sweep(this, source, blockers);
    }
  }
}
