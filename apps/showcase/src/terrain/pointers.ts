import type { Point } from '@tileprism/core';

/** How a pane's camera answers to dragging and zooming. Points are in the pane's own pixels. */
export interface Navigator {
  drag(right: number, down: number): void;
  zoom(factor: number, at: Point): void;
}

/** A finger waits so many milliseconds before it uses the tool, in case a second is on its way. */
const SECOND_FINGER = 140;
/** In pixels. */
const WHEEL_UNITS = [1, 30, 400];

/**
 * The mouse and the fingers on one pane. The left button or one finger uses the tool. Another button or two fingers
 * move the camera, as all do while there is no tool.
 */
export class Pointers {
  /** Where the mouse is, or the finger that uses the tool. */
  aim: Point | undefined;
  readonly #element: HTMLElement;
  readonly #navigator: Navigator;
  readonly #hasTool: () => boolean;
  readonly #down = new Map<number, Point>();
  /** When the pointer that is down starts to use the tool. */
  #usesFrom: number | undefined;
  #tap: Point | undefined;

  constructor(element: HTMLElement, navigator: Navigator, hasTool: () => boolean) {
    this.#element = element;
    this.#navigator = navigator;
    this.#hasTool = hasTool;
    element.addEventListener('pointerdown', this.#press);
    element.addEventListener('pointermove', this.#move);
    element.addEventListener('pointerup', this.#lift);
    element.addEventListener('pointercancel', this.#lift);
    element.addEventListener('pointerleave', () => (this.aim = undefined));
    element.addEventListener('contextmenu', (event) => event.preventDefault());
    element.addEventListener('wheel', this.#roll, { passive: false });
  }

  /** Where the tool is in use, if it is. A tap between two frames counts once. Call it once a frame. */
  read(): Point | undefined {
    const tap = this.#tap;
    this.#tap = undefined;
    return this.#usesFrom !== undefined && performance.now() >= this.#usesFrom ? this.aim : tap;
  }

  #placeOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.#element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  readonly #press = (event: PointerEvent): void => {
    this.#element.setPointerCapture(event.pointerId);
    this.#down.set(event.pointerId, this.#placeOf(event));
    const uses = this.#down.size === 1 && event.button === 0 && this.#hasTool();
    this.#usesFrom = uses ? performance.now() + (event.pointerType === 'touch' ? SECOND_FINGER : 0) : undefined;
    this.aim = uses ? this.#placeOf(event) : undefined;
  };

  readonly #move = (event: PointerEvent): void => {
    const place = this.#placeOf(event);
    const before = this.#down.get(event.pointerId);
    if (before) this.#down.set(event.pointerId, place);
    if (!before || this.#usesFrom !== undefined) {
      this.aim = place;
      return;
    }
    // Each of two fingers moves their middle by half as much.
    this.#navigator.drag((place.x - before.x) / this.#down.size, (place.y - before.y) / this.#down.size);
    const other = [...this.#down.values()].find((point) => point !== place);
    if (!other) return;
    const spread = (point: Point): number => Math.max(Math.hypot(point.x - other.x, point.y - other.y), 1);
    this.#navigator.zoom(spread(place) / spread(before), { x: (place.x + other.x) / 2, y: (place.y + other.y) / 2 });
  };

  readonly #lift = (event: PointerEvent): void => {
    if (this.#usesFrom !== undefined && event.type === 'pointerup') this.#tap = this.aim;
    this.#usesFrom = undefined;
    this.#down.delete(event.pointerId);
  };

  readonly #roll = (event: WheelEvent): void => {
    event.preventDefault();
    this.#navigator.zoom(2 ** ((-event.deltaY * WHEEL_UNITS[event.deltaMode]!) / 400), this.#placeOf(event));
  };
}
