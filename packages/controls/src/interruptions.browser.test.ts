import { describe, expect, it, vi } from 'vitest';
import { allowPointerLock, play, plugIn } from '../../../tests/support/devices.js';

const bindings = { fire: ['MouseLeft'], crouch: ['ControlLeft'], sprint: ['ShiftLeft'] };
const nextTask = () => new Promise((resolve) => setTimeout(resolve));

function key(type: string, code: string, init: KeyboardEventInit = {}, target: Element = document.body): void {
  target.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true, cancelable: true, ...init }));
}

/** Returns whether the browser may still act on it. */
function mouse(target: Element, type: string, init: PointerEventInit = {}): boolean {
  return target.dispatchEvent(
    new PointerEvent(type, { pointerType: 'mouse', bubbles: true, cancelable: true, ...init }),
  );
}

/** A player who walks right and fires. */
function playing() {
  const { canvas, controls } = play({ bindings });
  key('keydown', 'KeyD');
  mouse(canvas, 'pointerdown', { button: 0, buttons: 1 });
  controls.read();
  const held = () => {
    const { x, actions } = controls.read();
    return [x === 1, actions.fire.held];
  };
  return { canvas, controls, held };
}

describe.each(['contextmenu', 'dragstart'])('%s', (type) => {
  it('releases the keys and buttons, whose releases the page will not hear of', () => {
    const { held } = playing();
    mouse(document.body, type);
    expect(held()).toEqual([false, false]);
  });

  it('does so even if an element keeps the event to itself', () => {
    const { canvas, held } = playing();
    canvas.addEventListener(type, (event) => event.stopPropagation());
    mouse(canvas, type);
    expect(held()).toEqual([false, false]);
  });

  it('releases nothing if the page prevents it, however late', async () => {
    const { canvas, held } = playing();
    window.addEventListener(type, (event) => event.preventDefault(), { once: true });
    mouse(canvas, type);
    await nextTask();
    expect(held()).toEqual([true, true]);
  });
});

describe('a context menu', () => {
  it('does not release a key that is pressed after it, in a game that has not read meanwhile', async () => {
    const { canvas, held } = playing();
    mouse(canvas, 'contextmenu');
    await nextTask();
    key('keydown', 'KeyD');
    expect(held()).toEqual([true, false]);
  });

  it('is not undone by a repeat that arrives while it opens', async () => {
    const { canvas, held } = playing();
    mouse(canvas, 'contextmenu');
    await nextTask();
    key('keydown', 'KeyD', { repeat: true });
    expect(held()).toEqual([false, false]);
  });

  it("leaves a gamepad's buttons alone", () => {
    const { canvas, controls } = play();
    plugIn()[0]!.buttons[0]!.value = 1;
    controls.read();
    mouse(canvas, 'contextmenu');
    expect(controls.read().actions.jump).toMatchObject({ held: true, pressed: false, released: false });
  });

  it('is kept shut for a click with Ctrl, if the game uses Ctrl', () => {
    const { canvas, controls } = play({ bindings });
    expect(mouse(canvas, 'contextmenu', { ctrlKey: true })).toBe(false);
    controls.configure({ bindings: { crouch: [] } });
    expect(mouse(canvas, 'contextmenu', { ctrlKey: true })).toBe(true);
  });

  it.each([
    ['sends no event for it, as Firefox does', false, [false, false]],
    ['lets the game keep it shut', true, [true, true]],
  ])('with Shift, in a browser that %s', async (_, sendsEvent, stillHeld) => {
    const { canvas, controls, held } = playing();
    controls.configure({ bindings: { sprint: ['MouseRight'] } });
    for (const type of ['mousedown', 'mouseup', ...(sendsEvent ? ['contextmenu'] : [])]) {
      mouse(canvas, type, { button: 2, shiftKey: true });
    }
    await nextTask();
    expect(held()).toEqual(stillHeld);
  });

  it('is not expected of a locked pointer', async () => {
    const { canvas, held } = playing();
    allowPointerLock(canvas);
    await canvas.requestPointerLock();
    for (const type of ['mousedown', 'mouseup', 'contextmenu']) mouse(canvas, type, { button: 2, shiftKey: true });
    await nextTask();
    expect(held()).toEqual([true, true]);
  });

  it('does not leave a touch button held by a mouse that was let go in it', () => {
    const { canvas, controls } = play({ touch: true });
    mouse(canvas, 'pointerdown', { pointerType: 'touch' });
    const button = canvas.nextElementSibling!.shadowRoot!.querySelector('button')!;
    mouse(button, 'pointerdown', { button: 0, buttons: 1 });
    mouse(canvas, 'pointermove', { button: -1, buttons: 1 });
    expect(controls.read().jump).toBe(true);
    mouse(canvas, 'pointermove', { button: -1, buttons: 0 });
    expect(controls.read().jump).toBe(false);
  });
});

it('Meta releases the keys even if an element keeps its event to itself', () => {
  const { canvas, held } = playing();
  canvas.addEventListener('keydown', (event) => event.stopPropagation());
  key('keydown', 'MetaLeft', { metaKey: true }, canvas);
  expect(held()).toEqual([false, true]);
});

it.each([
  ['the release of the other Shift', () => key('keyup', 'ShiftRight', { key: 'Shift' })],
  ['a move of the mouse', () => mouse(document.body, 'mousemove')],
])('a Shift whose own release was lost is released by %s', (_, tell) => {
  const { controls } = play({ bindings });
  key('keydown', 'ShiftLeft', { key: 'Shift', shiftKey: true });
  mouse(document.body, 'mousemove', { shiftKey: true });
  expect([controls.read(), controls.read()][1]!.actions.sprint.held).toBe(true);
  tell();
  expect(controls.read().actions.sprint.held).toBe(false);
});

describe('closing the page', () => {
  const asks = () => !window.dispatchEvent(new Event('beforeunload', { cancelable: true }));
  const pressCtrl = () => key('keydown', 'ControlLeft', { key: 'Control', ctrlKey: true });

  it('is asked about only while Ctrl is down', () => {
    play({ bindings });
    expect(asks()).toBe(false);
    pressCtrl();
    expect(asks()).toBe(true);
    key('keyup', 'ControlLeft', { key: 'Control' });
    expect(asks()).toBe(false);
  });

  it('is not asked about in a game that does not use Ctrl', () => {
    play();
    pressCtrl();
    expect(asks()).toBe(false);
  });

  it('is asked about again after the question has taken the focus, until Ctrl is known to be up', () => {
    play({ bindings });
    pressCtrl();
    for (const type of ['blur', 'focus']) window.dispatchEvent(new Event(type));
    expect(asks()).toBe(true);
    mouse(document.body, 'mousemove');
    expect(asks()).toBe(false);
  });

  it('is not asked about in a tab that was left with Ctrl+Tab, nor after destroy', () => {
    const { controls } = play({ bindings });
    pressCtrl();
    vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
    document.dispatchEvent(new Event('visibilitychange'));
    expect(asks()).toBe(false);
    pressCtrl();
    controls.destroy();
    expect(asks()).toBe(false);
  });
});
