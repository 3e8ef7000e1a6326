export type { Blocked, Edges } from '../collision/index.js';
export { Actor, type ActorOptions } from './actor.js';
export type { Behaviour, Intent } from './behaviour.js';
export type { MoveResult } from './space.js';
export type { Sprite, SpriteSource } from './sprite.js';
export { World, type WorldOptions } from './world.js';
