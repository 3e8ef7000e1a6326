import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';

export interface Site {
  readonly url: string;
  close(): Promise<void>;
}

/** Builds one of the apps and serves it on loopback, under a path that the build was never told of. */
export async function serveApp(app = 'showcase'): Promise<Site> {
  const outDir = await mkdtemp(join(tmpdir(), `tileprism-${app}-`));
  const root = fileURLToPath(new URL(`../../apps/${app}`, import.meta.url));
  const config = { root, logLevel: 'error', build: { outDir } } as const;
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
