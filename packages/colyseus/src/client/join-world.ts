import { Client, MatchMakeError, type Room, ServerError } from '@colyseus/sdk';
import { type Actor, type Behaviour, TileMap, TileprismError } from '@tileprism/core';
import { MapMirror, type MapUpdate, optionCheck, refuse, versionOf } from '@tileprism/core/internal';
import { CLOSE_CODES, MAP_MESSAGE, OTHER_MAP, VERSION_OPTION } from '../protocol/constants.js';
import type { WorldState } from '../protocol/state.js';
import { leaveRoom } from './leave-room.js';
import { OnlineGame } from './online-game.js';

export interface JoinOptions {
  /** The name that the server gives the kind of room. The player joins one with a free place, or else opens one. */
  readonly room: string;
  /** The map that the server runs, freshly loaded. The room's changes are made to it, so it serves one game. */
  readonly map: TileMap;
  /**
   * The behaviour that the server gives this player's hero, with the same options. It predicts the hero's moves, and so
   * runs many times for each tick. It must not edit the map, and it sees no `data` but the hero's shared fields.
   */
  readonly behaviour: Behaviour;
  /** Called for each actor that comes into view, the hero included, to give it a sprite. Its `kind` and `data` are set. */
  readonly equip?: (actor: Actor) => void;
  /** Plain data for the room's `createHero`, and for its `createWorld` if this player opens it. */
  readonly options?: Readonly<Record<string, unknown>>;
  /** Joins this very room, such as a friend's `game.room.roomId`. */
  readonly roomId?: string | undefined;
  /** The `game.room.reconnectionToken` of before a reload. If that hero is still waiting, the player gets it back. */
  readonly reconnectionToken?: string | undefined;
}

const checkOptions = /* @__PURE__ */ optionCheck<JoinOptions>({
  room: true,
  map: true,
  behaviour: true,
  equip: true,
  options: true,
  roomId: true,
  reconnectionToken: true,
});

/** In milliseconds: how long a player who is in a room waits for a hero. */
const LONGEST_WAIT = 30_000;

const mapsInUse = /* @__PURE__ */ new WeakSet<TileMap>();

/**
 * Joins a `WorldRoom`, and resolves once the hero and its surroundings have arrived.
 *
 * @param server Its URL, or a Colyseus `Client`, which can carry a token for the room's `onAuth`.
 * @throws {TileprismError} `unsupported` if the server has another version of the map: other cells, heights, objects,
 * traits or collision shapes. The pixels of its images may differ.
 */
export async function joinWorld(server: string | Client, options: JoinOptions): Promise<OnlineGame> {
  const { map, behaviour } = checkOptions('The options of joinWorld', options);
  if (!(map instanceof TileMap)) refuse('map', 'a TileMap. If it comes from loadMap, await it', map);
  if (typeof behaviour?.update !== 'function') refuse('behaviour', "that of the server's heroes", behaviour);
  if (mapsInUse.has(map)) {
    throw new TileprismError('invalid-argument', 'This map holds the changes of another game. Load it again for each.');
  }
  const version = versionOf(map);
  const client = typeof server === 'string' ? new Client(server) : server;
  mapsInUse.add(map);
  const room = await enter(client, options, version).catch((error: unknown) => {
    mapsInUse.delete(map);
    throw error;
  });
  try {
    const mirror = new MapMirror(map);
    // By default Colyseus gives up on a connection that drops in its first five seconds.
    room.reconnection.minUptime = 0;
    room.onMessage(MAP_MESSAGE, (update: MapUpdate) => room.state.version === version && mirror.apply(update));
    await seated(room);
    if (room.state.version !== version) throw otherMap();
    return new OnlineGame(room, options);
  } catch (error) {
    void leaveRoom(room);
    throw error;
  }
}

async function enter(client: Client, options: JoinOptions, version: string): Promise<Room<unknown, WorldState>> {
  const { room, roomId, reconnectionToken } = options;
  const sent = { ...options.options, [VERSION_OPTION]: version };
  // A hero that has not waited is no error: the player joins as a new one.
  const resumed = reconnectionToken && (await client.reconnect<WorldState>(reconnectionToken).catch(() => undefined));
  try {
    return (
      resumed ||
      (await (roomId ? client.joinById<WorldState>(roomId, sent) : client.joinOrCreate<WorldState>(room, sent)))
    );
  } catch (error) {
    throw error instanceof MatchMakeError && error.code === CLOSE_CODES.otherMap ? otherMap() : error;
  }
}

function seated(room: Room<unknown, WorldState>): Promise<void> {
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<void>((resolve, reject) => {
    const late = 'No hero has arrived. The connection is lost, or the room does not call super.onJoin.';
    timer = setTimeout(() => reject(new TileprismError('not-found', late)), LONGEST_WAIT);
    room.onStateChange(({ seats }) => seats?.get(room.sessionId)?.isReady && resolve());
    room.onLeave((code) => reject(new ServerError(code, 'The connection ended before the game began.')));
  }).finally(() => clearTimeout(timer));
}

function otherMap(): TileprismError {
  return new TileprismError('unsupported', OTHER_MAP);
}
