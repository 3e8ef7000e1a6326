import type { WebGLRenderer } from 'pixi.js';
import { Offscreen } from './offscreen.js';
import { leaveRunner } from './runners.js';
import type { Submitter } from './submitter.js';

/** A still of what a view showed, which gives way to what it shows now. Its texture serves one fade after another. */
export class Dissolve {
  readonly #renderer: WebGLRenderer;
  readonly #submitter: Submitter;
  readonly #still: Offscreen;
  /** In milliseconds. It is 0 between fades. */
  #duration = 0;
  #start: number | undefined;

  constructor(renderer: WebGLRenderer, submitter: Submitter) {
    this.#renderer = renderer;
    this.#submitter = submitter;
    this.#still = new Offscreen(renderer);
    renderer.runners.contextChange.add(this);
  }

  get isRunning(): boolean {
    return this.#progress < 1;
  }

  begin(from: Offscreen, seconds: number): void {
    const { viewToClip, viewColour } = this.#submitter.uniforms;
    const calls = this.#submitter.callsOnto({ blendMode: 'normal', clipped: false });
    viewColour.fill(1);
    this.#still.capture(from.size, viewToClip, () => calls.drawOffscreen(from));
    this.#duration = 1000 * seconds;
    this.#start = undefined;
  }

  end(): void {
    this.#duration = 0;
  }

  /** Pixi calls this when a lost context is restored, without the still. */
  contextChange(): void {
    this.end();
  }

  /** Mixes the still into the bound picture. Merely laid on top, it would hide nothing where it is transparent. */
  mixIn(): void {
    const submitter = this.#submitter;
    const still = this.#still;
    const progress = this.#progress;
    still.fillTarget(submitter.uniforms.viewToClip);
    submitter.uniforms.viewColour.fill(1 - progress * progress * (3 - 2 * progress));
    const blank = { batch: still.cover, draws: [still.coverDraw], fog: undefined, sampling: 'nearest' } as const;
    submitter.callsOnto({ blendMode: 'erase', clipped: false }).drawList(blank);
    submitter.callsOnto({ blendMode: 'add', clipped: false }).drawOffscreen(still);
    // The clock starts after the first frame, which may have spent the whole duration compiling.
    this.#start ??= performance.now();
  }

  destroy(): void {
    leaveRunner(this.#renderer, 'contextChange', this);
    this.#still.destroy();
  }

  get #progress(): number {
    if (this.#duration === 0) return 1;
    return this.#start === undefined ? 0 : Math.min((performance.now() - this.#start) / this.#duration, 1);
  }
}
