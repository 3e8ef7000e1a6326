// Checks that real games' maps play as they do in their own engines, from each game's truth in a manifest.
// That truth is model-labelled, from each game's code. `findStart` must also give an open cell.
//
// In three of CI's games some open cells block, for reasons that only their code knows:
// - Pixel Wheels, 1.7%: one tileset has collision shapes that the game ignores.
// - The KidsCanCode tutorial, 1.4%: the middles of these cells lie exactly on a wall's edge.
// - Phaser's tilemap posts, 0.8%: tiles state `collides` on layers that the game does not collide with, and crates move.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type TileMap, World, findStart, loadMap } from '@tileprism/core';
import { checkClosedSides } from './closed-sides.js';
import { type Finding, type GameEntry, subjectOf } from './manifest.js';

const LEAST_BLOCKED = 0.95;
const MOST_BLOCKED_IN_ERROR = 0.02;

interface Tally {
  solid: number;
  blocked: number;
  open: number;
  blockedInError: number;
}

/** A game is the first folder of its maps' paths. */
export function byGame(entries: readonly GameEntry[]): [game: string, maps: GameEntry[]][] {
  const gameOf = ({ map }: GameEntry): string => map.split('/')[0]!;
  return [...new Set(entries.map(gameOf))].map((game) => [game, entries.filter((entry) => gameOf(entry) === game)]);
}

/** Loads a game's maps with no options, and asks the world whether the middle of each cell is free. */
export async function checkCollisions(folder: string, game: string, entries: readonly GameEntry[]): Promise<Finding[]> {
  const total = { solid: 0, blocked: 0, open: 0, blockedInError: 0 };
  const starts: Finding[] = [];
  const sides: Finding[] = [];
  for (const entry of entries) {
    const map = await loadMap(join(folder, entry.map), { level: entry.level });
    const truth = (await readFile(join(folder, entry.solid), 'utf8')).trim().split('\n');
    count(map, truth, total);
    starts.push(checkStart(map, entry, truth));
    sides.push(...checkClosedSides(map, subjectOf(entry)));
  }
  const { solid, blocked, open, blockedInError } = total;
  const percent = (part: number, whole: number): string => `${((100 * part) / Math.max(whole, 1)).toFixed(1)}%`;
  const passed = blocked >= LEAST_BLOCKED * solid && blockedInError <= MOST_BLOCKED_IN_ERROR * open;
  const detail = `${percent(blocked, solid)} of ${solid} solid cells block, and ${percent(blockedInError, open)} of ${open} open ones`;
  return [{ subject: game, passed, detail }, ...starts.filter((start) => !start.passed), ...sides];
}

function count(map: TileMap, truth: readonly string[], tally: Tally): void {
  const world = new World(map);
  for (const [row, line] of truth.entries()) {
    for (const [column, kind] of line.split('').entries()) {
      const { x, y } = map.grid.cellToWorld(column, row);
      const isBlocked = Number(!world.isFree({ x: x - 0.5, y: y - 0.5, width: 1, height: 1 }));
      if (kind === '#') [tally.solid, tally.blocked] = [tally.solid + 1, tally.blocked + isBlocked];
      if (kind === '.') [tally.open, tally.blockedInError] = [tally.open + 1, tally.blockedInError + isBlocked];
    }
  }
}

/** The game's own engine must have room for the hero where `findStart` puts him. */
function checkStart(map: TileMap, entry: GameEntry, truth: readonly string[]): Finding {
  const world = new World(map, { gravity: entry.kind === 'side' ? 900 : 0 });
  const { x, y, width, height } = findStart(world, { width: map.tileWidth / 2, height: map.tileHeight / 2 });
  const { column, row } = map.grid.worldToCell(x + width / 2, y + height / 2);
  const passed = truth[row]?.[column] !== '#';
  return { subject: subjectOf(entry), passed, detail: `the hero starts in a solid cell, at ${column}, ${row}` };
}
