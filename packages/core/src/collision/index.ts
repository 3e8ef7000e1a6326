export type { Blocked, CollisionResponse, ResponseFilter } from './body.js';
export type { Edges } from './collision-map.js';
