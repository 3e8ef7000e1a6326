import type { Point } from '@tileprism/core';
import type { WorldView } from '@tileprism/render';
import type { FederatedPointerEvent } from 'pixi.js';
import type { Stage } from '../page/stage.js';

/** In perspective, how far the camera goes for a pixel of dragging, and for a doubling of the zoom, in world pixels. */
const [DRAG_PACE, ZOOM_PACE] = [0.7, 160];

type Zoomable = Pick<Stage, 'view' | 'viewId' | 'zoomBy'>;

/** Zooms an overhead view, about a point of it if one is given, and moves any other forward. */
export function zoomBy(stage: Zoomable, factor: number, at?: Point): void {
  if (stage.viewId === 'flat' || stage.viewId === 'isometric') stage.zoomBy(factor, at);
  else drag(stage.view, 0, (Math.log2(factor) * ZOOM_PACE) / DRAG_PACE);
}

/** Pulls the ground along by so many pixels of the screen. */
function drag({ camera, lens }: WorldView, right: number, down: number): void {
  if (!lens.perspective) {
    const from = lens.ray(0, 0).origin;
    const to = lens.ray(right, down).origin;
    camera.x -= to.x - from.x;
    camera.y -= to.y - from.y;
  } else {
    const [forwardX, forwardY] = [Math.cos(camera.heading), Math.sin(camera.heading)];
    camera.x += (down * forwardX + right * forwardY) * DRAG_PACE;
    camera.y += (down * forwardY - right * forwardX) * DRAG_PACE;
  }
}

/** Lets the mouse and the fingers pan the view that steers by dragging, and zoom it by the wheel or a pinch. */
export function navigate(stage: Zoomable): void {
  const { view } = stage;
  const fingers = new Map<number, Point>();
  const lift = ({ pointerId }: FederatedPointerEvent): void => void fingers.delete(pointerId);
  view.cursor = 'grab';
  view.on('pointerdown', ({ pointerId, global }) => fingers.set(pointerId, view.toLocal(global)));
  view.on('pointerup', lift).on('pointerupoutside', lift).on('pointercancel', lift);
  view.on('wheel', ({ deltaY, deltaMode, global }) => {
    zoomBy(stage, 2 ** ((-deltaY * (deltaMode === 0 ? 1 : 30)) / 400), view.toLocal(global));
  });
  view.on('globalpointermove', ({ pointerId, global }) => {
    const before = fingers.get(pointerId);
    if (!before) return;
    const place = view.toLocal(global);
    fingers.set(pointerId, place);
    // Each of two fingers moves their middle by half as much.
    drag(view, (place.x - before.x) / fingers.size, (place.y - before.y) / fingers.size);
    const other = [...fingers.values()].find((point) => point !== place);
    if (!other) return;
    const spread = ({ x, y }: Point): number => Math.max(Math.hypot(x - other.x, y - other.y), 1);
    zoomBy(stage, spread(place) / spread(before), { x: (place.x + other.x) / 2, y: (place.y + other.y) / 2 });
  });
}
