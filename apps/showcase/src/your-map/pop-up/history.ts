import type { CellRect, PopUpCorrections, PopUpKind } from '@tileprism/core';

/** The changes made on all the levels of a file, the oldest first. */
export type PopUpLog = { readonly author: PopUpHistory; readonly change: PopUpCorrections }[];

/**
 * The visitor's corrections to pop-up on one level, with the way back through them. Those to the art's view and to
 * patterns are about the art, and so hold on the file's other levels too.
 */
export class PopUpHistory {
  readonly #log: PopUpLog;

  constructor(log: PopUpLog = []) {
    this.#log = log;
  }

  /** For `guess.popUp`. */
  get corrections(): PopUpCorrections {
    const all: { -readonly [Name in keyof PopUpCorrections]: PopUpCorrections[Name] } = {};
    for (const { author, change } of this.#log) {
      const { view, patterns, ...local } = change;
      if (view) all.view = view;
      if (patterns) all.patterns = { ...all.patterns, ...patterns };
      if (author === this) Object.assign(all, local);
    }
    return all;
  }

  get canUndo(): boolean {
    return this.#log.some(({ author }) => author === this);
  }

  correctMap(setting: Pick<PopUpCorrections, 'view' | 'indoors'>): void {
    this.#add(setting);
  }

  correctPattern(pattern: string, kind: PopUpKind): void {
    this.#add({ patterns: { [pattern]: kind } });
  }

  /** Earlier areas that it hides are dropped. */
  correctArea({ column, row, columns, rows }: CellRect, kind: PopUpKind): void {
    const area = { column, row, columns, rows, kind };
    const others = (this.corrections.areas ?? []).filter((other) => !contains(area, other));
    this.#add({ areas: [...others, area] });
  }

  /** The kind of the last area that holds all these cells. */
  kindOver(cells: CellRect): PopUpKind | undefined {
    return this.corrections.areas?.findLast((area) => contains(area, cells))?.kind;
  }

  undo(): void {
    const last = this.#log.findLastIndex(({ author }) => author === this);
    if (last >= 0) this.#log.splice(last, 1);
  }

  #add(change: PopUpCorrections): void {
    this.#log.push({ author: this, change });
  }
}

function contains(outer: CellRect, inner: CellRect): boolean {
  return (
    outer.column <= inner.column &&
    outer.row <= inner.row &&
    outer.column + outer.columns >= inner.column + inner.columns &&
    outer.row + outer.rows >= inner.row + inner.rows
  );
}
