import { Controls, type ControlsOptions } from '../../packages/controls/src/index.js';
import { onTestFinished, vi } from 'vitest';
import { cdp } from 'vitest/browser';

/** A canvas of 640 by 360 pixels and its controls, until the test ends. */
export function play<Action extends string = never>(
  options?: ControlsOptions<Action>,
  parent: ParentNode = document.body,
) {
  const canvas = parent.appendChild(Object.assign(document.createElement('canvas'), { width: 640, height: 360 }));
  onTestFinished(() => {
    document.body.replaceChildren();
    vi.restoreAllMocks();
  });
  const controls = new Controls(canvas, options);
  onTestFinished(() => controls.destroy());
  return { canvas, controls };
}

/** Fills `navigator.getGamepads()` with standard gamepads at rest. As in browsers, an empty slot is `null`. */
export function plugIn(count = 1) {
  const pads = Array.from({ length: count }, (_, index) => ({
    index,
    connected: true,
    mapping: 'standard',
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ value: 0 })),
  }));
  vi.spyOn(navigator, 'getGamepads').mockImplementation(
    () => structuredClone(pads.map((pad) => (pad.connected ? pad : null))) as never,
  );
  return pads;
}

/** Locks the pointer as the specification describes, without the browser's own moves and its wait after Escape. */
export function allowPointerLock(canvas: HTMLElement) {
  let locked: Element | null = null;
  const change = (element: Element | null) => {
    locked = element;
    document.dispatchEvent(new Event('pointerlockchange'));
  };
  vi.spyOn(canvas.getRootNode() as Document, 'pointerLockElement', 'get').mockImplementation(() => locked);
  vi.spyOn(document, 'exitPointerLock').mockImplementation(() => change(null));
  return vi.spyOn(canvas, 'requestPointerLock').mockImplementation(async () => change(canvas));
}

export function moveMouse(canvas: HTMLElement, movementX: number, movementY: number): void {
  canvas.dispatchEvent(new MouseEvent('mousemove', { movementX, movementY, bubbles: true }));
}

/** Real touches, at points of the test's page. A start or move lists every finger down, and an end those that lift. */
export async function touch(
  type: 'Start' | 'Move' | 'End' | 'Cancel',
  ...fingers: { id?: number; x: number; y: number }[]
) {
  const frame = window.frameElement!.getBoundingClientRect();
  const scale = frame.width / innerWidth;
  const touchPoints = fingers.map(({ id = 0, x, y }) => ({ id, x: frame.left + x * scale, y: frame.top + y * scale }));
  await (cdp() as { send(method: string, parameters: object): Promise<unknown> }).send('Input.dispatchTouchEvent', {
    type: `touch${type}`,
    touchPoints,
  });
  // Moves are delivered with the next frame.
  await new Promise(requestAnimationFrame);
}
