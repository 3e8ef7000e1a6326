import type { Actions } from './actions.js';
import { beyondDeadZone, pushStick } from './dead-zone.js';
import { PAD_BUTTONS, PAD_INPUTS, PAD_STICKS } from './input-names.js';
import type { Settings } from './options.js';

/** Gamepads send no events for their buttons. Asking afresh each time also finds those that have come or gone. */
export function pollGamepads(page: Window, actions: Actions, { gamepad, deadZone }: Settings): void {
  // Without the standard mapping an axis may be anything, such as a pedal that rests at -1.
  const readings = gamepadsOf(page)
    .filter((pad): pad is Gamepad => Boolean(pad?.connected && pad.mapping === 'standard'))
    .filter((pad) => gamepad === true || gamepad === pad.index)
    .map((pad) => levelsOf(pad, deadZone));
  PAD_INPUTS.forEach((input, index) => {
    actions.set(
      input,
      readings.reduce((most, levels) => Math.max(most, levels[index] ?? 0), 0),
    );
  });
}

/** In the order of `PAD_INPUTS`. */
function levelsOf({ buttons, axes }: Gamepad, deadZone: number): number[] {
  return [
    ...PAD_BUTTONS.map((_, index) => beyondDeadZone(buttons[index]?.value ?? 0, deadZone)),
    ...PAD_STICKS.flatMap((_, stick) => pushStick(axes[2 * stick] ?? 0, axes[2 * stick + 1] ?? 0, deadZone)),
  ];
}

function gamepadsOf(page: Window): (Gamepad | null)[] {
  try {
    return page.navigator.getGamepads?.() ?? [];
  } catch {
    // A permissions policy that forbids gamepads makes it throw, and the other devices must still work.
    return [];
  }
}
