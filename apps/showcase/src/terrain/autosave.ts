import { messageOf } from '../page/elements.js';
import { say } from '../page/notice.js';
import type { Land } from './land.js';

const KEY = 'tileprism.terrain';
/** Milliseconds from a change to its being stored, so that quick strokes do not each pay for it. */
const DELAY = 1000;

/** Keeps the land in the browser's storage. There is one for the whole site, which every open tab follows. */
export class Autosave {
  readonly #land: Land;
  /** What this tab last read or wrote. */
  #seen: string | null = null;
  #isUnsaved = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(land: Land) {
    this.#land = land;
  }

  /** Opens the stored land, if it is news to this tab, and says whether it did. */
  async restore(): Promise<boolean> {
    const stored = read();
    if (stored === null || stored === this.#seen) return false;
    this.#seen = stored;
    try {
      const [seed, text]: unknown[] = JSON.parse(stored);
      await this.#land.open(String(text), 'The stored map', typeof seed === 'string' ? seed : undefined);
      return true;
    } catch (error) {
      say(`The terrain that this browser kept could not be opened. ${messageOf(error)}`, 'alert');
      return false;
    }
  }

  /** From now on stores the land before the page is left, and takes what other tabs store, after which it calls `onTaken`. */
  watch(onTaken: () => void): void {
    const follow = (): void => void this.restore().then((isTaken) => isTaken && onTaken());
    addEventListener('storage', follow);
    // A page that the Back button revives has missed those events.
    addEventListener('pageshow', follow);
    // Phones may end a hidden page without any further event.
    document.addEventListener('visibilitychange', () => this.#save());
    addEventListener('beforeunload', (event) => {
      this.#save();
      if (this.#isUnsaved) event.preventDefault();
    });
  }

  /** Call it whenever the visitor changes the land. */
  noteChange(): void {
    this.#isUnsaved = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#save(), DELAY);
  }

  #save(): void {
    if (!this.#isUnsaved) return;
    try {
      const stored = JSON.stringify([this.#land.seed, this.#land.write()]);
      localStorage.setItem(KEY, stored);
      this.#seen = stored;
      this.#isUnsaved = false;
    } catch {
      say("This browser's storage is full or turned off. Download the terrain before you leave the page.", 'alert');
    }
  }
}

/** Where the visitor has blocked storage, even naming it throws. */
function read(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}
