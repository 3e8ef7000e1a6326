import { keepViewInAddress, viewInAddress } from './address.js';
import { byId } from './elements.js';
import { startGame } from './game.js';
import { showKeys, showPosition } from './readouts.js';
import { offerViews } from './view-switcher.js';

async function main(): Promise<void> {
  const initial = viewInAddress();
  const { app, view, hero } = await startGame(byId('game'), initial.projection);

  offerViews(byId('views'), initial, (choice) => {
    view.projection = choice.projection;
    showKeys(byId('keys'), choice.keys);
    keepViewInAddress(choice);
  });
  const position = byId('position');
  app.ticker.add(() => showPosition(position, hero));

  byId('status').hidden = true;
  byId('overlay').hidden = false;
}

main().catch((error: unknown) => {
  const status = byId('status');
  status.setAttribute('role', 'alert');
  status.textContent = `The island cannot be shown. ${error instanceof Error ? error.message : String(error)}`;
  console.error(error);
});
