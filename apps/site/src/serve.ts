import { type PreviewServer, preview } from 'vite';

/** Serves a folder on loopback, as a static host would. Port 0 is any that is free. */
export function serve(outDir: string, { port = 0, base = '/' } = {}): Promise<PreviewServer> {
  return preview({ configFile: false, appType: 'mpa', base, build: { outDir }, preview: { host: '127.0.0.1', port } });
}
