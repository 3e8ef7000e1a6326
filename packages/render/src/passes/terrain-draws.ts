import type { WebGLRenderer } from 'pixi.js';
import { Matrix } from 'pixi.js';
import { viewToClip } from '../gpu/uniforms.js';
import { withRoomFor } from '../maths/grow.js';

/** The share of the viewport by which it is widened on each side. */
const GUARD_BAND = 1 / 16;
const INDEX_BYTES = 4;

/** Ranges of the bound geometry's indices, drawn by one call where the browser has `WEBGL_multi_draw`. */
export class RangeDraws {
  #offsets = new Int32Array(64);
  #counts = new Int32Array(64);
  #count = 0;

  add(start: number, count: number): void {
    const last = this.#count - 1;
    if (count === 0) return;
    if (last >= 0 && INDEX_BYTES * start === this.#offsets[last]! + INDEX_BYTES * this.#counts[last]!) {
      this.#counts[last]! += count;
      return;
    }
    this.#offsets = withRoomFor(this.#offsets, this.#count + 1);
    this.#counts = withRoomFor(this.#counts, this.#count + 1);
    this.#offsets[this.#count] = INDEX_BYTES * start;
    this.#counts[this.#count++] = count;
  }

  clear(): void {
    this.#count = 0;
  }

  /** Draws the ranges, and forgets them. */
  draw(gl: WebGL2RenderingContext, extension: WEBGL_multi_draw | null): void {
    if (extension && this.#count > 0) {
      extension.multiDrawElementsWEBGL(gl.TRIANGLES, this.#counts, 0, gl.UNSIGNED_INT, this.#offsets, 0, this.#count);
    } else {
      for (let at = 0; at < this.#count; at++)
        gl.drawElements(gl.TRIANGLES, this.#counts[at]!, gl.UNSIGNED_INT, this.#offsets[at]!);
    }
    this.#count = 0;
  }
}

/**
 * Some rasterisers cut triangles at the viewport's edge and round the new corners, which opens pinholes beside slivers.
 * A guard band moves that edge out of sight.
 */
export class GuardBand {
  readonly #before = new Matrix();
  #isOn = false;

  /** @param maxSize The longest side that a viewport may have. */
  add({ gl, renderTarget }: WebGLRenderer, maxSize: number): void {
    const { width, height } = renderTarget.viewport;
    const { pixelWidth, pixelHeight } = renderTarget.renderTarget;
    const margin = Math.ceil(GUARD_BAND * Math.min(width, height));
    // Around a viewport that is only part of its target there may be other pictures.
    this.#isOn = width === pixelWidth && height === pixelHeight && Math.max(width, height) + 2 * margin <= maxSize;
    if (!this.#isOn) return;
    this.#before.copyFrom(viewToClip);
    viewToClip.scale(width / (width + 2 * margin), height / (height + 2 * margin));
    gl.viewport(-margin, -margin, width + 2 * margin, height + 2 * margin);
  }

  remove({ gl, renderTarget: { viewport } }: WebGLRenderer): void {
    if (!this.#isOn) return;
    viewToClip.copyFrom(this.#before);
    gl.viewport(0, 0, viewport.width, viewport.height);
  }
}
