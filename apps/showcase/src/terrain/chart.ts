import type { Point, World } from '@tileprism/core';
import { WorldView, flat, heightTint } from '@tileprism/render';
import type { Renderer } from 'pixi.js';
import type { KeyHelp } from '../page/keys.js';
import { SEA } from './landscape.js';
import type { Pilot } from './pane.js';

export const CHART_KEYS: readonly KeyHelp[] = [
  ['Pan', ['Right drag', 'KeyW', 'KeyA', 'KeyS', 'KeyD']],
  ['Zoom', ['Wheel', 'Space', 'KeyC']],
  ['Brush', ['Drag', 'Enter']],
];

const MOST_ZOOM = 3;
/** In screen pixels a second. */
const PAN_SPEED = 420;

/** The top-down camera. It zooms out as far as to show the whole map, and starts there. */
export async function createChart(renderer: Renderer, world: World): Promise<Pilot & { keepZoom(): void }> {
  const view = await WorldView.create({
    renderer,
    world,
    projection: flat({ tint: heightTint({ water: SEA, opacity: 0.15 }) }),
  });
  const { camera } = view;
  const area = world.map.grid.cellsToWorld(world.map.bounds);
  let closeness = 1;

  const zoom = (factor: number, at: Point): void => {
    const whole = Math.min(view.screen.width / area.width, view.screen.height / area.height);
    if (whole === 0) return;
    closeness = Math.min(Math.max(closeness * factor, 1), MOST_ZOOM / whole);
    camera.zoomAt(whole * closeness, at);
  };
  const zoomOnMiddle = (factor: number): void => zoom(factor, { x: view.screen.width / 2, y: view.screen.height / 2 });
  const drag = (right: number, down: number): void => {
    camera.x -= right / camera.zoom;
    camera.y -= down / camera.zoom;
  };
  return {
    view,
    zoom,
    drag,
    keepZoom: () => zoomOnMiddle(1),
    steer({ x, y, actions }, seconds) {
      const down = y + actions.lookDown.value - actions.lookUp.value;
      drag(-x * PAN_SPEED * seconds, -down * PAN_SPEED * seconds);
      zoomOnMiddle(4 ** ((actions.sink.value - actions.jump.value) * seconds));
    },
    locate: (point) => view.toScreen(point),
  };
}
