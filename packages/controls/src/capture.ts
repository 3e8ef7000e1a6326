import type { Actions } from './actions.js';

/** Resolves with the next input pressed, or with `null` for Escape or once one of `signals` aborts. */
export function captureInput(
  page: Window,
  actions: Actions,
  pollGamepads: () => void,
  signals: readonly AbortSignal[],
): Promise<string | null> {
  if (signals.some((signal) => signal.aborted)) return Promise.resolve(null);
  return new Promise((resolve) => {
    const waiting = new AbortController();
    let frame = 0;
    const finish = (input: string | null): void => {
      waiting.abort();
      page.cancelAnimationFrame(frame);
      actions.divert(undefined);
      resolve(input);
    };
    // A game that is paused for its menu may not be reading.
    const poll = (): void => {
      frame = page.requestAnimationFrame(poll);
      pollGamepads();
    };
    // This comes first, so that the button that opened the screen is known to be down already.
    poll();
    actions.divert((input) => finish(input === 'Escape' ? null : input));
    for (const signal of signals) signal.addEventListener('abort', () => finish(null), { signal: waiting.signal });
  });
}
