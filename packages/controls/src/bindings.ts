import { isInputName } from './input-names.js';
import { checkNames } from './near-miss.js';
import { refuse } from './refuse.js';

/** The actions from which `read` works out movement, looking and jumping. */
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

/** For each action, the inputs that drive it: a key's `event.code`, or a name such as `'MouseLeft'` or `'PadSouth'`. */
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
