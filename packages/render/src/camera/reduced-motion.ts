/** Its `matches` says whether the player prefers reduced motion, and follows the setting. A worker has none. */
export function reducedMotion(): MediaQueryList | undefined {
  return globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
}
