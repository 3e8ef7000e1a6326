import { expect, it, onTestFinished } from 'vitest';
import { Controls } from './index.js';

function create(options: object = {}) {
  const controls = new Controls(document.createElement('canvas'), options);
  onTestFinished(() => controls.destroy());
  return controls;
}

it.each([
  ['deadzone', 'deadZone', { deadzone: 0.1 }],
  ['binding', 'bindings', { binding: {} }],
  ['gamepads', 'gamepad', { gamepads: false }],
  ['tuoch', 'touch', { tuoch: true }],
  ['sensitivty', 'sensitivity', { look: { sensitivty: 2 } }],
  ['invert_y', 'invertY', { look: { invert_y: true } }],
  ['stack', 'stick', { touch: { stack: false } }],
  ['Jump', 'jump', { touch: { buttons: { Jump: 'A' } } }],
  ['jmup', 'jump', { bindings: { jmup: ['KeyZ'] } }],
  ['strafLeft', 'strafeLeft', { bindings: { strafLeft: ['KeyZ'] } }],
])('refuses %s, and names %s', (typed, meant, options) => {
  const message = `cannot have "${typed}". Write "${meant}".`;
  expect(() => create(options)).toThrow(message);
  expect(() => create().configure(options)).toThrow(message);
});

it('refuses a misspelt signal for a capture', () => {
  const options: object = { singal: AbortSignal.abort() };
  expect(() => create().capture(options)).toThrow('cannot have "singal". Write "signal".');
});

it("passes a game's own actions and settings", () => {
  const actions = ['use', 'lift', 'light', 'fight', 'pump', 'jump2', 'up2', 'leftB', 'right_2', 'leanLeft', 'look'];
  const controls = create({ volume: 1, bindings: Object.fromEntries(actions.map((action) => [action, ['KeyZ']])) });
  expect(Object.keys(controls.bindings)).toEqual(expect.arrayContaining(actions));
});
