import { expect, test } from 'vitest';
import { KeyboardLayout, capOfKey, digitOfKey } from './keyboard-layout.js';

test.each([
  ['French', 'Semicolon', 'm', 'M'],
  ['French', 'KeyM', ',', ','],
  ['Bépo', 'KeyW', 'é', 'É'],
  ['Russian', 'KeyG', 'п', 'G'],
  ['Hindi', 'KeyG', 'ु', 'G'],
  ['Japanese', 'KeyG', 'Process', 'G'],
])('on a %s keyboard, %s types %s and bears %s', (_, code, key, cap) => {
  expect(capOfKey({ code, key })).toBe(cap);
});

test.each([
  ['Digit2', 'é', '2'],
  ['Numpad3', 'PageDown', '3'],
  ['Digit2', '7', '7'],
  ['KeyA', 'a', undefined],
])('%s, typing %s, bears the digit %s', (code, key, digit) => {
  expect(digitOfKey({ code, key })).toBe(digit);
});

test.each([
  ['nothing', [], 'WASDZ'],
  ['one key of AZERTY', ['KeyZ w'], 'ZQSDW'],
  ['one key of QWERTZ', ['KeyY z'], 'WASDY'],
  ['keys of Dvorak', ['KeyW ,', 'KeyS o', 'KeyD e'], ',AOEZ'],
  ['Russian keys', ['KeyW ц', 'KeyA ф'], 'WASDZ'],
  ['a dead key', ['KeyW Dead'], 'WASDZ'],
  ['a switch from AZERTY to QWERTY', ['KeyW z', 'KeyA q', 'KeyW w'], 'WASDZ'],
])('after %s, the places of W, A, S, D and Z are named for the layout', (_, presses, caps) => {
  const layout = new KeyboardLayout();
  for (const [code, key] of presses.map((press) => press.split(' '))) layout.learn({ code, key });
  expect(Array.from('WASDZ', (letter) => layout.capAt(`Key${letter}`)).join('')).toBe(caps);
});
