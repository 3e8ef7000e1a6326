/** What the player is asking for, each number from -1 to 1. Overhead views use `x` and `y`; turning views all but `x`. */
export interface Input {
  /** Positive is right. */
  x: number;
  /** Positive is down, or backwards. */
  y: number;
  /** Positive is clockwise. */
  turn: number;
  /** Positive is a step to the right. */
  strafe: number;
  /** Whether the jump button is down. */
  jump: boolean;
}

/** One source of input, such as the keyboard. */
export interface Device {
  /** Adds what the device is asking for to `input`. Called once a frame. */
  addTo(input: Input): void;
}
