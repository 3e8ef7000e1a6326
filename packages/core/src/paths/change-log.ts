/** A reader that falls further behind than this starts afresh. */
const MOST_ENTRIES = 1 << 14;

/** The latest changes to something. Caches read it when they are next used, so one that is idle costs nothing. */
export class ChangeLog<Entry> {
  /** How many entries there have ever been. */
  revision = 0;
  #entries: Entry[] = [];

  add(entry: Entry): void {
    if (this.#entries.length === MOST_ENTRIES) this.#entries = this.#entries.slice(MOST_ENTRIES / 2);
    this.#entries.push(entry);
    this.revision++;
  }

  /** Notes a change after which every reader must start afresh. */
  restart(): void {
    this.#entries = [];
    this.revision++;
  }

  /** The entries since a revision, or `undefined` if they are no longer all known. */
  since(revision: number): Entry[] | undefined {
    const first = this.#entries.length - (this.revision - revision);
    return first < 0 ? undefined : this.#entries.slice(first);
  }
}
