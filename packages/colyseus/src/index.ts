export { type JoinOptions, joinWorld } from './client/join-world.js';
export { type ConnectionStatus, type EndReason, OnlineGame } from './client/online-game.js';
