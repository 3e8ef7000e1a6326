import type { WebGLRenderer } from 'pixi.js';
import { DataTexture } from '../../gpu/data-texture.js';
import { type FogWindow, Known, SQUARE, type Square } from './fog-window.js';
import { fillPinhole } from './pinholes.js';

/** Changes that are fewer texels apart go in one upload, as a call costs more than those do. */
const JOINED_GAP = 256;
/** The bytes of a texel: how explored and how seen its ground is, and then the same for what stands there. */
const [GROUND, STANDING, CHANNELS] = [0, 2, 4];

/** A window's fog as it is drawn, a texel to a cell. It follows the true fog at a limited speed. */
export class FogTexture {
  /** For `ShaderPatches.add`. */
  readonly sources;
  /** Whether the last `ease` brought anything that stands out of hiding, or put it back. */
  hasUncovered = false;
  readonly #window: FogWindow;
  readonly #texels: Uint8Array;
  readonly #texture: DataTexture;
  /** For each row: the first texel that has changed, and the one after the last. */
  readonly #changedFrom: Int32Array;
  readonly #changedTo: Int32Array;

  constructor(window: FogWindow) {
    const { side } = window;
    this.#window = window;
    this.#texels = new Uint8Array(CHANNELS * side * side);
    const style = { format: 'rgba8unorm', magFilter: 'linear', minFilter: 'linear', addressMode: 'repeat' } as const;
    this.#texture = new DataTexture(this.#texels, side, side, style);
    this.sources = [this.#texture.source];
    this.#changedFrom = new Int32Array(side).fill(side * side);
    this.#changedTo = new Int32Array(side);
  }

  /** Whether anything shows of the ground, or of what stands, at a place of the window. */
  shows(index: number, isStanding: boolean): boolean {
    if (index < 0) return false;
    return (
      (isStanding && this.#window.isFootOfKnown[index] === 1) ||
      this.#texels[CHANNELS * index + (isStanding ? STANDING : GROUND)]! > 0
    );
  }

  /** Moves a square's texels by at most `step` towards what is known. Returns whether any has further to go. */
  ease({ column, row }: Square, ground: Uint8Array, step: number, fillsPinholes: boolean): boolean {
    const texels = this.#texels;
    const window = this.#window;
    let isEasing = false;
    for (let y = row; y < row + SQUARE; y++) {
      const line = y & (window.side - 1);
      for (let x = column, index = window.indexOf(column, y); x < column + SQUARE; x++, index++) {
        for (let channel = 0; channel < CHANNELS; channel++) {
          const cells = channel < STANDING ? ground : window.standing;
          const known = cells[index]! || (fillsPinholes ? fillPinhole(window, cells, x, y) : Known.unseen);
          const target = known >= (channel & 1 ? Known.seen : Known.remembered) ? 255 : 0;
          const last = texels[CHANNELS * index + channel]!;
          if (last === target) continue;
          const next = target > last ? Math.min(last + step, 255) : Math.max(last - step, 0);
          texels[CHANNELS * index + channel] = next;
          isEasing ||= next !== target;
          this.hasUncovered ||= channel === STANDING && (last === 0 || next === 0);
          this.#changedFrom[line] = Math.min(this.#changedFrom[line]!, index);
          this.#changedTo[line] = Math.max(this.#changedTo[line]!, index + 1);
        }
      }
    }
    return isEasing;
  }

  upload(renderer: WebGLRenderer): void {
    const { side } = this.#window;
    for (let line = 0, end = 0; line < side; line++) {
      const [from, to] = [this.#changedFrom[line]!, this.#changedTo[line]!];
      if (from >= to) continue;
      if (from - end >= JOINED_GAP) this.#texture.current(renderer);
      this.#texture.changed(from, to - from);
      end = to;
    }
    this.#texture.current(renderer);
    this.#changedFrom.fill(side * side);
    this.#changedTo.fill(0);
  }

  destroy(): void {
    this.#texture.destroy();
  }
}
