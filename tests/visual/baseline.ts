import { strFromU8 } from 'fflate';
import { expect } from 'vitest';
import { commands } from 'vitest/browser';
import type { EncodedPicture, Picture, Verdict } from '../support/picture.js';

export type { Picture, Verdict };

declare module 'vitest/browser' {
  interface BrowserCommands {
    compareBaseline(name: string, picture: EncodedPicture): Promise<Verdict>;
    checkBaseline(name: string, picture: EncodedPicture): Promise<Verdict>;
  }
}

/**
 * Fails unless the picture matches `cases/<name>/expected.png`, keeping the actual and diff pictures in
 * `failures/<name>`. Under `pnpm visual:accept` it replaces the baseline instead.
 */
export async function expectBaseline(name: string, picture: Picture): Promise<void> {
  const { matches, message } = await commands.checkBaseline(name, encode(picture));
  expect.assert(matches, message);
}

/** The verdict that `expectBaseline` would reach. Never accepts or writes anything. */
export function compareWithBaseline(name: string, picture: Picture): Promise<Verdict> {
  return commands.compareBaseline(name, encode(picture));
}

function encode({ width, height, data }: Picture): EncodedPicture {
  return { width, height, base64: btoa(strFromU8(new Uint8Array(data), true)) };
}
