import type { Input } from '@tileprism/controls';
import type { Cell, Point } from '@tileprism/core';
import type { WorldView } from '@tileprism/render';
import { type Navigator, Pointers } from './pointers.js';

/** A camera that the pointers and the keys move. */
export interface Pilot extends Navigator {
  readonly view: WorldView;
  steer(input: Input<'sink' | 'use'>, seconds: number): void;
  /** Where a point on the ground shows in the view. */
  locate(point: Point): Point | null;
}

const RING_POINTS = 72;

/** An element that a view is kept under. It takes the pointers, and draws the brush. */
export class Pane {
  readonly element: HTMLElement;
  readonly pilot: Pilot;
  readonly pointers: Pointers;
  readonly #brush: Element;

  constructor(element: HTMLElement, pilot: Pilot, hasTool: () => boolean) {
    this.element = element;
    this.pilot = pilot;
    this.pointers = new Pointers(element, pilot, hasTool);
    this.#brush = element.querySelector('.brush')!;
    // The keys go to the view that the mouse is over, unless a seed is being typed.
    element.addEventListener('pointerenter', () => {
      if (!document.activeElement?.matches('[type=text]')) this.focusByPointer();
    });
    element.addEventListener('blur', () => element.removeAttribute('data-pointed'));
  }

  /** Where the brush is held: at the pointer, or in the middle for someone who has come by keyboard. */
  get aim(): Point | undefined {
    return this.pointers.aim ?? (this.element.matches(':focus-visible:not([data-pointed])') ? this.middle : undefined);
  }

  get middle(): Point {
    const { width, height } = this.pilot.view.screen;
    return { x: width / 2, y: height / 2 };
  }

  /** Takes the keys, without the ring and the brush that someone who comes by keyboard gets. */
  focusByPointer(): void {
    this.element.focus({ preventScroll: true });
    this.element.toggleAttribute('data-pointed', true);
  }

  /** Lays the view under the element, on a canvas that fills the window. */
  place(): void {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const { view } = this.pilot;
    view.position.set(Math.round(left), Math.round(top));
    view.resize(Math.round(left + width) - view.x, Math.round(top + height) - view.y);
  }

  /** Draws a ring on the ground round a cell, and a dot in the middle. `radius` is in cells. */
  showBrush(cell: Cell | undefined, radius: number): void {
    const path = cell && this.pilot.view.screen.width > 0 ? this.#ring(cell, radius + 0.5) + this.#ring(cell, 0.3) : '';
    if (this.#brush.getAttribute('d') !== path) this.#brush.setAttribute('d', path);
  }

  #ring({ column, row }: Cell, radius: number): string {
    const { cellWidth, cellHeight } = this.pilot.view.world.map.grid;
    let path = '';
    let command = 'M';
    for (let step = 0; step <= RING_POINTS; step++) {
      const angle = (step / RING_POINTS) * 2 * Math.PI;
      const x = (column + 0.5 + radius * Math.cos(angle)) * cellWidth;
      const y = (row + 0.5 + radius * Math.sin(angle)) * cellHeight;
      const point = this.pilot.locate({ x, y });
      if (point) path += `${command}${point.x.toFixed(1)} ${point.y.toFixed(1)}`;
      // The ring breaks off where it passes behind the eye.
      command = point ? 'L' : 'M';
    }
    return path;
  }
}
