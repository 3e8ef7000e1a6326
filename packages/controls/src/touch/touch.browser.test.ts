import { expect, it, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { play, touch } from '../../../../tests/support/devices.js';
import type { ControlsOptions } from '../index.js';

const overlay = () => document.querySelector('.tileprism-touch');
const part = (name: string) => overlay()!.shadowRoot!.querySelector<HTMLElement>(`[part~=${name}]`)!;

/** A point of a control, in radii from its middle. */
function on(name: string, across = 0, down = 0) {
  const { left, top, width, height } = part(name).getBoundingClientRect();
  return { x: left + (width * (1 + across)) / 2, y: top + (height * (1 + down)) / 2 };
}

function onPhone(options: ControlsOptions<string> = {}, parent?: ParentNode) {
  vi.spyOn(window, 'matchMedia').mockImplementation((query) => ({ matches: query === '(pointer: coarse)' }) as never);
  return play({ touch: true, ...options }, parent);
}

it('appears at the first touch, and not for a mouse', async () => {
  const { canvas } = play({ touch: true });
  await userEvent.click(canvas);
  expect(overlay()).toBeNull();
  await touch('Start', { x: 300, y: 100 });
  await touch('End');
  expect(part('stick')).toBeVisible();
});

it('appears on a coarse pointer only when asked for', () => {
  const { controls } = onPhone({ touch: false });
  expect(overlay()).toBeNull();
  controls.configure({ touch: true });
  expect(part('button')).toBeVisible();
});

it('walks, jumps and looks with three fingers at once', async () => {
  const { controls } = onPhone({ look: true });
  const stick = { id: 0, ...on('stick', 0.8, 0) };
  const button = { id: 1, ...on('button') };
  await touch('Start', stick, button, { id: 2, x: 300, y: 100 });
  await touch('Move', stick, button, { id: 2, x: 350, y: 100 });
  const full = expect.closeTo(1);
  expect(controls.read()).toMatchObject({ x: full, strafe: full, turn: 0, jump: true, yaw: expect.closeTo(0.3) });
  await touch('End', button);
  expect(controls.read()).toMatchObject({ x: full, jump: false });
  await touch('Cancel');
  expect(controls.read().x).toBe(0);
});

it('rests in the middle, turns when nothing else can, and follows a thumb that leaves it without scrolling', async () => {
  const { controls } = onPhone();
  document.body.appendChild(document.createElement('div')).style.height = '3000px';
  await touch('Start', on('stick', 0.05, 0));
  expect(controls.read().x).toBe(0);
  await touch('Move', on('stick', 3, -4));
  const across = expect.closeTo(0.6);
  expect(controls.read()).toMatchObject({ x: across, y: expect.closeTo(-0.8), turn: across, strafe: 0 });
  await touch('End');
  expect([controls.read().y, scrollY]).toEqual([0, 0]);
});

it('counts a tap once, and a press by keyboard too', async () => {
  const { controls } = onPhone();
  await touch('Start', on('button'));
  expect(controls.read().actions.jump.pressed).toBe(true);
  await touch('End');
  expect(controls.read().actions.jump).toMatchObject({ pressed: false, released: true });
  await userEvent.keyboard('{Tab}');
  part('button').focus();
  await userEvent.keyboard('{Enter}');
  expect([controls.read().jump, controls.read().jump]).toEqual([true, false]);
});

it.each(['', 'scale(0.4)', 'translate(90px, 40px) scale(1.5, 0.8)'])(
  'keeps to the canvas, large enough for a finger, in a parent transformed by "%s"',
  async (transform) => {
    const parent = document.body.appendChild(document.createElement('div'));
    const { canvas, controls } = onPhone({}, parent);
    Object.assign(parent.style, { transform, transformOrigin: '0 0', padding: '30px' });
    canvas.style.width = '500px';
    controls.read();
    const [area, stick, button] = [canvas, part('stick'), part('button')].map((each) => each.getBoundingClientRect());
    for (const gap of [stick.left - area.left, area.bottom - stick.bottom, area.right - button.right]) {
      expect(gap).toBeGreaterThan(5);
      expect(gap).toBeLessThan(20);
    }
    expect(stick.width).toBeCloseTo(stick.height, 1);
    expect(button.height).toBeGreaterThan(43.9);
    await touch('Start', on('stick', 0, 0.8));
    expect(controls.read().y).toBeCloseTo(1);
    await touch('End');
  },
);

it('hides with the canvas', () => {
  const { canvas, controls } = onPhone();
  canvas.style.display = 'none';
  controls.read();
  expect(part('stick').checkVisibility()).toBe(false);
});

it('shows labels as text, and names its controls', () => {
  onPhone({ bindings: { fire: [] }, touch: { stick: 'Bouger', buttons: { fire: '<b>Feu</b>' } } });
  expect([part('button').textContent, part('button').childElementCount]).toEqual(['<b>Feu</b>', 0]);
  expect(part('stick')).toHaveAccessibleName('Bouger');
});

it('keeps a thumb through a change of other options, and lets go on blur', async () => {
  const { controls } = onPhone();
  await touch('Start', on('stick', 0.8, 0));
  controls.configure({ touch: true, deadZone: 0.3 });
  expect(controls.read().x).toBeCloseTo(1);
  window.dispatchEvent(new Event('blur'));
  await touch('Move', on('stick', -0.8, 0));
  expect(controls.read().x).toBe(0);
  await touch('End');
});

it('leaves no element, style or listener after destroy', () => {
  const listen = vi.spyOn(EventTarget.prototype, 'addEventListener');
  const { canvas, controls } = onPhone({ look: true });
  void controls.capture();
  expect(canvas.style.touchAction).toBe('none');
  controls.destroy();
  controls.configure({ touch: true });
  controls.read();
  expect([overlay(), canvas.style.touchAction]).toEqual([null, '']);
  const ended = listen.mock.calls.map((call) => (call[2] as AddEventListenerOptions)?.signal?.aborted);
  expect(new Set(ended)).toEqual(new Set([true]));
});
