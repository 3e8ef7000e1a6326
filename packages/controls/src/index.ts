export type { Bindings, BuiltInAction } from './bindings.js';
export { Controls } from './controls.js';
export type { ActionState, Input } from './input.js';
export type { ControlsOptions, LookOptions, TouchOptions } from './options.js';
