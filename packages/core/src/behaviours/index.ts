export { type WalkerOptions, walker } from './walker.js';
