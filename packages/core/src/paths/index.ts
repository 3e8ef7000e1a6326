export { findPath } from './find-path.js';
export type { PathOptions, SearchOptions } from './path-options.js';
