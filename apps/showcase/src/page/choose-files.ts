import { create } from './elements.js';

type Asking = Partial<Pick<HTMLInputElement, 'accept' | 'multiple' | 'webkitdirectory'>>;

/** Opens the browser's file dialogue. `onChoose` is not called if the visitor cancels. */
export function chooseFiles(asking: Asking, onChoose: (files: [File, ...File[]]) => void): void {
  const input = Object.assign(create('input'), { type: 'file' }, asking);
  input.addEventListener('change', () => {
    const [first, ...others] = input.files ?? [];
    if (first) onChoose([first, ...others]);
  });
  input.click();
}
