import { expect, it, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { play, plugIn } from '../../../tests/support/devices.js';

const near = (value: number) => expect.closeTo(value, 9);

it.each([
  [[0.14, 0.14], 0, 0],
  [[0.21, 0], 0.0125, 0],
  // 0.6 long, which is half of the way from 0.2 to 1.
  [[-0.36, 0.48], -0.3, 0.4],
  // A square dead zone would drop the smaller part.
  [[0.07, -0.24], 0.0175, -0.06],
  [[1, 1], Math.SQRT1_2, Math.SQRT1_2],
  [[NaN, 0], 0, 0],
])('the left stick at %j moves by %d, %d', (axes, x, y) => {
  const { controls } = play();
  plugIn()[0].axes = [...axes, 0, 0];
  expect(controls.read()).toMatchObject({ x: near(x), y: near(y), strafe: near(x), turn: 0 });
});

it('turns with the right stick and the pad, jumps with the bottom button, and does not add to the keys', async () => {
  const { controls } = play();
  const [pad] = plugIn();
  pad.axes[2] = -0.6;
  pad.buttons[0].value = 1;
  expect(controls.read()).toMatchObject({ turn: near(-0.5), yaw: 0, jump: true });
  pad.buttons[14].value = pad.buttons[12].value = 1;
  await userEvent.keyboard('{KeyW}');
  expect(controls.read()).toMatchObject({ x: -1, y: -1, turn: -1 });
});

it('gives a trigger its travel, and presses once while it trembles half-way', () => {
  const { controls } = play({ deadZone: 0, bindings: { throttle: ['PadRightTrigger'] } });
  const [pad] = plugIn();
  const travels = [0.3, 0.51, 0.49, 0.51, 0.1];
  const states = travels.map((travel) => {
    pad.buttons[7].value = travel;
    return controls.read().actions.throttle;
  });
  expect(states.map(({ value }) => value)).toEqual(travels);
  expect(states.map(({ pressed }) => pressed)).toEqual([false, true, false, false, false]);
  expect(states.map(({ held }) => held)).toEqual([false, true, true, true, false]);
});

it('finds a gamepad that is plugged in later, and lets go when it is pulled out', () => {
  const { controls } = play();
  controls.read();
  const [first, second] = plugIn(2);
  first.connected = false;
  second.buttons[0].value = 1;
  expect(controls.read().actions.jump.pressed).toBe(true);
  second.connected = false;
  expect(controls.read().actions.jump).toMatchObject({ held: false, released: true });
});

it('reads the gamepad that it is given, and none without the standard mapping', () => {
  const players = [0, 1, false].map((gamepad) => play({ gamepad }).controls);
  const [first, second] = plugIn(2);
  first.axes[0] = -1;
  second.axes[0] = 1;
  expect(players.map((player) => player.read().x)).toEqual([-1, 1, 0]);
  first.mapping = '';
  expect(players[0].read().x).toBe(0);
});

it('rests while the window is blurred or hidden, and after destroy', () => {
  const { controls } = play();
  plugIn()[0].axes[0] = 1;
  const after = (change: () => unknown) => {
    change();
    return controls.read().x;
  };
  const hide = (hidden: boolean) => {
    vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
    document.dispatchEvent(new Event('visibilitychange'));
  };
  expect(['focus', 'blur', 'focus'].map((type) => after(() => window.dispatchEvent(new Event(type))))).toEqual([
    1, 0, 1,
  ]);
  expect([after(() => hide(true)), after(() => hide(false)), after(() => controls.destroy())]).toEqual([0, 1, 0]);
});

it('leaves the keys working where a policy forbids gamepads', async () => {
  const { controls } = play();
  vi.spyOn(navigator, 'getGamepads').mockImplementation(() => {
    throw new DOMException('Forbidden', 'SecurityError');
  });
  await userEvent.keyboard('{KeyD}');
  expect(controls.read().x).toBe(1);
});
