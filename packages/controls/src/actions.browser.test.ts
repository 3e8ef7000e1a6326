import { describe, expect, expectTypeOf, it, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { play, plugIn } from '../../../tests/support/devices.js';
import type { ActionState } from './index.js';

const IDLE = { held: false, pressed: false, released: false, value: 0 };
const HELD = { ...IDLE, held: true, value: 1 };
const TAPPED = { held: true, pressed: true, released: true, value: 1 };

function mouse(target: EventTarget, type: string, button: number, buttons: number) {
  target.dispatchEvent(new PointerEvent(type, { pointerType: 'mouse', button, buttons, bubbles: true }));
}

describe('an action', () => {
  it('is pressed for one read, held, then released for one read', async () => {
    const { controls } = play({ bindings: { fire: ['KeyF'] } });
    const fire = () => controls.read().actions.fire;
    expectTypeOf(fire()).toEqualTypeOf<ActionState>();
    await userEvent.keyboard('{KeyF>}');
    expect([fire(), fire()]).toEqual([{ ...HELD, pressed: true }, HELD]);
    await userEvent.keyboard('{/KeyF}');
    expect([fire(), fire()]).toEqual([{ ...IDLE, released: true }, IDLE]);
  });

  it('loses neither a tap nor a gap between two reads', async () => {
    const { controls } = play();
    await userEvent.keyboard('{Space}');
    expect([controls.read().actions.jump, controls.read().actions.jump]).toEqual([TAPPED, IDLE]);
    await userEvent.keyboard('{Space>}');
    controls.read();
    await userEvent.keyboard('{/Space}{Space>}');
    expect([controls.read().actions.jump, controls.read().actions.jump]).toEqual([TAPPED, HELD]);
    await userEvent.keyboard('{/Space}');
  });

  it('is not pressed again by a second input, and is released by blur', async () => {
    const { controls } = play();
    await userEvent.keyboard('{KeyW>}');
    controls.read();
    await userEvent.keyboard('{ArrowUp}');
    expect(controls.read().actions.up).toEqual(HELD);
    window.dispatchEvent(new Event('blur'));
    expect(controls.read().actions.up).toEqual({ ...IDLE, released: true });
    await userEvent.keyboard('{/KeyW}');
  });

  it('can be Ctrl, which then does not stop the walking', async () => {
    const { controls } = play({ bindings: { crouch: ['ControlLeft'] } });
    await userEvent.keyboard('{ControlLeft>}{KeyS}{/ControlLeft}');
    expect(controls.read()).toMatchObject({ y: 1, actions: { crouch: TAPPED } });
  });
});

describe('mouse buttons', () => {
  const bindings = { fire: ['MouseLeft'], aim: ['MouseRight'] };

  it('count on the canvas only', async () => {
    const { canvas, controls } = play({ bindings });
    await userEvent.click(document.body.appendChild(document.createElement('button')));
    expect(controls.read().actions.fire).toEqual(IDLE);
    await userEvent.click(canvas);
    expect(controls.read().actions.fire).toEqual(TAPPED);
  });

  it("work together, ignore Pixi's made-up moves and are released anywhere", () => {
    const { canvas, controls } = play({ bindings });
    mouse(canvas, 'pointerdown', 2, 2);
    mouse(canvas, 'pointermove', 0, 3);
    controls.read();
    mouse(document, 'pointermove', 0, 0);
    expect(controls.read().actions).toMatchObject({ fire: HELD, aim: HELD });
    mouse(document.body, 'pointermove', 2, 1);
    expect(controls.read().actions).toMatchObject({ fire: HELD, aim: { ...IDLE, released: true } });
  });

  it('keep the context menu shut only while the right one is bound', () => {
    const { canvas, controls } = play({ bindings });
    const opens = () => canvas.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }));
    expect(opens()).toBe(false);
    controls.configure({ bindings: { aim: [] } });
    expect(opens()).toBe(true);
  });
});

describe('bindings', () => {
  it('change one action at a time, and survive JSON', async () => {
    const first = play({ bindings: { fire: ['KeyF'] } }).controls;
    first.configure({ bindings: { jump: ['KeyJ'] } });
    const { controls } = play({ bindings: { fire: ['KeyG'] } });
    controls.configure({ bindings: JSON.parse(JSON.stringify(first.bindings)) });
    await userEvent.keyboard('{Space}{KeyG}{KeyW}');
    expect(controls.read()).toMatchObject({ y: -1, jump: false, actions: { fire: IDLE } });
    await userEvent.keyboard('{KeyJ}{KeyF}');
    expect(controls.read()).toMatchObject({ jump: true, actions: { fire: TAPPED } });
  });

  it('release an action whose key is taken away while it is held', async () => {
    const { controls } = play();
    await userEvent.keyboard('{KeyW>}');
    controls.read();
    controls.configure({ bindings: { up: [] } });
    expect(controls.read().actions.up).toEqual({ ...IDLE, released: true });
    await userEvent.keyboard('{/KeyW}');
  });

  it.each([
    [null, 'options must be an object, not null'],
    [{ bindings: { jump: 'Space' } }, 'bindings.jump must be a list'],
    [{ bindings: { jump: ['w'] } }, "bindings.jump[0] must be a key's code such as 'KeyF'"],
    [{ bindings: { jump: ['PadA'] } }, 'not "PadA"'],
    [{ bindings: { jump: [] }, deadZone: 1 }, 'deadZone must be from 0 to below 1, not 1'],
    [{ gamepad: -1 }, 'gamepad must be'],
    [{ look: { sensitivity: NaN } }, 'look.sensitivity must be'],
    [{ look: { invertY: 1 } }, 'look.invertY must be'],
    [{ touch: { buttons: { fyre: 'Fire' } } }, 'must be an action in bindings, not "fyre"'],
    [{ touch: { buttons: { jump: '' } } }, 'touch.buttons.jump must be a label'],
  ])('stay as they are when %j is refused', (options, message) => {
    const { controls } = play();
    expect(() => controls.configure(options as never)).toThrow(message);
    expect(controls.bindings.jump).toEqual(['Space', 'PadSouth']);
  });
});

describe('capture', () => {
  it('takes the next key, which does nothing else until it is pressed again', async () => {
    const { controls } = play();
    const clicked = vi.fn();
    const button = document.body.appendChild(document.createElement('button'));
    button.addEventListener('click', clicked);
    button.focus();
    const captured = controls.capture();
    await userEvent.keyboard('{Space>3/}');
    expect([await captured, controls.read().actions.jump, clicked.mock.calls]).toEqual(['Space', IDLE, []]);
    button.remove();
    await userEvent.keyboard('{Space}');
    expect(controls.read().jump).toBe(true);
  });

  it('takes a stick with nobody reading, and not the button that was already down', async () => {
    const { controls } = play();
    const [pad] = plugIn();
    pad.buttons[0].value = 1;
    const captured = controls.capture();
    await new Promise(requestAnimationFrame);
    pad.axes[3] = -1;
    expect([await captured, controls.read().jump]).toEqual(['PadRightStickUp', false]);
  });

  it('takes a mouse button, except on a button of the page', async () => {
    const { canvas, controls } = play();
    const captured = controls.capture();
    await userEvent.click(document.body.appendChild(document.createElement('button')));
    await userEvent.click(canvas, { button: 'middle' });
    expect(await captured).toBe('MouseMiddle');
  });

  it('ends with null on Escape, a signal, another capture and destroy', async () => {
    const { controls } = play();
    const escaped = controls.capture();
    await userEvent.keyboard('{Escape}');
    const cancel = new AbortController();
    const cancelled = controls.capture({ signal: cancel.signal });
    cancel.abort();
    await userEvent.keyboard('{Space}');
    expect(controls.read().jump).toBe(true);
    const rest = [controls.capture(), controls.capture()];
    controls.destroy();
    expect(await Promise.all([escaped, cancelled, ...rest, controls.capture()])).toEqual(Array(5).fill(null));
  });
});
