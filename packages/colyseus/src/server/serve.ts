import { once } from 'node:events';
import { type IncomingMessage, createServer } from 'node:http';
import { type Room, Server, ServerError, type ServerOptions, matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { TileprismError } from '@tileprism/core';
import { optionCheck, record, refuse } from '@tileprism/core/internal';
import express from 'express';
import { WebSocket } from 'ws';
import { guardRequests, refusalOf } from './http-guard.js';

export interface ServeOptions {
  /** The kinds of room, by the names that clients join. */
  readonly rooms: Readonly<Record<string, new () => Room>>;
  /** 2567 by default. With 0 the system chooses one. */
  readonly port?: number | undefined;
  /** The address to listen on. By default `'127.0.0.1'`, which only this machine can reach. */
  readonly host?: string | undefined;
  /** A folder to serve as it is, such as the built page. Everything in it is public. */
  readonly files?: string | undefined;
  /** A URL such as `'redis://127.0.0.1:6379'`. Processes that share one share their rooms: a player may join through any. */
  readonly redis?: string | undefined;
  /**
   * With `redis`: how players reach this very process, as a host with any port and path, such as `'play.example.com/3'`.
   * By default the address that it listens on.
   */
  readonly publicAddress?: string | undefined;
  /** The most rooms that players can have this process open. 100 by default. */
  readonly maxRooms?: number | undefined;
}

export interface RunningServer {
  /** Where it listens, for `joinWorld` or a browser. */
  readonly url: string;
  /** Tells the players, closes the rooms and stops listening. SIGINT and SIGTERM do the same, and end the process. */
  close(): Promise<void>;
}

const checkOptions = optionCheck<ServeOptions>({
  rooms: true,
  port: true,
  host: true,
  files: true,
  redis: true,
  publicAddress: true,
  maxRooms: true,
});

/** Starts a Colyseus server. There can be one in a process, as Colyseus has one matchmaker. */
export async function serve(options: ServeOptions): Promise<RunningServer> {
  const {
    rooms,
    port = 2567,
    host = '127.0.0.1',
    files,
    redis,
    maxRooms = 100,
  } = checkOptions("A server's options", options);
  record('rooms', rooms);
  if (redis !== undefined && options.publicAddress === undefined && ['0.0.0.0', '::'].includes(host)) {
    refuse('publicAddress', `given with redis, as players cannot be sent to ${host}`, undefined);
  }
  // Colyseus reads this global, which came with Node 22, whenever a player reconnects.
  Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });

  const freePort = await claimPort(port, host);
  const address = `${host.includes(':') ? `[${host}]` : host}:${freePort}`;
  const http = createServer();
  const server = new Server({
    transport: new WebSocketTransport({
      server: http,
      verifyClient: ({ req }: { req: IncomingMessage }) => !refusalOf(req),
    }),
    greet: false,
    ...(files !== undefined && { express: (app) => void app.use(express.static(files)) }),
    ...(redis !== undefined && { ...(await connectTo(redis)), publicAddress: options.publicAddress ?? address }),
  });
  const limited = roomLimit(maxRooms);
  for (const [name, kind] of Object.entries(rooms)) server.define(name, limited(kind));
  await server.listen(freePort, host, undefined, () => guardRequests(http));
  return {
    url: `http://${address}`,
    async close() {
      await server.gracefullyShutdown(false);
      http.closeAllConnections();
    },
  };
}

/**
 * Listens for a moment, and returns the port. Colyseus must know its address before it starts, and never settles if
 * the port is taken.
 */
async function claimPort(port: number, host: string): Promise<number> {
  const probe = createServer().listen(port, host);
  await once(probe, 'listening');
  const address = probe.address();
  await once(probe.close(), 'close');
  return typeof address === 'object' && address ? address.port : port;
}

async function connectTo(url: string): Promise<Pick<ServerOptions, 'presence' | 'driver'>> {
  const [{ Redis }, { RedisPresence }, { RedisDriver }] = await Promise.all([
    import('ioredis'),
    import('@colyseus/redis-presence'),
    import('@colyseus/redis-driver'),
  ]);
  const connection = new Redis(url);
  try {
    await once(connection, 'ready');
  } catch (cause) {
    connection.disconnect();
    // The URL may hold a password.
    throw new TileprismError('not-found', `Redis does not answer at ${URL.parse(url)?.host ?? 'that URL'}.`, { cause });
  }
  return { presence: new RedisPresence(url), driver: new RedisDriver(connection) };
}

/** Any client may ask for a new room, and each costs a map and a share of the core. */
function roomLimit(maxRooms: number): (kind: new () => Room) => new () => Room {
  /** Colyseus counts a room only once it is ready. */
  let opening = 0;
  return (kind) =>
    class extends kind {
      override async onCreate(options: unknown): Promise<void> {
        if (matchMaker.stats.local.roomCount + opening >= maxRooms) throw new ServerError(503, 'The server is full.');
        opening++;
        try {
          await super.onCreate?.(options);
        } finally {
          opening--;
        }
      }
    };
}
