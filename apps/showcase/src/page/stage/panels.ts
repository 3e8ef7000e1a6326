import type { Box } from './clear-area.js';

/** All that may lie over the game. The touch controls are in a shadow tree, and are found apart. */
const PANELS = '.panel, #settings, #notice:not(:empty), dialog[open]';

/** In CSS pixels: the room that is left round each. */
const BERTH = 4;

/** Where the page's panels are now, in its own pixels. */
export interface Panels {
  readonly lasting: readonly Box[];
  /** Those marked `data-passing`, such as a message, which come and go too often for a camera to make room each time. */
  readonly passing: readonly Box[];
}

export function measurePanels(): Panels {
  const touch = document.querySelector('.tileprism-touch')?.shadowRoot;
  const elements = [
    ...document.querySelectorAll(PANELS),
    ...(touch?.querySelectorAll('[part~=stick], [part~=button]') ?? []),
  ];
  const [lasting, passing]: [Box[], Box[]] = [[], []];
  for (const element of elements) {
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const box = { left: left - BERTH, top: top - BERTH, right: right + BERTH, bottom: bottom + BERTH };
    (element.hasAttribute('data-passing') ? passing : lasting).push(box);
  }
  return { lasting, passing };
}
