import { FINDERS, type FinderName } from './finders.js';
import { cellInRoom, roomsOf } from './rooms.js';

/** Each contender first makes other searches for so long. */
const WARM_MS = 2000;

export interface PathTrial {
  readonly name: FinderName;
  readonly size: number;
  readonly diagonals: boolean;
  readonly searches: number;
}

export interface PathResult {
  /** For a search, on average. */
  readonly ms: number;
  /** To take in the map, and for the first search on it. */
  readonly setUpMs: number;
  readonly firstMs: number;
  /** What each search needs beforehand, which `ms` leaves out. */
  readonly resetMs: number;
  /** Of each path, in cells. */
  readonly lengths: number[];
}

/** Searches between random cells of a map of rooms. No pair is asked for twice. */
export function timePaths({ name, size, diagonals, searches }: PathTrial): PathResult {
  const walls = roomsOf(size);
  const [finder, setUpMs] = timed(() => FINDERS[name](walls, diagonals));
  const search = (pair: number) => {
    const [from, to] = [cellInRoom(size, 2 * pair), cellInRoom(size, 2 * pair + 1)];
    const [, resetMs] = timed(() => finder.reset?.());
    const [path, ms] = timed(() => finder.find(from, to));
    return { ms, resetMs, length: lengthOf(path()) };
  };
  const firstMs = search(searches).ms;
  for (let count = 1, spent = 0; spent < WARM_MS; count++) {
    const { ms, resetMs } = search(searches + count);
    spent += ms + resetMs;
  }
  const results = Array.from({ length: searches }, (_, pair) => search(pair));
  const mean = (key: 'ms' | 'resetMs'): number => results.reduce((sum, result) => sum + result[key], 0) / searches;
  return { ms: mean('ms'), resetMs: mean('resetMs'), setUpMs, firstMs, lengths: results.map(({ length }) => length) };
}

function timed<Result>(work: () => Result): [Result, number] {
  const start = performance.now();
  return [work(), performance.now() - start];
}

function lengthOf(path: readonly number[][]): number {
  return path
    .slice(1)
    .reduce((sum, [x, y], index) => sum + Math.hypot(x! - path[index]![0]!, y! - path[index]![1]!), 0);
}
