import { TileprismError } from '@tileprism/core';
import { type Application, type Ticker, UPDATE_PRIORITY } from 'pixi.js';
import { messageOf } from '../elements.js';
import { complain } from '../notice.js';

export interface FrameHandlers {
  play(seconds: number): void;
  /** Some limits, such as that on different tiles in sight, are only met in drawing. */
  cannotDraw(): void;
}

/** Plays and draws each frame until `signal` aborts. Pixi's own loop would stop for good at the first error. */
export function runFrames(app: Application, handlers: FrameHandlers, signal: AbortSignal): void {
  // A scene's rules may fail on a map that is being edited, and work again after the next save.
  const play = ({ deltaMS }: Ticker): void => {
    try {
      handlers.play(deltaMS / 1000);
    } catch (error) {
      if (complain(messageOf(error))) console.error(error);
    }
  };
  const draw = (): void => {
    try {
      app.render();
    } catch (error) {
      if (!(error instanceof TileprismError)) throw error;
      complain(error.message);
      handlers.cannotDraw();
    }
  };
  // oxlint-disable-next-line typescript/unbound-method -- The ticker binds it to its second argument.
  const { ticker, render } = app;
  ticker.remove(render, app).add(play).add(draw, undefined, UPDATE_PRIORITY.LOW);
  signal.addEventListener('abort', () => ticker.remove(play).remove(draw).add(render, app, UPDATE_PRIORITY.LOW));
}
