import { keepInAddress } from '../page/address.js';
import { chooseFiles } from '../page/choose-files.js';
import { byId, messageOf } from '../page/elements.js';
import { onKey } from '../page/keys.js';
import { say } from '../page/notice.js';
import { downloadMap, readHeights, readMap } from './files.js';
import type { Land } from './land.js';

const DOWNLOAD_NAME = 'terrain.tmj';

/** Wires up the part of the panel that replaces, saves and restores the land. Returns what to call after a stroke. */
export function offerLandPanel(land: Land, seed: string): () => void {
  const { history } = land;
  const field = byId('seed', HTMLInputElement);

  function report(text = '', isProblem = false): void {
    say(text, isProblem ? 'alert' : 'status');
    // A button that is disabled outright would drop the keyboard's focus.
    byId('undo').setAttribute('aria-disabled', String(!history.canUndo));
    byId('redo').setAttribute('aria-disabled', String(!history.canRedo));
  }

  function travel(way: 'undo' | 'redo'): void {
    history[way]();
    report();
  }

  function generate(): void {
    land.generate(field.value);
    keepInAddress('seed', field.value);
    report();
  }

  function offerFile(id: string, accept: string, take: (file: File) => Promise<void>): void {
    const onChoose = ([file]: [File, ...File[]]): void =>
      void take(file).then(
        () => report(`Loaded ${file.name}. Undo brings the old land back.`),
        (error: unknown) => report(`${file.name} was not loaded, and the land is as it was. ${messageOf(error)}`, true),
      );
    byId(id).addEventListener('click', () => chooseFiles({ accept }, onChoose));
  }

  byId('undo').addEventListener('click', () => travel('undo'));
  byId('redo').addEventListener('click', () => travel('redo'));
  onKey((event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key)) return;
    event.preventDefault();
    travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  });

  field.value = seed;
  byId('generator').addEventListener('submit', (event) => {
    event.preventDefault();
    generate();
  });
  byId('surprise').addEventListener('click', () => {
    field.value = String(Math.floor(Math.random() * 100_000));
    generate();
  });

  offerFile('import', 'image/*', async (file) => land.importHeights(await readHeights(file)));
  offerFile('open', '.tmj,.json', async (file) => land.copyFrom(await readMap(file)));
  byId('download').addEventListener('click', () => downloadMap(land.map, DOWNLOAD_NAME));

  report();
  return () => report();
}
