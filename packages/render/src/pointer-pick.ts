import { type Container, FederatedMouseEvent } from 'pixi.js';
import type { Picked } from './picker.js';

interface View extends Container {
  pick(x: number, y: number): Picked | null;
}

/**
 * Gives Pixi's pointer and wheel events a `pick`. It is a getter on their prototype because Pixi reuses its events,
 * so a value put on one would go stale, and because an event that nobody asks then costs nothing.
 */
export function addPickToEvents(isView: (container: Container) => container is View): void {
  const viewAround = (container: Container | null | undefined): View | undefined =>
    container ? (isView(container) ? container : viewAround(container.parent)) : undefined;
  Object.defineProperty(FederatedMouseEvent.prototype, 'pick', {
    configurable: true,
    get(this: FederatedMouseEvent): Picked | null {
      const view = viewAround(this.currentTarget) ?? viewAround(this.target);
      if (!view || view.destroyed) return null;
      const { x, y } = view.toLocal(this.global);
      // A view that is scaled to nothing has no point under the pointer.
      return Number.isFinite(x + y) ? view.pick(x, y) : null;
    },
  });
}
