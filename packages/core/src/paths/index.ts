export { findPath } from './find-path.js';
export type { PathOptions } from './path-options.js';
