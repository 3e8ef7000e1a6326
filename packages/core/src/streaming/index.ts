export type { LevelArrival, LevelDeparture, LevelEvents, LevelFailure, LevelListener } from './events.js';
export { type StreamMapOptions, streamMap } from './stream-map.js';
export type { StreamedMap } from './streamed-map.js';
