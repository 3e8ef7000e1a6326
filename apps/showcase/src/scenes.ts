import type { Application } from 'pixi.js';

/** A scene's script. It is fetched only when the scene is opened, and has the page to itself. */
export interface SceneModule {
  /** Resolves once the scene can be played. Its panels go into `overlay`, which covers the canvas. */
  start(app: Application, overlay: HTMLElement): Promise<void>;
}

export interface Scene {
  /** Its name in the page's address. */
  readonly id: string;
  readonly label: string;
  load(): Promise<SceneModule>;
}

export const SCENES: readonly [Scene, ...Scene[]] = [
  { id: 'village', label: 'Village', load: () => import('./village/village.js') },
  { id: 'island', label: 'Island', load: () => import('./island/island.js') },
  { id: 'caves', label: 'Caves', load: () => import('./caves/caves.js') },
  { id: 'crowd', label: 'Crowd', load: () => import('./crowd/crowd.js') },
  { id: 'terrain', label: 'Terrain', load: () => import('./terrain/terrain.js') },
  { id: 'your-map', label: 'Your map', load: () => import('./your-map/your-map.js') },
];
