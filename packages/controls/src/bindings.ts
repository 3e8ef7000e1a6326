import { isInputName } from './input-names.js';
import { checkNames } from './near-miss.js';
import { refuse } from './refuse.js';

/**
 * The actions from which `read` works out movement, looking and jumping.
 *
 * | Field of {@link Input} | From -1 to 1 | Keys | Gamepad |
 * | --- | --- | --- | --- |
 * | `x` | `left`, `right` | A D, ← → | Left stick, D-pad |
 * | `y` | `up`, `down` | W S, ↑ ↓ | Left stick, D-pad |
 * | `turn` | `turnLeft`, `turnRight` | Q E, ← → | D-pad |
 * | `strafe` | `strafeLeft`, `strafeRight` | A D | Left stick |
 * | `yaw` | `lookLeft`, `lookRight` | | Right stick |
 * | `pitch` | `lookDown`, `lookUp` | | Right stick |
 *
 * `jump` is Space, or the bottom face button.
 */
export type BuiltInAction =
  | 'up'
  | 'down'
  | 'left'
  | 'right'
  | 'turnLeft'
  | 'turnRight'
  | 'strafeLeft'
  | 'strafeRight'
  | 'lookUp'
  | 'lookDown'
  | 'lookLeft'
  | 'lookRight'
  | 'jump';

/**
 * For each action, the inputs that drive it. One input may drive several actions. The wheel is not an input.
 *
 * - Keys: any `event.code`, such as `KeyF`, `Digit1` or `ShiftLeft`. They go by their place, so WASD is ZQSD on a
 *   French keyboard.
 * - Mouse buttons, pressed on the canvas: `MouseLeft`, `MouseMiddle` and `MouseRight`.
 * - Face buttons: `PadSouth`, `PadEast`, `PadWest` and `PadNorth`.
 * - Shoulders: `PadLeftBumper`, `PadRightBumper`, `PadLeftTrigger` and `PadRightTrigger`.
 * - The D-pad and the middle: `PadUp`, `PadDown`, `PadLeft`, `PadRight`, `PadSelect`, `PadStart` and `PadHome`.
 * - Sticks: `PadLeftStick` or `PadRightStick`, followed by `Up`, `Down`, `Left`, `Right` or `Press`.
 *
 * Binding `MouseRight` turns off the canvas's context menu. Binding Ctrl does so while Ctrl is down, since on macOS
 * Ctrl with a click opens it. Firefox opens it with Shift down whatever the page does, unless the pointer is locked.
 *
 * **Avoid Ctrl as a default**, and prefer `KeyC` or `ShiftLeft`. With Ctrl bound to crouch, walking forward is Ctrl+W,
 * which closes the tab, and a page in a window cannot prevent that. So while Ctrl is down in a game that binds it, the
 * browser asks the player before the page is closed or left, even by your own code. It asks only once the player has
 * clicked or typed in the page. In Chromium, Ctrl+W reaches the game if the page went full screen with
 * `requestFullscreen`; Firefox still asks. Ctrl+T and Ctrl+N always open a tab or a window.
 */
export type Bindings<Action extends string = never> = Readonly<Record<BuiltInAction | Action, readonly string[]>>;

export type AnyBindings = Readonly<Record<string, readonly string[]>>;

export const DEFAULT_BINDINGS: Bindings = {
  up: ['KeyW', 'ArrowUp', 'PadUp', 'PadLeftStickUp'],
  down: ['KeyS', 'ArrowDown', 'PadDown', 'PadLeftStickDown'],
  left: ['KeyA', 'ArrowLeft', 'PadLeft', 'PadLeftStickLeft'],
  right: ['KeyD', 'ArrowRight', 'PadRight', 'PadLeftStickRight'],
  turnLeft: ['KeyQ', 'ArrowLeft', 'PadLeft'],
  turnRight: ['KeyE', 'ArrowRight', 'PadRight'],
  strafeLeft: ['KeyA', 'PadLeftStickLeft'],
  strafeRight: ['KeyD', 'PadLeftStickRight'],
  lookUp: ['PadRightStickUp'],
  lookDown: ['PadRightStickDown'],
  lookLeft: ['PadRightStickLeft'],
  lookRight: ['PadRightStickRight'],
  jump: ['Space', 'PadSouth'],
};

/** A frozen copy of `bindings`, in which each action that `changes` names has its new list. */
export function rebind(bindings: AnyBindings, changes: Partial<AnyBindings> = {}): AnyBindings {
  checkNames('bindings', changes, DEFAULT_BINDINGS);
  const changed = Object.entries(changes).filter(([, inputs]) => inputs !== undefined);
  const lists = [...Object.entries(bindings), ...changed].map(
    ([action, inputs]) => [action, copyInputs(action, inputs)] as const,
  );
  return Object.freeze(Object.fromEntries(lists));
}

function copyInputs(action: string, inputs: unknown): readonly string[] {
  if (!Array.isArray(inputs)) refuse(`bindings.${action}`, "a list such as ['KeyF', 'PadWest']", inputs);
  const wanted = "a key's code such as 'KeyF', or the name of a mouse or gamepad input";
  return Object.freeze(
    Array.from(inputs, (input: unknown, index) =>
      isInputName(input) ? input : refuse(`bindings.${action}[${index}]`, wanted, input),
    ),
  );
}
