export type { Entrance } from './entrance.js';
export type { GameOptions } from './game-options.js';
export type { GameSave, VisitedMap } from './game-save.js';
export { Game, type TravelOptions } from './game.js';
