import { defaultClientConditions, defineConfig } from 'vite';

// The condition has the packages read from this repository's source. A game that installs them needs no configuration.
export default defineConfig({ base: './', resolve: { conditions: ['@tileprism/source', ...defaultClientConditions] } });
