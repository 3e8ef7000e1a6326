export { findPath } from './find-path.js';
export { type FlowField, type FlowFieldOptions, flowField } from './flow-field.js';
export type { BodyOptions, PathOptions, SearchOptions, StepOptions } from './path-options.js';
