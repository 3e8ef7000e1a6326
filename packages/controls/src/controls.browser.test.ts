import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { Controls } from './index.js';

const REST = { x: 0, y: 0, turn: 0, strafe: 0, jump: false };
let controls: Controls;

beforeEach(() => {
  controls = new Controls(document.body.appendChild(document.createElement('canvas')));
});

afterEach(() => {
  controls.destroy();
  document.body.replaceChildren();
  vi.restoreAllMocks();
});

function read() {
  const { x, y, turn, strafe, jump } = controls.read();
  return { x, y, turn, strafe, jump };
}

/** Sends what a test cannot type, such as another layout's key. Returns whether the page may still act on it. */
function send(type: string, code: string, init: KeyboardEventInit = {}, target: EventTarget = document.body): boolean {
  const event = new KeyboardEvent(type, { code, bubbles: true, cancelable: true, composed: true, ...init });
  return target.dispatchEvent(event);
}

function add(html: string, parent: Element | ShadowRoot = document.body): HTMLElement {
  const holder = parent.appendChild(document.createElement('div'));
  holder.innerHTML = html;
  return holder.firstElementChild as HTMLElement;
}

describe('keys', () => {
  it.each([
    ['KeyW', { y: -1 }],
    ['KeyS', { y: 1 }],
    ['KeyA', { x: -1, strafe: -1 }],
    ['KeyD', { x: 1, strafe: 1 }],
    ['KeyQ', { turn: -1 }],
    ['KeyE', { turn: 1 }],
    ['ArrowUp', { y: -1 }],
    ['ArrowDown', { y: 1 }],
    ['ArrowLeft', { x: -1, turn: -1 }],
    ['ArrowRight', { x: 1, turn: 1 }],
    ['Space', { jump: true }],
  ])('%s asks for %j while it is held, with no click on the canvas', async (code, asked) => {
    await userEvent.keyboard(`{${code}>}`);
    const held = [read(), read()];
    await userEvent.keyboard(`{/${code}}`);
    expect([...held, read()]).toEqual([{ ...REST, ...asked }, { ...REST, ...asked }, REST]);
  });

  it('go by their place, so that Z is forward on a French keyboard', () => {
    send('keydown', 'KeyZ', { key: 'w' });
    expect(read().y).toBe(0);
    send('keydown', 'KeyW', { key: 'z' });
    expect(read().y).toBe(-1);
  });

  it('cancel when opposed, and do not add up when alike', () => {
    for (const code of ['KeyW', 'ArrowUp', 'KeyA', 'KeyD']) send('keydown', code);
    expect(read()).toEqual({ ...REST, y: -1 });
    send('keyup', 'KeyW');
    expect(read()).toEqual({ ...REST, y: -1 });
  });

  it('count once when tapped between two reads', async () => {
    await userEvent.keyboard('{KeyS}');
    expect([read().y, read().y]).toEqual([1, 0]);
  });

  it('do not take the repeats of a held key for a last tap', () => {
    send('keydown', 'KeyS');
    read();
    send('keydown', 'KeyS', { repeat: true });
    send('keyup', 'KeyS');
    expect(read()).toEqual(REST);
  });

  it('do not scroll the page, held or not, while other keys keep their use', () => {
    expect([send('keydown', 'ArrowDown'), send('keydown', 'ArrowDown', { repeat: true })]).toEqual([false, false]);
    expect([send('keydown', 'Tab'), send('keydown', 'F5')]).toEqual([true, true]);
  });
});

describe('Space', () => {
  it('counts once when tapped, and does not scroll the page', () => {
    expect(send('keydown', 'Space')).toBe(false);
    send('keyup', 'Space');
    expect([read().jump, read().jump]).toEqual([true, false]);
  });

  it('jumps, and does not press a button that was clicked', async () => {
    const button = add('<button>Flat</button>');
    await userEvent.click(button);
    const pressed = vi.fn();
    button.addEventListener('click', pressed);
    await userEvent.keyboard('{KeyD}{Space}');
    expect([read().jump, pressed.mock.calls.length]).toEqual([true, 0]);
  });

  it('presses a button that was reached with Tab, and does not jump', async () => {
    await userEvent.click(add('<button>Flat</button>'));
    const pressed = vi.fn();
    add('<button>Raycast</button>').addEventListener('click', pressed);
    await userEvent.keyboard('{Tab}{Space}');
    expect([read().jump, pressed.mock.calls.length]).toEqual([false, 1]);
  });
});

describe('a held key', () => {
  beforeEach(() => {
    send('keydown', 'KeyD');
    read();
  });

  it('is released when the window loses focus', () => {
    window.dispatchEvent(new Event('blur'));
    expect(read()).toEqual(REST);
  });

  it('is released when the page is hidden', () => {
    vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
    document.dispatchEvent(new Event('visibilitychange'));
    expect(read()).toEqual(REST);
  });

  it('is released when Meta goes down, since macOS would not report its release', () => {
    send('keydown', 'MetaLeft', { metaKey: true });
    send('keyup', 'MetaLeft');
    expect(read()).toEqual(REST);
  });

  it('is released when a field takes the focus', () => {
    add('<input>').focus();
    expect(read()).toEqual(REST);
  });

  it('is released in a field that keeps its events to itself, and under Ctrl', () => {
    const field = add('<input>');
    field.addEventListener('keyup', (event) => event.stopPropagation());
    send('keyup', 'KeyD', { ctrlKey: true }, field);
    expect(read()).toEqual(REST);
  });

  it('stays held while the focus moves between buttons', () => {
    add('<button>Flat</button>').focus();
    add('<button>Raycast</button>').focus();
    expect(read().x).toBe(1);
  });

  it('stays held, and others count, once a checkbox has been clicked', async () => {
    await userEvent.click(add('<input type="checkbox">'));
    await userEvent.keyboard('{KeyS}');
    expect(read()).toMatchObject({ x: 1, y: 1 });
  });

  it('counts no more after destroy, and later keys are left to the page', () => {
    controls.destroy();
    expect([send('keydown', 'ArrowDown'), read()]).toEqual([true, REST]);
  });
});

describe.each(['the page', 'a shadow tree'])('typing in %s', (place) => {
  const parent = () => (place === 'the page' ? document.body : add('<div></div>').attachShadow({ mode: 'open' }));

  it.each(['<input>', '<textarea></textarea>', '<select><option>a<option>wd</select>', '<p contenteditable></p>'])(
    'moves nobody and reaches %s',
    async (html) => {
      const field = add(html, parent());
      field.focus();
      await userEvent.keyboard('wd');
      expect(read()).toEqual(REST);
      expect('value' in field ? field.value : field.textContent).toBe('wd');
    },
  );
});

describe('a control that takes no text', () => {
  const SLIDER = '<input type="range" min="0" max="10" value="5">';
  const RADIOS = '<p><input type="radio" name="side" checked><input type="radio" name="side"></p>';
  const inputs = () => [...document.querySelectorAll('input')];
  async function tabTo(html: string): Promise<void> {
    add('<button>Before</button>').focus();
    add(html);
    await userEvent.tab();
  }

  it.each([SLIDER, RADIOS])('leaves letters and arrows to the game once clicked: %s', async (html) => {
    add(html);
    const input = inputs()[0]!;
    await userEvent.click(input);
    await userEvent.keyboard('{KeyS}{ArrowRight}');
    expect(read()).toMatchObject({ x: 1, y: 1 });
    expect(document.activeElement).toBe(input);
    expect(input.type === 'range' ? input.value === '5' : input.checked).toBe(true);
  });

  it('keeps the arrows, but not letters or Space, if it is a slider that was tabbed to', async () => {
    await tabTo(SLIDER);
    await userEvent.keyboard('{KeyS}{ArrowRight}{Space}');
    expect(read()).toMatchObject({ x: 0, y: 1, jump: true });
    expect(inputs()[0]!.value).toBe('6');
  });

  it('keeps the arrows, but not letters, if it is a radio button that was tabbed to', async () => {
    await tabTo(RADIOS);
    await userEvent.keyboard('{KeyS}{ArrowRight}');
    expect(read()).toMatchObject({ x: 0, y: 1 });
    expect(inputs().map(({ checked }) => checked)).toEqual([false, true]);
  });

  it('keeps its keys from controls that are made after it was tabbed to', async () => {
    await tabTo(SLIDER);
    controls.destroy();
    controls = new Controls(document.querySelector('canvas')!);
    await userEvent.keyboard('{ArrowLeft}');
    expect([read(), inputs()[0]!.value]).toEqual([REST, '4']);
  });

  it('gives Space up if it is the button that started the game', async () => {
    await tabTo('<button>Start</button>');
    controls.destroy();
    controls = new Controls(document.querySelector('canvas')!);
    await userEvent.keyboard('{Space}');
    expect(read().jump).toBe(true);
  });
});

it.each(['ctrlKey', 'metaKey', 'altKey'])('leaves a shortcut with %s to the browser', (modifier) => {
  expect([send('keydown', 'KeyD', { [modifier]: true }), read()]).toEqual([true, REST]);
});

it('still walks with Shift held', () => {
  send('keydown', 'KeyW', { shiftKey: true });
  expect(read().y).toBe(-1);
});

it('says what it needs when given no canvas', () => {
  expect(() => new Controls(undefined as never)).toThrow('needs a canvas');
});
