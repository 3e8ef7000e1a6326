import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';

const SHOWCASE = fileURLToPath(new URL('../../apps/showcase', import.meta.url));

export interface Site {
  readonly url: string;
  close(): Promise<void>;
}

/** Builds the showcase and serves it on loopback, under a path that the build was never told of. */
export async function serveShowcase(): Promise<Site> {
  const outDir = await mkdtemp(join(tmpdir(), 'tileprism-showcase-'));
  const config = { root: SHOWCASE, logLevel: 'error', build: { outDir } } as const;
  await build(config);
  const server = await preview({ ...config, base: '/games/island/', preview: { host: '127.0.0.1', port: 0 } });
  return {
    url: server.resolvedUrls!.local[0]!,
    async close() {
      await server.close();
      await rm(outDir, { recursive: true });
    },
  };
}
