export interface DragHandlers {
  /** Whether this pointer may begin a drag. Any may by default. */
  accepts?(event: PointerEvent): boolean;
  /** Called when the pointer goes down, and as it moves. `previous` is missing the first time. */
  move(event: PointerEvent, previous: PointerEvent | undefined): void;
  end?(): void;
}

/** Follows the first pointer that goes down on an element until it lifts, wherever it goes. Others are ignored. */
export class Drag {
  readonly #handlers: DragHandlers;
  #latest: PointerEvent | undefined;

  constructor(element: HTMLElement, handlers: DragHandlers, signal: AbortSignal) {
    this.#handlers = handlers;
    const root = element.ownerDocument.documentElement;
    element.addEventListener('pointerdown', this.#begin, { signal });
    root.addEventListener('pointermove', this.#move, { signal, capture: true });
    root.addEventListener('pointerup', this.#lift, { signal, capture: true });
    root.addEventListener('pointercancel', this.#lift, { signal, capture: true });
  }

  end(): void {
    if (!this.#latest) return;
    this.#latest = undefined;
    this.#handlers.end?.();
  }

  readonly #begin = (event: PointerEvent): void => {
    if (this.#latest || event.button !== 0 || this.#handlers.accepts?.(event) === false) return;
    this.#follow(event);
  };

  readonly #move = (event: PointerEvent): void => {
    if (event.pointerId !== this.#latest?.pointerId) return;
    // A mouse's release is lost while a menu is open.
    if (event.pointerType === 'mouse' && !(event.buttons & 1)) this.end();
    else this.#follow(event);
  };

  readonly #lift = (event: PointerEvent): void => {
    if (event.pointerId === this.#latest?.pointerId) this.end();
  };

  #follow(event: PointerEvent): void {
    this.#handlers.move(event, this.#latest);
    this.#latest = event;
  }
}
