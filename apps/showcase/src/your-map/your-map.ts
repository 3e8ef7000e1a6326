import type { Application } from 'pixi.js';
import { chooseFiles } from '../page/choose-files.js';
import { takeDrops } from '../page/drops.js';
import { byId } from '../page/elements.js';
import markup from './desk.html?raw';
import { Desk } from './desk.js';
import { filesDropped } from './files/dropped.js';
import { offerFile } from './files/offered.js';
import cardMarkup from './pop-up/card.html?raw';
import { Inspector } from './pop-up/inspector.js';
import { Walk } from './walk.js';
import './your-map.css';

/** A hero walks a map from the visitor's own disk. */
export async function start(app: Application, overlay: HTMLElement): Promise<void> {
  byId('hud').insertAdjacentHTML('beforeend', markup + cardMarkup);
  const inspector = new Inspector();
  const walk = new Walk(app, inspector);
  const desk = new Desk(walk, inspector);
  const popsUp = byId('pops-up', HTMLInputElement);
  popsUp.addEventListener('change', () => (walk.popsUp = popsUp.checked));
  const take = (files: readonly File[]): void => desk.take(files.map((file) => offerFile(file)));
  byId('choose-folder').addEventListener('click', () => chooseFiles({ webkitdirectory: true }, take));
  byId('choose-files').addEventListener('click', () => chooseFiles({ multiple: true }, take));
  takeDrops('Let go to open it', (dropped) => desk.take(filesDropped(dropped)));

  // A focused list has the arrows, which someone who used the mouse wants for walking.
  for (const list of overlay.querySelectorAll('select')) {
    let isPointed = false;
    list.addEventListener('pointerdown', () => (isPointed = true));
    list.addEventListener('keydown', () => (isPointed = false));
    list.addEventListener('change', () => isPointed && list.blur());
  }
}
