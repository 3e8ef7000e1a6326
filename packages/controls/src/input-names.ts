/** In the order of the Gamepad specification's standard mapping. The first four are named by place, as makers' labels differ. */
export const PAD_BUTTONS: readonly string[] = [
  'PadSouth',
  'PadEast',
  'PadWest',
  'PadNorth',
  'PadLeftBumper',
  'PadRightBumper',
  'PadLeftTrigger',
  'PadRightTrigger',
  'PadSelect',
  'PadStart',
  'PadLeftStickPress',
  'PadRightStickPress',
  'PadUp',
  'PadDown',
  'PadLeft',
  'PadRight',
  'PadHome',
];

/** Each stick's directions, in the order that `pushStick` gives them. */
export const PAD_STICKS: readonly (readonly string[])[] = [
  ['PadLeftStickLeft', 'PadLeftStickRight', 'PadLeftStickUp', 'PadLeftStickDown'],
  ['PadRightStickLeft', 'PadRightStickRight', 'PadRightStickUp', 'PadRightStickDown'],
];

export const PAD_INPUTS: readonly string[] = [...PAD_BUTTONS, ...PAD_STICKS.flat()];

/** By `event.button`, each with its bit in `event.buttons`, where the order differs. */
export const MOUSE_BUTTONS: readonly { readonly name: string; readonly bit: number }[] = [
  { name: 'MouseLeft', bit: 1 },
  { name: 'MouseMiddle', bit: 4 },
  { name: 'MouseRight', bit: 2 },
];

/** Browsers add key codes over time, so a key is known only by the form of its name. */
export function isInputName(name: unknown): name is string {
  if (typeof name !== 'string') return false;
  if (name.startsWith('Pad')) return PAD_INPUTS.includes(name);
  if (name.startsWith('Mouse')) return MOUSE_BUTTONS.some((button) => button.name === name);
  return /^[A-Z][A-Za-z\d]+$/.test(name);
}

/** The input by which an on-screen control drives an action. It is no input name, so it is never bound or captured. */
export function onScreen(control: 'stick' | 'button', action: string): string {
  return `${control}:${action}`;
}
