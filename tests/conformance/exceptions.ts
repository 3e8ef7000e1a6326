/** The references that cannot be matched, each with the way in which Tiled 1.8.2, which drew it, differs from today's. */
export const EXCEPTIONS: ReadonlyMap<string, string> = new Map([]);
