import { byId } from './elements.js';
import { say } from './notice.js';
import './drops.css';

interface Taker {
  /** Covers the page while files are held over it. */
  readonly invitation: string;
  readonly onDrop: (dropped: DataTransfer) => void;
}

let taker: Taker | undefined;

/** Gives a scene the files that are dropped anywhere on the page. */
export function takeDrops(invitation: string, onDrop: Taker['onDrop']): void {
  taker = { invitation, onDrop };
}

/** Keeps the browser from leaving the page to show a dropped file. Dragged text is left to the fields that take it. */
export function catchDrops(): void {
  const { dataset } = byId('overlay');
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (taker) dataset['invitation'] = taker.invitation;
  });
  addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || delete dataset['invitation']);
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    delete dataset['invitation'];
    if (taker) taker.onDrop(event.dataTransfer);
    else if (byId('loading').hidden) say('This scene takes no files. To walk a map of your own, drop it on Your map.');
    else say('The scene has not started, so it cannot take files yet.');
  });
}
