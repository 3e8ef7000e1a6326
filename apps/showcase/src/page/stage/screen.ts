import { DebugOverlay, type WorldView } from '@tileprism/render';
import { Framing } from './framing.js';
import type { Panels } from './panels.js';
import type { View } from './views.js';

/** One `WorldView` of the page, with its place, its zoom and its insets. */
export class Screen {
  readonly worldView: WorldView;
  readonly debug: DebugOverlay;
  /** What it shows. Without one it is hidden. */
  view: View | undefined;
  /** That of `view`. During a morph the lens would tell of another picture. */
  hasPerspective = false;
  readonly #framing: Framing;
  readonly #across: number;

  /** @param across About how many world pixels an overhead view shows, over the mean of its sides. */
  constructor(worldView: WorldView, across: number) {
    this.worldView = worldView;
    this.debug = worldView.addChild(new DebugOverlay(worldView));
    this.debug.visible = worldView.visible = false;
    this.#framing = new Framing(worldView);
    this.#across = across;
  }

  /** The zoom of an overhead view whose slider is at 100%. */
  get usualZoom(): number {
    const { width, height } = this.worldView.screen;
    const fit = Math.max(width + height, 1) / 2 / this.#across;
    // A whole number keeps every pixel of the art the same size.
    return fit > 0.75 ? Math.round(fit) : fit;
  }

  /** Makes its projection anew, and shows that at once. */
  project(): void {
    if (!this.view) return;
    this.worldView.projection = this.view.project();
    this.hasPerspective = this.worldView.lens.perspective;
  }

  /** The canvas starts at the window's corner, so the page's coordinates are its own. */
  place(area: DOMRect): void {
    const { worldView } = this;
    const before = worldView.screen;
    worldView.position.set(Math.round(area.left), Math.round(area.top));
    const [width, height] = [Math.round(area.right) - worldView.x, Math.round(area.bottom) - worldView.y];
    if (width !== before.width || height !== before.height) this.#framing.cut();
    worldView.resize(width, height);
    this.zoom();
  }

  /** Has the camera agree with the view's slider. */
  zoom(): void {
    const { view, worldView } = this;
    // The views without a zoom fit a number of cells to the screen by themselves.
    worldView.camera.zoom = view?.zoom ? this.usualZoom * 2 ** view.zoom.value : 2 ** (view?.uprightZoom?.value ?? 0);
  }

  keepClearOf(panels: Panels, seconds: number): void {
    if (this.view) this.#framing.update(panels, this.hasPerspective, seconds);
  }
}
