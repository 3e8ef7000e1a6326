export type { Blocked } from './box.js';
export type { Edges } from './terrain.js';
