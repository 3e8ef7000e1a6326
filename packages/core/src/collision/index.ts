export type { Blocked, CollisionResponse } from './body.js';
export type { Edges } from './collision-map.js';
