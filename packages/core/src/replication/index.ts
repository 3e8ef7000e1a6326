// What a server and its clients need of core in order to share one world. `@tileprism/colyseus` is built on it.

export { MapJournal } from './map-journal.js';
export { MapMirror } from './map-mirror.js';
export { MapSubscriber } from './map-subscriber.js';
export type { MapUpdate } from './map-update.js';
export { versionOf } from './map-version.js';
export { type Motion, forEachOfMotion, setMotion } from './motion.js';
export { glide, poseOf, setSize, showPose } from './puppets.js';
export { moveToNearestCopy } from '../paths/wrapping.js';
export { TICKS_PER_SECOND } from '../world/clock.js';
export { refill } from '../world/plain-data.js';
export { partsOf } from '../world/world.js';
