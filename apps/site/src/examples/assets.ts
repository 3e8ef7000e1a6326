import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Program } from '../manual/programs.js';
import { REPOSITORY } from '../folders.js';

/** The folders whose files programs load by bare name. */
const SOURCES = {
  showcase: join(REPOSITORY, 'apps/showcase/assets'),
  rpg: join(REPOSITORY, 'apps/rpg/public'),
};

/** Both apps have a `trees.tsx` and a `props.tsx`, so each gets a folder in which its own files win. */
export function copyAssets(outDir: string): void {
  for (const [folder, own] of Object.entries(SOURCES)) {
    const others = Object.values(SOURCES).filter((source) => source !== own);
    for (const source of [...others, own]) cpSync(source, join(outDir, folder), { recursive: true });
  }
}

/** The folder that a program runs in: that of the app whose maps it opens. */
export function folderOf({ code }: Program): keyof typeof SOURCES {
  const maps = Array.from(code.matchAll(/'([\w-]+\.(?:tmx|tmj|world|ldtk))'/g), ([, file]) => file!);
  return maps.some((file) => existsSync(join(SOURCES.rpg, file))) ? 'rpg' : 'showcase';
}
