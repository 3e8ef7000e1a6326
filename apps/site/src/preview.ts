import { existsSync } from 'node:fs';
import { DIST } from './folders.js';
import { serve } from './serve.js';

if (!existsSync(DIST)) {
  console.error('There is no site to serve. Run `npm run site` first.');
  process.exit(1);
}
const server = await serve(DIST, { port: 4173 });
server.printUrls();
