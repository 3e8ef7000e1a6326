import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** Ordinary work that a careless algorithm would make very dear, beside like work that is plainly cheap. */
export interface Cliff {
  /** Says what the two are: "A query of a large empty area, against a small one". */
  readonly work: string;
  /** `'ms'` by default. */
  readonly unit?: 'ms' | 'MB';
  /** Each gives its cost, in a process of its own. */
  hard(): number | Promise<number>;
  plain(): number | Promise<number>;
}

/** The milliseconds of processor time that `work` takes. */
export function timeOf(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** The megabytes that are alive now, typed arrays included. */
export function liveMegabytes(): number {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  // The memory of typed arrays is given back only by a second collection.
  collect();
  collect();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1e6;
}
