import { type Client, ClientState, CloseCode, type Room } from '@colyseus/core';
import { WebSocket } from 'ws';
import { attempt } from '../protocol/attempt.js';
import { CLOSE_CODES, DROP_CODES } from '../protocol/constants.js';
import { FrameGuard } from './frame-guard.js';

/** In milliseconds: how often a client is checked for not listening, and how long a refused one has to read why. */
const [CHECK_EVERY, PARTING] = [10_000, 500];
/** The most bytes that may wait for a client to read them. */
const MOST_UNSENT = 2 ** 24;
/** In characters. A close frame has room for 123 bytes. */
const LONGEST_REASON = 41;

/**
 * Refuses a client that misbehaves. Call it as the client joins: Colyseus adds its own listener later, and that ignores
 * the frames of a client that has been refused.
 *
 * @param sizes How many bytes each field of an input takes.
 */
export function watchClient(room: Room, client: Client, sizes: readonly number[]): void {
  // The connection may have ended while the game's `onJoin` was waiting for something.
  if (client.state === ClientState.LEAVING) return;
  const socket = client.ref;
  const guard = new FrameGuard(sizes);
  const refuse = (reason: string): void => refuseClient(room, client, reason);
  const count = (): void => {
    if (!guard.count()) refuse('Too many messages.');
  };
  socket.on('message', count).on('ping', count).on('pong', count);
  socket.on('message', (frame: Uint8Array) => {
    if (!guard.isWellFormed(frame)) refuse('A message was malformed.');
  });
  // The errors of a WebSocket are breaches of its protocol, such as a frame that is too large.
  socket.on('error', () => refuse('A message was too large, or malformed.'));

  // Colyseus's own only closes the socket, which a client can pass off as a drop. It is called with `WITH_ERROR` for a
  // message that cannot be handled, and again once a client is out of the room.
  const close = client.leave.bind(client);
  client.leave = (code = CloseCode.CONSENTED, reason) => {
    if (!isIn(room, client)) attempt(() => close(code, reason?.slice(0, LONGEST_REASON)));
    else if (code === CloseCode.WITH_ERROR) refuse('The room takes no such message.');
    else room.kickClient(client.sessionId, code, reason);
  };

  // What is sent to a client that never finishes joining, or never reads, is kept in memory.
  const timer = setInterval(() => {
    const isDeaf = socket instanceof WebSocket && socket.bufferedAmount > MOST_UNSENT;
    if (isDeaf || client.state === ClientState.JOINING) refuse('The client does not listen.');
  }, CHECK_EVERY);
  socket.on('close', () => clearInterval(timer));
}

/** Dismisses a client, with no right to reconnect. */
function refuseClient(room: Room, client: Client, reason: string): void {
  const socket = client.ref;
  if (!isIn(room, client)) return;
  room.kickClient(client.sessionId, CLOSE_CODES.refused, reason);
  if (!(socket instanceof WebSocket)) return;
  // A flood would otherwise be read for as long as the sender ignores the close frame.
  socket.pause();
  setTimeout(() => socket.terminate(), PARTING).unref();
}

function isIn(room: Room, client: Client): boolean {
  return room.clients.get(client.sessionId) === client;
}

/** Whether a client whose connection has ended with this code may come back. */
export function mayReconnect({ ref }: Client, code: number | undefined): boolean {
  // Colyseus ends a connection that is still open with this code when its player comes back on another.
  const isReplaced = code === CloseCode.WITH_ERROR && ref instanceof WebSocket && ref.readyState === WebSocket.OPEN;
  return isReplaced || DROP_CODES.includes(code);
}
