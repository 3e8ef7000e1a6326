import { expect, it, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { allowPointerLock, moveMouse, play, plugIn, touch } from '../../../tests/support/devices.js';
import type { ControlsOptions } from './index.js';

const angles = (yaw: number, pitch: number) => ({ yaw: expect.closeTo(yaw, 4), pitch: expect.closeTo(pitch, 4) });

async function locked(options: ControlsOptions<string>, parent?: ParentNode) {
  const game = play(options, parent);
  const request = allowPointerLock(game.canvas);
  await userEvent.click(game.canvas);
  // The cursor's leap to the middle of the window.
  moveMouse(game.canvas, 500, -300);
  return { ...game, request };
}

it('leaves the pointer alone unless asked', async () => {
  const { canvas, controls, request } = await locked({});
  moveMouse(canvas, 40, 0);
  expect([request.mock.calls, controls.read().yaw]).toEqual([[], 0]);
});

it('gets the lock from the browser itself, and gives it back', async () => {
  const { canvas, controls } = play({ look: true });
  await userEvent.click(canvas);
  await expect.poll(() => document.pointerLockElement, { timeout: 10_000 }).toBe(canvas);
  controls.configure({ look: false });
  await expect.poll(() => document.pointerLockElement, { timeout: 10_000 }).toBeNull();
});

it.each(['the page', 'a shadow tree'])('sums the moves between reads in %s, with no jump on locking', async (place) => {
  const holder = document.body.appendChild(document.createElement('div'));
  const { canvas, controls } = await locked(
    { look: true },
    place === 'the page' ? holder : holder.attachShadow({ mode: 'open' }),
  );
  moveMouse(canvas, 30, -10);
  moveMouse(canvas, 10, -10);
  expect([controls.read(), controls.read()]).toMatchObject([angles(0.1, 0.05), { yaw: 0, pitch: 0 }]);
});

it('scales and inverts, and keeps the lock while that changes', async () => {
  const { canvas, controls } = await locked({ look: true });
  controls.configure({ look: { sensitivity: 2, invertY: true } });
  moveMouse(canvas, 40, -20);
  expect(controls.read()).toMatchObject(angles(0.2, -0.1));
});

it('stands still after Escape, and does not jump on the next lock either', async () => {
  const { canvas, controls } = await locked({ look: true });
  document.exitPointerLock();
  moveMouse(canvas, 40, 0);
  moveMouse(canvas, 40, 0);
  await userEvent.click(canvas);
  moveMouse(canvas, 500, 0);
  expect(controls.read().yaw).toBe(0);
});

it('does not fire with the click that locks', async () => {
  const { canvas, controls } = await locked({ look: true, bindings: { fire: ['MouseLeft'] } });
  expect(controls.read().actions.fire.pressed).toBe(false);
  await userEvent.click(canvas);
  expect(controls.read().actions.fire.pressed).toBe(true);
});

it('still fires, and asks again, where the lock is refused', async () => {
  const { canvas, controls } = play({ look: true, bindings: { fire: ['MouseLeft'] } });
  const request = allowPointerLock(canvas).mockRejectedValue(new DOMException('Sandboxed', 'SecurityError'));
  await userEvent.click(canvas);
  await userEvent.click(canvas);
  expect([controls.read().actions.fire.pressed, request.mock.calls.length]).toEqual([true, 2]);
});

it.each([
  ['look is turned off', (controls) => controls.configure({ look: false })],
  ['the window loses focus', () => window.dispatchEvent(new Event('blur'))],
  ['the controls are destroyed', (controls) => controls.destroy()],
])('frees the pointer and drops unread movement when %s', async (_, change) => {
  const { canvas, controls } = await locked({ look: true });
  moveMouse(canvas, 40, 0);
  expect(document.pointerLockElement).toBe(canvas);
  change(controls);
  expect([document.pointerLockElement, controls.read().yaw]).toEqual([null, 0]);
});

it.each([30, 144])('turns as far in a second of the right stick at %d frames a second', (rate) => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const { controls } = play({ look: { stickSpeed: 2 } });
  plugIn()[0].axes = [0, 0, 0.6, -0.8];
  const total = { yaw: 0, pitch: 0, turn: 0 };
  for (let frame = 1; frame <= rate; frame++) {
    clock.mockReturnValue((1000 * frame) / rate);
    const input = controls.read();
    for (const name of Object.keys(total)) total[name] += input[name];
  }
  expect(total).toEqual({ ...angles(1.2, 1.6), turn: 0 });
  clock.mockReturnValue(60_000);
  expect(controls.read(), 'a pause counts as a quarter of a second').toMatchObject(angles(0.3, 0.4));
});

it('follows a finger dragged over the canvas, and does not lock for a tap', async () => {
  const { canvas, controls } = play({ look: true });
  const request = allowPointerLock(canvas);
  await touch('Start', { x: 200, y: 100 });
  await touch('End');
  await touch('Start', { x: 300, y: 200 });
  await touch('Move', { x: 400, y: 150 });
  await touch('End');
  expect([controls.read(), request.mock.calls]).toMatchObject([angles(0.6, 0.3), []]);
});
