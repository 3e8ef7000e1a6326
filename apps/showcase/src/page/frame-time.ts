import { type Ticker, UPDATE_PRIORITY } from 'pixi.js';
import { create } from './elements.js';

/** In milliseconds. */
const AVERAGED_OVER = 500;

/** Shows the time from frame to frame, and how much of it the game and the library spend in JavaScript. */
export function showFrameTime(readout: HTMLElement, ticker: Ticker): void {
  let since = performance.now();
  let [frames, began, busy] = [0, since, 0];

  function endFrame(): void {
    const now = performance.now();
    busy += now - began;
    frames++;
    if (now - since < AVERAGED_OVER) return;
    const interval = (now - since) / frames;
    const details = ` · ${Math.round(1000 / interval)} fps · script ${(busy / frames).toFixed(1)} ms`;
    readout.replaceChildren(create('b', `${interval.toFixed(1)} ms`), create('span', details));
    [since, frames, busy] = [now, 0, 0];
  }

  ticker.add(() => (began = performance.now()), undefined, UPDATE_PRIORITY.INTERACTION);
  ticker.add(endFrame, undefined, UPDATE_PRIORITY.UTILITY);
  // A hidden page draws no frames, which is not one slow frame.
  document.addEventListener('visibilitychange', () => ([since, frames, busy] = [performance.now(), 0, 0]));
}
