import { type Client, ClientState, CloseCode, type Room } from '@colyseus/core';
import { WebSocket } from 'ws';
import { CLOSE_CODES } from '../protocol/constants.js';
import { FrameGuard } from './frame-guard.js';

/** In milliseconds: how often a client is checked for not listening, and how long a refused one has to read why. */
const [CHECK_EVERY, PARTING] = [10_000, 500];
/** The most bytes that may wait for a client to read them. */
const MOST_UNSENT = 2 ** 24;
/** The codes with which a connection ends when neither side meant it to. */
const DROPS: readonly (number | undefined)[] = [
  CloseCode.GOING_AWAY,
  CloseCode.NO_STATUS_RECEIVED,
  CloseCode.ABNORMAL_CLOSURE,
  CloseCode.MAY_TRY_RECONNECT,
];

/**
 * Refuses a client that misbehaves. Call it as the client joins: Colyseus adds its own listener later, and that ignores
 * the frames of a client that has been refused.
 *
 * @param sizes How many bytes each field of an input takes.
 */
export function watchClient(room: Room, client: Client, sizes: readonly number[]): void {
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

  // What is sent to a client that never finishes joining, or never reads, is kept in memory.
  const timer = setInterval(() => {
    const isDeaf = socket instanceof WebSocket && socket.bufferedAmount > MOST_UNSENT;
    if (isDeaf || client.state === ClientState.JOINING) refuse('The client does not listen.');
  }, CHECK_EVERY);
  socket.on('close', () => clearInterval(timer));
}

/** Dismisses a client, with no right to reconnect. */
export function refuseClient(room: Room, client: Client, reason: string): void {
  const socket = client.ref;
  if (room.clients.get(client.sessionId) !== client) return;
  room.kickClient(client.sessionId, CLOSE_CODES.refused, reason);
  if (!(socket instanceof WebSocket)) return;
  // A flood would otherwise be read for as long as the sender ignores the close frame.
  socket.pause();
  setTimeout(() => socket.terminate(), PARTING).unref();
}

/** Whether a client whose connection has ended with this code may come back. */
export function mayReconnect({ ref }: Client, code: number | undefined): boolean {
  // Colyseus ends a connection that is still open with this code when its player comes back on another.
  const isReplaced = code === CloseCode.WITH_ERROR && ref instanceof WebSocket && ref.readyState === WebSocket.OPEN;
  return isReplaced || DROPS.includes(code);
}
