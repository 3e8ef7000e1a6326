// Checks the library against other people's maps and sheets, or their games: `pnpm conformance FOLDER [PART_OF_A_PATH]`.
//
// For a corpus, it loads every sheet and level in Node, then compares `renderMap` with each picture that Tiled or LDtk
// drew. Both are laid over mid-grey, and a pixel differs if a channel is off by more than 3. At most 0.1% of the
// reference's drawn pixels may differ, or 1% on a map with tile objects. A map with no reference must still draw.
// A mismatch leaves both pictures and their difference in `failures`.
//
// For games, the manifest says how each game's own engine treats its maps: see `games.ts` and `game-pictures.ts`.
// Worlds are also streamed (`worlds.ts`), and LDtk's rules run again (`auto-layers.ts`).
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Page } from 'playwright';
import { withFolderPage } from '../support/folder-page.js';
import { checkAutoLayers, isLdtk } from './auto-layers.js';
import { EXCEPTIONS } from './exceptions.js';
import { byGame, checkCollisions } from './games.js';
import { checkLoading, isSheet } from './loading.js';
import type { Entry, Finding, GameEntry } from './manifest.js';
import { checkStreaming, isWorld } from './worlds.js';

const FAILURES = join(import.meta.dirname, 'failures');

const [folder, only = ''] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder that holds manifest.json: pnpm conformance FOLDER');
const corpus = resolve(folder);
const all: (Entry | GameEntry)[] = JSON.parse(await readFile(join(corpus, 'manifest.json'), 'utf8'));
const entries = all.filter(({ map }) => map.includes(only));
await rm(FAILURES, { recursive: true, force: true });

await withFolderPage(import.meta.dirname, corpus, async (page) => {
  await page.waitForFunction('globalThis.checkPictures');
  const games = entries.filter((entry) => 'solid' in entry);
  const files = entries.filter((entry) => 'format' in entry);
  const passed = games.length > 0 ? await checkGames(page, games) : await checkCorpus(page, files);
  const worlds = [...new Set(entries.filter(isWorld).map(({ map }) => map))].map((map) => ({ map }));
  const streams = await section('Streaming', worlds, async ({ map }) => [
    await checkStreaming(`${map}, streamed`, join(corpus, map)),
  ]);
  process.exitCode = passed && streams && entries.length > 0 ? 0 : 1;
});

async function checkCorpus(page: Page, files: Entry[]): Promise<boolean> {
  const loads = await section('Loading', files, async (entry) => [await checkLoading(entry, join(corpus, entry.map))]);
  const maps = files.filter((entry) => !isSheet(entry));
  const rules = await checkRules(files);
  const pictures = await section('Pictures', maps, (entry) => page.evaluate((each) => checkPictures(each), entry));
  return loads && rules && pictures;
}

async function checkGames(page: Page, maps: GameEntry[]): Promise<boolean> {
  const games = byGame(maps).map(([game, own]) => ({ map: game, own }));
  const collisions = await section('Collisions', games, ({ map, own }) => checkCollisions(corpus, map, own));
  const rules = await checkRules(maps);
  const layers = await section('Layers', maps, (entry) => page.evaluate((each) => checkGame(each), entry));
  return collisions && rules && layers;
}

function checkRules(chosen: readonly { map: string; level?: string }[]): Promise<boolean> {
  const projects = Array.from(new Set(chosen.map(({ map }) => map).filter(isLdtk)), (map) => ({ map }));
  const levelsOf = (map: string): string[] => chosen.flatMap((entry) => (entry.map === map ? (entry.level ?? []) : []));
  return section('Auto-layers', projects, ({ map }) => checkAutoLayers(map, join(corpus, map), levelsOf(map)));
}

/** Prints a line for each finding, and returns whether all is well. */
async function section<Chosen extends { map: string }>(
  title: string,
  chosen: Chosen[],
  check: (entry: Chosen) => Promise<Finding[]>,
): Promise<boolean> {
  console.log(`\n${title}`);
  const counts = { ok: 0, excepted: 0, FAILED: 0 };
  for (const entry of chosen) {
    let threw = false;
    const failure = (error: unknown): Finding[] => {
      threw = true;
      return [{ subject: entry.map, passed: false, detail: String(error) }];
    };
    for (const { subject, passed, detail, picture } of await check(entry).catch(failure)) {
      const cause = !passed && !threw && EXCEPTIONS.get(subject);
      const verdict = passed ? 'ok' : cause ? 'excepted' : 'FAILED';
      counts[verdict]++;
      console.log(`  ${verdict.padEnd(8)} ${subject}: ${detail}${cause ? `. ${cause}` : ''}`);
      if (picture) await savePicture(subject, picture);
    }
  }
  console.log(`${title}: ${counts.ok} ok, ${counts.excepted} excepted, ${counts.FAILED} failed`);
  return counts.FAILED === 0;
}

async function savePicture(subject: string, dataUrl: string): Promise<void> {
  await mkdir(FAILURES, { recursive: true });
  await writeFile(join(FAILURES, `${subject.replaceAll('/', '_')}.png`), dataUrl.split(',')[1]!, 'base64');
}
