/** In device pixels. Less than this is rounding, not movement. */
const NOISE = 1e-6;
/** Keeps a gap that has settled on half a pixel, as half an odd dead zone does, from rounding both ways. */
const BIAS = 1 / 1024;

/**
 * Chooses the whole device pixel for a camera that trails an actor, along one axis of the screen. Rounding the two
 * apart would shake the actor by a pixel at a steady speed, and rounding the gap between them would shake the ground
 * while the camera rests. So it rounds whichever changes less, and never lets the ground step backwards.
 */
export class Steadier {
  #camera = NaN;
  #gap = NaN;
  #pixel = NaN;

  /** Both are in device pixels of the picture. The result is within a pixel of `camera`. */
  pixelFor(camera: number, actor: number): number {
    const gap = actor - camera;
    const moved = camera - this.#camera;
    const keepsPace = gap === 0 || Math.abs(gap - this.#gap) < Math.abs(moved);
    const wanted = keepsPace ? Math.round(actor) - Math.round(gap + BIAS) : Math.round(camera);
    const holds = Math.abs(moved) < NOISE || (wanted - this.#pixel) * moved < 0;
    if (gap === 0 || !holds || Math.abs(this.#pixel - camera) > 1 + BIAS) this.#pixel = wanted;
    this.#camera = camera;
    this.#gap = gap;
    return this.#pixel;
  }
}
