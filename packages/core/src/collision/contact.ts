import type { Axis } from './axis.js';

/** The earliest obstacle found so far on a straight move. One is reused for every move. */
export class Contact {
  /** The axis whose motion is stopped, or `undefined` while the way is clear. */
  axis: Axis | undefined = undefined;
  /** When the box would be a skin deep in the obstacle. Orders rival contacts. */
  time = Infinity;
  /** The obstacle's side, as a position along `axis`. */
  face = 0;

  clear(): void {
    this.axis = undefined;
    this.time = Infinity;
  }

  /** Keeps the obstacle at `axis.face` if none comes before it. */
  offer(axis: Axis): void {
    const time = (axis.face - axis.lead + axis.sign * axis.skin) / axis.delta;
    // A corner met head on at 45° stops y. A wall met in the same instant must win, or the box stops both ways.
    if (time > this.time || (time === this.time && !axis.horizontal)) return;
    this.axis = axis;
    this.time = time;
    this.face = axis.face;
  }

  /** Stops the box where it is, for one that is already inside the obstacle. */
  hold(axis: Axis): void {
    this.axis = axis;
    this.time = 0;
    this.face = axis.lead;
  }
}
