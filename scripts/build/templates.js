// Copies the templates into `dist` of the package `create`, which must be the current folder.
import { cpSync } from 'node:fs';

cpSync('templates', 'dist/templates', { recursive: true, filter: (source) => !/[\\/]tsconfig\.json$/.test(source) });
cpSync('../../docs/tileprism.tiled-project', 'dist/templates/shared/assets/tileprism.tiled-project');
