import type { Actions } from './actions.js';

/**
 * Has the browser ask before it closes the page while Ctrl is down, if the game uses Ctrl. To crouch and walk forward
 * is to press Ctrl+W, which browsers keep for themselves: the page gets no `keydown` that it could prevent.
 */
export function guardAgainstClosing(page: Window, actions: Actions, signal: AbortSignal): void {
  const ask = (event: Event): void => {
    if (actions.usesModifier('Control')) event.preventDefault();
  };
  // A lasting listener would keep the page out of Firefox's back-forward cache.
  const arm = (isArmed: boolean): void => {
    if (isArmed) page.addEventListener('beforeunload', ask, { signal });
    else page.removeEventListener('beforeunload', ask);
  };
  const follow = ({ ctrlKey }: KeyboardEvent | MouseEvent): void => arm(ctrlKey && actions.usesModifier('Control'));

  page.addEventListener('keydown', follow, { signal, capture: true });
  page.addEventListener('keyup', follow, { signal, capture: true });
  // The question itself takes the focus, and Ctrl may be down still or not when it returns. The mouse can tell.
  page.document.documentElement.addEventListener('mousemove', follow, { signal, capture: true });
  page.document.addEventListener('visibilitychange', () => arm(false), { signal });
}
