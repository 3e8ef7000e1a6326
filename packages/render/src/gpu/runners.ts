import type { Renderer } from 'pixi.js';

/** Stops a renderer from calling a listener. It may have been destroyed first, which leaves its runners unusable. */
export function leaveRunner({ runners }: Renderer, name: 'contextChange' | 'prerender', listener: object): void {
  if (runners[name]?.items) runners[name].remove(listener);
}
