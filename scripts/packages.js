import { readdirSync } from 'node:fs';

/** The folder of each package, within `packages`. */
export const PACKAGES = readdirSync(new URL('../packages', import.meta.url));

/**
 * Those that bring a large dependency for a need that few games have. The root package does not carry them, and
 * `tarballs/*.tgz` does not match them.
 */
export const OPTIONAL_PACKAGES = ['colyseus'];
