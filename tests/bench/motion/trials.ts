import { median } from '../report.js';
import { type Contender, type SceneOptions, countOverlaps, createScene, noise } from './scene.js';

const WARM_MS = 600;
const TIMED_MS = 1000;
const FEWEST_SAMPLES = 15;
const MOVES = 4096;
/** A mover keeps its direction for this many moves, so that it travels and presses on walls as an actor would. */
const RUN = 8;

export interface TickResult {
  readonly ms: number;
  readonly overlaps: number;
  /** How far an actor went in the last tick, on average. It shows that the crowd has not jammed. */
  readonly pace: number;
}

/** The median time of `work` in milliseconds, once it is warm. */
export function timeOf(work: () => void): number {
  const sample = (budget: number): number[] => {
    const times = [];
    for (const end = performance.now() + budget; times.length < FEWEST_SAMPLES || performance.now() < end;) {
      const start = performance.now();
      work();
      times.push(performance.now() - start);
    }
    return times;
  };
  sample(WARM_MS);
  return median(sample(TIMED_MS));
}

/** The nanoseconds of one move of a lone actor. */
export async function timeMoves(contender: Contender, { distance }: { distance: number }): Promise<number> {
  const simulation = await contender(createScene({ cells: 256, actors: 1 }));
  const angles = Float64Array.from({ length: MOVES }, (_, index) => noise(Math.floor(index / RUN), -5) * 2 * Math.PI);
  const dx = angles.map((angle) => Math.cos(angle) * distance);
  const dy = angles.map((angle) => Math.sin(angle) * distance);
  const ms = timeOf(() => {
    for (let index = 0; index < MOVES; index++) simulation.move(dx[index]!, dy[index]!);
  });
  return (ms * 1e6) / MOVES;
}

export async function timeTicks(contender: Contender, options: SceneOptions): Promise<TickResult> {
  const simulation = await contender(createScene(options));
  const ms = timeOf(() => simulation.tick());
  const before = simulation.places().map(({ x, y }) => ({ x, y }));
  simulation.tick();
  const after = simulation.places();
  const steps = after.map(({ x, y }, index) => Math.hypot(x - before[index]!.x, y - before[index]!.y));
  return { ms, overlaps: countOverlaps(after), pace: steps.reduce((sum, step) => sum + step) / steps.length };
}
