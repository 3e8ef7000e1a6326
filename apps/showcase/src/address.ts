import { VIEWS, type ViewChoice } from './views.js';

/** The view that the page's address names, or else the first. */
export function viewInAddress(): ViewChoice {
  const id = new URLSearchParams(location.search).get('view');
  return VIEWS.find((choice) => choice.id === id) ?? VIEWS[0];
}

/** Replaces the address, so that the Back button leaves the page however many views were tried. */
export function keepViewInAddress({ id }: ViewChoice): void {
  const address = new URL(location.href);
  address.searchParams.set('view', id);
  history.replaceState(null, '', address);
}
