import tileprism from '@tileprism/vite-plugin';
import { defineConfig } from 'vite';

// With a relative base, the build runs from any folder of any site.
export default defineConfig({ base: './', plugins: [tileprism()] });
