export { Controls } from './controls.js';
export type { Input } from './input.js';
