// By default Vite builds a worker as one classic script, which has no `import()` of chunks and no `import.meta`.
import { posix } from 'node:path';
import { type Plugin, type ResolvedConfig, version } from 'vite';

const FILE_PLACEHOLDER = /(["'`])__TILEPRISM_FILE_([\w$-]+)__\1/g;

function isClassicWorker({ isWorker, worker }: ResolvedConfig): boolean {
  return isWorker && worker.format === 'iife';
}

/** The code for the URL of a file that the build has emitted. */
export function emittedUrlCode(referenceId: string, config: ResolvedConfig): string {
  // For a classic script, bundlers would look for the file through `document` or `import.meta.url`.
  return isClassicWorker(config)
    ? `new URL("__TILEPRISM_FILE_${referenceId}__", self.location.href).href`
    : `import.meta.ROLLUP_FILE_URL_${referenceId}`;
}

export const CLASSIC_WORKER_HOOKS: Pick<Plugin, 'outputOptions' | 'renderChunk'> = {
  // Core's loader has lazy chunks. Vite 8 inlines them by itself.
  outputOptions(options) {
    const needsInlining = version.startsWith('7.') && isClassicWorker(this.environment.config);
    return needsInlining ? { ...options, inlineDynamicImports: true } : null;
  },

  renderChunk(code, chunk) {
    if (!isClassicWorker(this.environment.config)) return null;
    const withPaths = code.replaceAll(FILE_PLACEHOLDER, (_match, _quote, referenceId: string) =>
      JSON.stringify(posix.relative(posix.dirname(chunk.fileName), this.getFileName(referenceId))),
    );
    // Only lines that the plugin made up have changed, so the source map still holds.
    return { code: withPaths, map: null };
  },
};
