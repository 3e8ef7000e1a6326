import { keepInAddress } from '../page/address.js';
import { chooseFiles } from '../page/choose-files.js';
import { downloadJson } from '../page/download.js';
import { takeDrops } from '../page/drops.js';
import { byId, messageOf } from '../page/elements.js';
import { capOfKey } from '../page/keyboard-layout.js';
import { onKey } from '../page/keys.js';
import { say } from '../page/notice.js';
import type { Autosave } from './autosave.js';
import { readHeights } from './files.js';
import type { Land } from './land.js';

const DOWNLOAD_NAME = 'terrain.tmj';
const UNSHOWN = ' What was added in Tiled is not drawn here, but stays in the download.';

/** Wires up the part of the panel that replaces, saves and restores the land. Returns what to call after a stroke. */
export function offerLandPanel(land: Land, autosave: Autosave): () => void {
  const { history } = land;
  const field = byId('seed', HTMLInputElement);

  let seed = land.seed;

  function refresh(): void {
    if (seed !== land.seed) keepInAddress('seed', (seed = land.seed));
    field.value = seed ?? '';
    // A button that is disabled outright would drop the keyboard's focus.
    byId('undo').setAttribute('aria-disabled', String(!history.canUndo));
    byId('redo').setAttribute('aria-disabled', String(!history.canRedo));
  }

  function afterChange(text = ''): void {
    say(text);
    refresh();
    autosave.noteChange();
  }

  function travel(way: 'undo' | 'redo'): void {
    if (!(way === 'undo' ? history.canUndo : history.canRedo)) return;
    history[way]();
    afterChange();
  }

  function generate(): void {
    land.generate(field.value);
    afterChange();
  }

  async function load(file: File, isPicture: boolean): Promise<void> {
    try {
      if (isPicture) land.importHeights(await readHeights(file));
      else await land.open(await file.text(), file.name);
      afterChange(`Loaded ${file.name}. Undo brings the old land back.${land.hasUnshownParts ? UNSHOWN : ''}`);
    } catch (error) {
      say(`${file.name} was not loaded, and the land is as it was. ${messageOf(error)}`, 'alert');
    }
  }

  byId('undo').addEventListener('click', () => travel('undo'));
  byId('redo').addEventListener('click', () => travel('redo'));
  onKey((event) => {
    const key = capOfKey(event);
    if (!(event.ctrlKey || event.metaKey) || !['Z', 'Y'].includes(key)) return;
    event.preventDefault();
    travel(key === 'Y' || event.shiftKey ? 'redo' : 'undo');
  });

  byId('generator').addEventListener('submit', (event) => {
    event.preventDefault();
    generate();
  });
  byId('surprise').addEventListener('click', () => {
    field.value = String(Math.floor(Math.random() * 100_000));
    generate();
  });

  byId('import').addEventListener('click', () => chooseFiles({ accept: 'image/*' }, ([file]) => void load(file, true)));
  byId('open').addEventListener('click', () =>
    chooseFiles({ accept: '.tmj,.json' }, ([file]) => void load(file, false)),
  );
  takeDrops('Let go to open a terrain, or a picture of heights', ({ files }) => {
    // Pictures that come with a map are its tilesets.
    const file = [...files].find(({ name }) => /\.(?:tmj|json)$/i.test(name)) ?? files[0];
    if (file) void load(file, file.type.startsWith('image/'));
  });
  byId('download').addEventListener('click', () => downloadJson(land.write(), DOWNLOAD_NAME));

  autosave.watch(() => {
    say('The terrain was changed in another tab. Undo brings this one back.');
    refresh();
  });
  refresh();
  return () => afterChange();
}
