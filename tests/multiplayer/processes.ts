import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';

export const APP = join(import.meta.dirname, '../../apps/multiplayer');

export interface Started {
  readonly process: ChildProcess;
  /** What the pattern's first group matched. */
  readonly said: string;
}

/** Starts a program for the length of a test, and waits for a line of its output. If it ends first, this says why. */
export async function start([command, ...words]: string[], ready: RegExp, env = {}, cwd = APP): Promise<Started> {
  const child = spawn(command!, words, { cwd, env: { ...process.env, ...env } });
  const errors: Buffer[] = [];
  onTestFinished(() => void child.kill('SIGKILL'));
  child.stderr.on('data', (bytes: Buffer) => errors.push(bytes));
  await once(child, 'spawn');
  for await (const line of createInterface(child.stdout)) {
    const said = ready.exec(line)?.[1];
    if (said === undefined) continue;
    setImmediate(() => child.stdout.resume());
    return { process: child, said };
  }
  if (!child.stderr.closed) await once(child.stderr, 'close');
  throw new Error(`${command} ended before it was ready: ${Buffer.concat(errors).toString()}`);
}

/** Starts the server of `apps/multiplayer` on a free port of loopback. It says its URL. */
export function startGameServer(env: object = {}): Promise<Started> {
  const command = [process.execPath, '--import', 'tsx', '--conditions=@tileprism/source', 'src/server/main.ts'];
  return start(command, /Open (\S+)/, { PORT: '0', HOST: '', REDIS_URL: '', PUBLIC_ADDRESS: '', ...env });
}
