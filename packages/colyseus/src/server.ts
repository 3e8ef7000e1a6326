export type { IntentFields } from './protocol/intents.js';
export { type RunningServer, type ServeOptions, serve } from './server/serve.js';
export { type ClientOptions, WorldRoom } from './server/world-room.js';
export type { Client } from '@colyseus/core';
