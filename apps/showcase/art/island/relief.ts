// Gives the heights of the land their tiles: for the views that raise it, and for the plan that cannot.
import { GOLD, WOOD, tone } from '../drawing/palette.js';
import type { Picture } from '../drawing/picture.js';
import * as cliffs from '../tiles/cliffs.js';
import { wallShadow } from '../tiles/details.js';
import { includes } from '../tiles/terrain.js';
import { CELL, type Tile, blankCell, still } from '../tiles/tile.js';
import type { OpenSides } from '../tiles/walls.js';
import { STEP } from './landscape.js';
import type { Site } from './site.js';

const ROCKS = Array.from({ length: cliffs.ROCK_VARIANTS }, (_, variant) => cliffs.rockFace(variant));
const [BANK, LOG_STEP, STAIR, WATERFALL] = [cliffs.bank(), cliffs.logStep(), cliffs.stairs(), cliffs.waterfall()];

/** A tile for the hidden layer of heights. Its picture is a gauge, for whoever edits the map. */
export function heightTile(elevation: number, side: Picture | Tile): Tile {
  const gauge = blankCell().paint((_, y) => (CELL - y > elevation / STEP ? WOOD[1] : tone(GOLD, 2 + (y % 2))));
  return { frames: [gauge], elevation, side };
}

export function sidesWhere(holds: (dx: number, dy: number) => boolean): OpenSides {
  return { north: holds(0, -1), east: holds(1, 0), south: holds(0, 1), west: holds(-1, 0) };
}

const any = (sides: object): boolean => Object.values(sides).includes(true);

export function dressHeight(site: Site, column: number, row: number): void {
  const cell = site.at(column, row);
  if (cell?.height) return;
  const height = site.heightAt(column, row);
  const riseTo = (dx: number, dy: number): number => site.heightAt(column + dx, row + dy) - height;
  const corners = site.cornersOf(column, row);
  const isWater = corners.every((corner) => !includes(corner, 'sand'));
  const isRoad = corners.filter((corner) => includes(corner, 'path')).length > 1;
  const isBuilt = cell?.block !== undefined || cell?.ground !== undefined;
  const variant = (column + row) % ROCKS.length;
  const cliff = sidesWhere((dx, dy) => riseTo(dx, dy) < -STEP);
  const drops = sidesWhere((dx, dy) => riseTo(dx, dy) < 0);
  const steps = sidesWhere((dx, dy) => riseTo(dx, dy) === STEP);
  const bank = corners.includes('cobbles') ? STAIR : isRoad ? LOG_STEP : BANK;

  if (height > 0)
    site.place(column, row, { height: heightTile(height, isWater ? WATERFALL : any(cliff) ? ROCKS[variant]! : bank) });
  if (isBuilt) return;
  if (any(drops) && !isRoad && corners.every((corner) => includes(corner, 'grass')))
    site.stain(column, row, cliffs.brink(drops));
  // The cell at the top of a cliff is solid, so that nobody walks off it or over its picture.
  if (any(cliff))
    site.place(column, row, { front: isWater ? WATERFALL : still(cliffs.cliffFront(cliff, column % ROCKS.length)) });
  else if (any(steps)) site.place(column, row, { front: { ...still(cliffs.bankFront(steps, bank)), solid: false } });
}

export function castShadow(site: Site, column: number, row: number): void {
  const isBlock = (dx: number, dy: number): boolean => site.at(column + dx, row + dy)?.block !== undefined;
  const isTall = (dx: number, dy: number): boolean =>
    isBlock(dx, dy) || site.heightAt(column + dx, row + dy) > site.heightAt(column, row) + STEP;
  const tall = { north: isTall(0, -1), west: isTall(-1, 0), northWest: isTall(-1, -1) };
  if (!isBlock(0, 0) && any(tall)) site.stain(column, row, wallShadow(tall));
}
