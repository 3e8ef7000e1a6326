import type { WangSet } from '../../map/wang-set.js';
import { POSITIONS_OF } from './positions.js';

/** How many tiles it takes to lead from each colour of a Wang set to each other. The colour 0 is emptiness. */
export class Transitions {
  /** The most between any two colours that can be joined at all. */
  readonly longest: number;
  readonly #size: number;
  readonly #steps: Float32Array;

  constructor({ kind, colours, tiles }: WangSet) {
    const size = (this.#size = colours.length + 1);
    const steps = (this.#steps = new Float32Array(size * size).fill(Infinity));
    // A corner and a side of one tile are no transition: a road's corners are empty whatever the road meets.
    const groups = kind === 'mixed' ? [POSITIONS_OF.edge, POSITIONS_OF.corner] : [POSITIONS_OF[kind]];
    for (const tile of tiles.values()) {
      for (const group of groups) for (const a of group) for (const b of group) steps[tile[a]! * size + tile[b]!] = 1;
    }
    for (let colour = 0; colour < size; colour++) steps[colour * size + colour] = 0;

    // The Floyd–Warshall algorithm.
    for (let via = 0; via < size; via++) {
      for (let from = 0; from < size; from++) {
        for (let to = 0; to < size; to++) {
          steps[from * size + to] = Math.min(this.between(from, to), this.between(from, via) + this.between(via, to));
        }
      }
    }
    this.longest = steps.reduce((most, each) => (each < Infinity ? Math.max(most, each) : most), 1);
  }

  /** Infinity if no tiles join them. */
  between(from: number, to: number): number {
    return this.#steps[from * this.#size + to]!;
  }
}
