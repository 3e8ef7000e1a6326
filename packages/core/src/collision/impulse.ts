/** A velocity that moves a body besides its own, for a time. Snapshots store it, so its keys must not change. */
export interface Impulse {
  name: string;
  /** In pixels a second, before any fading. */
  x: number;
  y: number;
  /** How many ticks it lasts, and how many of those are left. */
  ticks: number;
  left: number;
  fade: boolean;
  stun: boolean;
  weightless: boolean;
}
