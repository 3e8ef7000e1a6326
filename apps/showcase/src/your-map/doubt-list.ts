import { create } from '../page/elements.js';
import { chooseFiles } from '../page/choose-files.js';
import { type Offered, nameOf, offerFile } from './files/offered.js';
import type { Doubt } from './files/reading.js';
import { namesOfReference } from './files/project.js';
import type { Loan } from './files/shelf.js';

const MOST_SHOWN = 8;

/** Names each missing or guessed file, with a button to give the right one, and one for each that might do. */
export function listDoubts(
  doubts: readonly Doubt[],
  loansFor: (path: string) => readonly Loan[],
  onAnswer: (path: string, file: Offered) => void,
): HTMLElement[] {
  function item(doubt: Doubt): HTMLElement {
    const { path, match } = doubt;
    const name = namesOfReference(path).at(-1) ?? path;
    const chooser = create('button', match ? 'Replace…' : 'Add…');
    chooser.ariaLabel = `${match ? 'Replace' : 'Add'} ${name}`;
    chooser.addEventListener('click', () => chooseFiles({}, ([file]) => onAnswer(path, offerFile(file))));
    const options = match
      ? match.rivals.map((file) => ({ file, label: file.path === match.file.path ? 'the other' : file.path }))
      : loansFor(path).map(({ file, owner }) => ({ file, label: `the one that came with ${nameOf(owner.path)}` }));
    const buttons = options.slice(0, MOST_SHOWN).map(({ file, label }) => {
      const button = create('button', `Use ${label}`);
      button.addEventListener('click', () => onAnswer(path, file));
      return button;
    });
    const heading = create('b', headingOf(doubt, name));
    return create('li', heading, chooser, create('small', explain(doubt)), ...buttons);
  }

  const rest = doubts.length - MOST_SHOWN;
  const more = rest > 0 ? [create('li', `And ${rest} more. Give their folder to add them all.`)] : [];
  return [...doubts.slice(0, MOST_SHOWN).map(item), ...more];
}

function headingOf({ match, isRefused }: Doubt, name: string): string {
  if (!match) return `${name} is missing`;
  return match.isRenamed && !isRefused ? `${name} is replaced` : `Check ${name}`;
}

function explain({ path, match, isShared, isRefused }: Doubt): string {
  if (!match && !path.includes('/')) return 'Drop it on the page, or add it here.';
  if (!match) return /^https?:/i.test(path) ? `This page does not fetch ${path}.` : `The map looks for it at ${path}.`;
  if (isRefused) return `${match.file.path} cannot be used.`;
  if (match.isRenamed) return `You gave ${match.file.path} for it.`;
  const guess = `For ${path}, this page took ${match.file.path}`;
  if (isShared) return `${guess}, which also stands for another file.`;
  return match.rivals.length > 0 ? `${guess}, one of ${match.rivals.length + 1} with that name.` : `${guess}.`;
}
