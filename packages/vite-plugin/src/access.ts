import { realpath } from 'node:fs/promises';
import { resolve } from 'node:path';
import { type ResolvedConfig, isFileLoadingAllowed, normalizePath } from 'vite';

/** Gives the real path of a file, or rejects if it may not be published. */
export type Access = (file: string) => Promise<string>;

/**
 * A map can name any file, so its files get the rules by which Vite serves: `server.fs.allow` and `server.fs.deny`.
 *
 * @param map The imported file. Like any import, it need not be in an allowed folder.
 */
export async function accessFor(config: ResolvedConfig, map: string): Promise<Access> {
  const listed = [...config.server.fs.allow, map];
  // A project may itself lie behind a symbolic link.
  const real = await Promise.all(listed.map((path) => realpath(path).catch(() => path)));
  const allow = [...listed, ...real].map((path) => normalizePath(resolve(path)));
  const server = { ...config.server, fs: { ...config.server.fs, allow } };
  // Vite 7 wants the top-level config here, and Vite 8 an environment's.
  const rules = Object.assign({}, config.environments.client!, config, { server });

  const allowed = (file: string): string => {
    if (isFileLoadingAllowed(rules, normalizePath(file))) return file;
    throw new Error(`Vite may not serve it: ${file} is outside server.fs.allow, or matches server.fs.deny`);
  };
  // The first check comes before the disk is touched, since on Windows a path can lead to another computer.
  return async (file) => allowed(await realpath(allowed(file)));
}
