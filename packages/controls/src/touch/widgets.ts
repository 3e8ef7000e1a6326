import type { Actions } from '../actions.js';
import { pushStick } from '../dead-zone.js';
import { Drag } from '../drag.js';
import { onScreen } from '../input-names.js';

/** A thumb does not drift as a worn stick does, so this is smaller than a gamepad's. */
const DEAD_ZONE = 0.15;
/** The share of the stick's radius at which it is pushed fully. */
const REACH = 0.7;
/** How far the knob then is from the middle, in percent of its own width. */
const KNOB_TRAVEL = 80;

export interface Wiring {
  readonly actions: Actions;
  readonly signal: AbortSignal;
}

export function addPart(parent: Element, tag: string, part: string): HTMLElement {
  const element = parent.appendChild(parent.ownerDocument.createElement(tag));
  element.part.add(part);
  return element;
}

/** Where the other thumb can look, the stick steps sideways. Where it cannot, the stick has to turn. */
export function addStick(parent: Element, label: string, strafes: boolean, { actions, signal }: Wiring): Drag {
  const stick = addPart(parent, 'div', 'stick');
  const knob = addPart(stick, 'div', 'knob');
  stick.setAttribute('role', 'application');
  stick.setAttribute('aria-label', label);
  const sideways = strafes ? 'strafe' : 'turn';

  const push = (x: number, y: number, held: boolean): void => {
    const [left, right, up, down] = pushStick(x, y, DEAD_ZONE);
    const levels = { left, right, up, down, [`${sideways}Left`]: left, [`${sideways}Right`]: right };
    for (const [action, level] of Object.entries(levels)) actions.set(onScreen('stick', action), level);
    const travel = KNOB_TRAVEL / Math.max(Math.hypot(x, y), 1);
    knob.style.translate = `${x * travel}% ${y * travel}%`;
    stick.part.toggle('held', held);
  };
  const move = ({ clientX, clientY }: PointerEvent): void => {
    const { left, top, width, height } = stick.getBoundingClientRect();
    push(((2 * (clientX - left)) / width - 1) / REACH, ((2 * (clientY - top)) / height - 1) / REACH, true);
  };
  return new Drag(stick, { move, end: () => push(0, 0, false) }, signal);
}

export function addButton(parent: Element, action: string, label: string, { actions, signal }: Wiring): Drag {
  const button = addPart(parent, 'button', 'button');
  button.setAttribute('type', 'button');
  button.textContent = label;

  const hold = (held: boolean): void => {
    actions.set(onScreen('button', action), Number(held));
    button.part.toggle('held', held);
  };
  const tapWithoutPointer = (event: MouseEvent): void => {
    // A keyboard, switch or screen reader clicks with a count of 0.
    if (event.detail !== 0 || button.part.contains('held')) return;
    hold(true);
    hold(false);
  };
  button.addEventListener('click', tapWithoutPointer, { signal });
  return new Drag(button, { move: () => hold(true), end: () => hold(false) }, signal);
}
