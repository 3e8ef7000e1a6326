import { once } from 'node:events';
import { type AddressInfo, type Socket, connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { Dice } from '../support/random-scene.js';

export interface SlowLine {
  readonly url: string;
  /** Every byte that has gone to the client. */
  received(): Buffer;
  /** Ends the connections with no goodbye. */
  cut(): void;
  /** Lets nothing more through the present connections, and tells the client nothing, as a lost signal does. */
  mute(): void;
}

/** A relay on loopback to one of the test's own servers. It holds data for `delay` ± `jitter` ms each way, in order. */
export async function slowLine(server: string, delay = 0, jitter = 0): Promise<SlowLine> {
  const dice = new Dice(1);
  const pairs = new Set<{ client: Socket; upstream: Socket; isMuted: boolean }>();
  const received: Buffer[] = [];
  const relay = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host: '127.0.0.1', port: Number(new URL(server).port), noDelay: true });
    const pair = { client, upstream, isMuted: false };
    pairs.add(pair);
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ] as const) {
      let queue: Promise<unknown> = Promise.resolve();
      const later = (deliver: () => void): void => {
        const due = sleep(delay + dice.between(-jitter, jitter));
        queue = queue.then(() => due).then(() => pair.isMuted || deliver());
      };
      from.on('data', (bytes) => later(() => to.write(bytes)));
      from.on('close', () => later(() => to.end()));
      from.on('error', () => from.destroy());
    }
    upstream.on('data', (bytes) => received.push(bytes));
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');

  const cut = (): void => {
    for (const { client, upstream } of pairs) for (const socket of [client, upstream]) socket.destroy();
    pairs.clear();
  };
  onTestFinished(() => {
    relay.close();
    cut();
  });
  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    received: () => Buffer.concat(received),
    cut,
    mute() {
      for (const pair of pairs) {
        pair.isMuted = true;
        pair.upstream.destroy();
      }
    },
  };
}
