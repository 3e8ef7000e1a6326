import type { Actions } from './actions.js';
import { targetOf } from './event-target.js';
import { MOUSE_BUTTONS } from './input-names.js';
import type { Look } from './look.js';

/** During a capture these still work, so that a rebinding screen can have a Cancel button. */
const CLICKABLE = 'a[href], button, input, label, select, summary, textarea, [role="button"]';

/** Presses count on the canvas, and releases anywhere. It listens until `signal` aborts. */
export function listenToMouseButtons(canvas: HTMLElement, actions: Actions, look: Look, signal: AbortSignal): void {
  const counts = (event: Event): boolean =>
    actions.capturing
      ? !targetOf(event)?.closest?.(CLICKABLE)
      : event.composedPath().includes(canvas) && !look.awaitsClick;
  /** Windows opens its menu after the release, by when a captured button is no longer muted. */
  let rightWasCaptured = false;

  const update = (event: PointerEvent): void => {
    if (event.pointerType !== 'mouse') return;
    MOUSE_BUTTONS.forEach(({ name, bit }, button) => {
      if (!(event.buttons & bit)) return actions.set(name, 0);
      if (event.button !== button) return;
      const counted = counts(event);
      rightWasCaptured = counted && actions.capturing && name === 'MouseRight';
      if (counted) actions.set(name, 1);
    });
  };
  const keepMenuShut = (event: MouseEvent): void => {
    // On macOS a click with Ctrl down opens the menu too, as when the player crouches and fires.
    const isPlay = actions.isBound('MouseRight') || (event.ctrlKey && actions.usesModifier('Control'));
    if (rightWasCaptured || (isPlay && event.composedPath().includes(canvas))) event.preventDefault();
    rightWasCaptured = false;
  };
  const keepFromScrolling = (event: MouseEvent): void => {
    if (event.button === 1 && actions.isBound('MouseMiddle')) event.preventDefault();
  };

  // Not the document: Pixi sends that made-up moves with no buttons down, to keep its hover states fresh.
  const root = canvas.ownerDocument.documentElement;
  // A second button of a mouse that is already down arrives as a move.
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
    root.addEventListener(type, update, { signal, capture: true });
  }
  root.addEventListener('contextmenu', keepMenuShut, { signal, capture: true });
  canvas.addEventListener('mousedown', keepFromScrolling, { signal });
}
