// Serves the built page and the rooms on one port. The environment's variables are the settings.
import { fileURLToPath } from 'node:url';
import { serve } from '@tileprism/colyseus/server';
import { ROOM } from '../rules.js';
import { HuntRoom } from './hunt-room.js';

const { PORT, HOST, REDIS_URL, PUBLIC_ADDRESS, FILES } = process.env;

const { url } = await serve({
  rooms: { [ROOM]: HuntRoom },
  files: FILES ?? fileURLToPath(new URL('../../dist', import.meta.url)),
  port: PORT ? Number(PORT) : undefined,
  host: HOST || undefined,
  redis: REDIS_URL || undefined,
  publicAddress: PUBLIC_ADDRESS || undefined,
});
console.log(`Open ${url} in two tabs.`);
