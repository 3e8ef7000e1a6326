import { CloseCode, type Room } from '@colyseus/sdk';

/** A connection that carries nothing for so many seconds is given up, and another is made. */
export const LONGEST_SILENCE = 3;

/**
 * Resolves once the server has let the player go, or cannot be reached. In that case it is told as soon as the
 * connection is back, so that the hero does not wait for a player who has left.
 */
export function leaveRoom(room: Room): Promise<unknown> {
  room.onReconnect(() => void room.leave());
  if (!room.connection.isOpen) return Promise.resolve();
  const timer = setTimeout(() => room.connection.close(CloseCode.MAY_TRY_RECONNECT), LONGEST_SILENCE * 1000);
  const dropped = new Promise((resolve) => room.onDrop(resolve));
  return Promise.race([room.leave(), dropped]).finally(() => clearTimeout(timer));
}
