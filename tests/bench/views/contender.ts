import type { Canvas } from '../frames.js';
import type { MapOptions } from './scene.js';

export interface StageOptions extends MapOptions {
  readonly contender: 'tileprism' | 'phaser' | 'phaser-gpu' | 'one quad';
  /** Whether an orthogonal map is shown as diamonds. */
  readonly generated?: boolean;
}

/** A renderer that is running, and has loaded nothing yet. */
export interface Stage extends Canvas {
  load(): Promise<void>;
  /** Centres on a point, given in cells. */
  look(column: number, row: number, zoom: number): void;
  /** Sets a cell of the top layer. */
  edit(column: number, row: number, id: number): void;
}
