import type { DefaultTheme } from 'vitepress';

/** VitePress sends these functions to the browser as text, so they can use nothing from outside themselves. */
export const miniSearch: DefaultTheme.MiniSearchOptions = {
  options: {
    // "daylight" finds `setDaylight`.
    processTerm: (term) => [term, ...term.split(/(?<=[a-z])(?=[A-Z])/).slice(1)].map((word) => word.toLowerCase()),
  },
  searchOptions: {
    processTerm: (term) => term.toLowerCase(),
    // The reference has ten times the manual's headings, which would bury it.
    boostDocument: (address: string) => (address.includes('api/') ? 1 : 3),
  },
};
