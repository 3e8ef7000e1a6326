/*
 * The globals that pages, workers and Node all have, typed here so that core needs neither the DOM's declarations nor
 * Node's.
 */

/** The part of `URL` that the loaders use. */
export interface UrlLike {
  readonly href: string;
}

/** The part of `AbortSignal` that the loaders use. */
export interface AbortSignalLike {
  readonly reason: unknown;
  throwIfAborted(): void;
  addEventListener(type: 'abort', listener: () => void): void;
  removeEventListener(type: 'abort', listener: () => void): void;
}

declare const URL: new (url: string, base?: string) => UrlLike;
declare const TextDecoder: new (label: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** Throws if the result is not a URL. */
export function resolveUrl(url: string, base?: string): string {
  return new URL(url, base).href;
}

/** Drops a byte-order mark, and throws if the bytes are not UTF-8. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
}

export function encodeText(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}
