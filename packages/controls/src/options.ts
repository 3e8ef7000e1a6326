import { type AnyBindings, type Bindings, type BuiltInAction, DEFAULT_BINDINGS, rebind } from './bindings.js';
import { checkNames } from './near-miss.js';
import { refuse } from './refuse.js';

/** What {@link Controls} and its `configure` take. */
export interface ControlsOptions<Action extends string = never> {
  /** Each list replaces its action's list. A new name adds an action. */
  readonly bindings?: Partial<Bindings<Action>>;
  /**
   * The share of a stick's or trigger's travel that counts as rest, from 0 to below 1. 0.2 by default.
   *
   * A stick's dead zone is round, and its value rises from 0 at the zone's edge.
   */
  readonly deadZone?: number;
  /** The `index` of the one gamepad to read. `true`, the default, reads all, and `false` none. */
  readonly gamepad?: number | boolean;
  /** Gives `yaw` and `pitch` from the mouse, the right stick and dragging. A click then locks the pointer. Off by default. */
  readonly look?: boolean | LookOptions;
  /** Shows a stick and buttons over the canvas to a player who uses touch. Off by default. */
  readonly touch?: boolean | TouchOptions<NoInfer<Action>>;
}

/**
 * Mouse look, with the same from the right stick and from a finger that is dragged over the canvas.
 *
 * A click on the canvas locks the pointer, and fires no action. Escape or `configure({ look: false })` frees it. The
 * mouse looks only under pointer lock, which a sandboxed frame must allow with `allow-pointer-lock`. While `look` is
 * on, touches on the canvas neither scroll nor zoom the page.
 */
export interface LookOptions {
  /** Multiplies the turn for each pixel: 0.0025 radians for the mouse, and 0.006 for a finger. 1 by default. */
  readonly sensitivity?: number;
  /** Radians a second with the stick pushed fully. π by default. A wait between reads counts as 0.25 s at most. */
  readonly stickSpeed?: number;
  /** Whether moving up looks down. False by default. */
  readonly invertY?: boolean;
}

/**
 * A virtual joystick and buttons in the canvas's lower corners. They appear at once if the main pointer is coarse, or
 * else at the first touch. While `touch` is on, touches on the canvas neither scroll nor zoom the page.
 *
 * - Each control takes its own finger, and is at least 44 pixels across. They follow a canvas that is moved, resized or
 *   scaled, but not one that is rotated.
 * - The stick gives `x` and `y`. Sideways it also strafes if `look` is on, and turns if not.
 * - The buttons are `<button>` elements, which a keyboard or a screen reader can press. Their labels are shown as text.
 * - The overlay is the canvas's next sibling, with the class `tileprism-touch` and the CSS parts `stick`, `knob`,
 *   `buttons`, `button` and `held`. For full screen, use the canvas's parent. If the canvas has a `z-index`, give the
 *   overlay one too.
 */
export interface TouchOptions<Action extends string = never> {
  /** The stick's name for screen readers, `'Move'` by default, or `false` for no stick. */
  readonly stick?: string | false;
  /** A label for each action that has a button. The first is nearest the corner. `{ jump: 'Jump' }` by default. */
  readonly buttons?: Readonly<Partial<Record<BuiltInAction | Action, string>>>;
}

export interface TouchLayout {
  readonly stick: string | false;
  readonly buttons: readonly (readonly [action: string, label: string])[];
}

/** Options that have been checked and filled in. */
export interface Settings {
  readonly bindings: AnyBindings;
  readonly deadZone: number;
  readonly gamepad: number | boolean;
  readonly look: Required<LookOptions> | false;
  readonly touch: TouchLayout | false;
}

export const DEFAULT_SETTINGS: Settings = {
  bindings: DEFAULT_BINDINGS,
  deadZone: 0.2,
  gamepad: true,
  look: false,
  touch: false,
};

export function changeSettings(settings: Settings, options: ControlsOptions<string>): Settings {
  checkNames('options', options, { bindings: true, deadZone: true, gamepad: true, look: true, touch: true });
  const { deadZone = settings.deadZone, gamepad = settings.gamepad } = options;
  if (!(Number.isFinite(deadZone) && deadZone >= 0 && deadZone < 1)) refuse('deadZone', 'from 0 to below 1', deadZone);
  if (typeof gamepad !== 'boolean' && !(Number.isInteger(gamepad) && gamepad >= 0)) {
    refuse('gamepad', "a gamepad's index, true or false", gamepad);
  }
  const bindings = rebind(settings.bindings, options.bindings);
  const look = options.look === undefined ? settings.look : readLook(options.look);
  const touch = options.touch === undefined ? settings.touch : readTouch(options.touch, bindings);
  return { bindings, deadZone, gamepad, look, touch };
}

function readLook(look: boolean | LookOptions): Settings['look'] {
  if (typeof look === 'boolean') return look && readLook({});
  checkNames('look', look, { sensitivity: true, stickSpeed: true, invertY: true }, 'true, false or an object');
  const { sensitivity = 1, stickSpeed = Math.PI, invertY = false } = look;
  for (const [name, value] of Object.entries({ sensitivity, stickSpeed })) {
    if (!(Number.isFinite(value) && value >= 0)) refuse(`look.${name}`, 'a finite number from 0 up', value);
  }
  if (typeof invertY !== 'boolean') refuse('look.invertY', 'true or false', invertY);
  return { sensitivity, stickSpeed, invertY };
}

function readTouch(touch: boolean | TouchOptions<string>, bindings: AnyBindings): Settings['touch'] {
  if (typeof touch === 'boolean') return touch && readTouch({}, bindings);
  checkNames('touch', touch, { stick: true, buttons: true }, 'true, false or an object');
  const { stick = 'Move', buttons = { jump: 'Jump' } } = touch;
  if (stick !== false && !isLabel(stick)) refuse('touch.stick', 'a label or false', stick);
  checkNames('touch.buttons', buttons, bindings);
  const labelled = Object.entries(buttons).filter(([, label]) => label !== undefined);
  return {
    stick,
    buttons: labelled.map(([action, label]) => {
      if (!Object.hasOwn(bindings, action)) refuse('each key of touch.buttons', 'an action in bindings', action);
      return [action, isLabel(label) ? label : refuse(`touch.buttons.${action}`, 'a label', label)];
    }),
  };
}

function isLabel(label: unknown): label is string {
  return typeof label === 'string' && label.trim() !== '';
}
