import type { AbortSignalLike } from '../input/globals.js';
import { checkLimit } from '../input/limits.js';
import { Place } from '../input/place.js';

interface BodyReader {
  read(): Promise<{ done: true } | { done: false; value: Uint8Array }>;
  cancel(): Promise<void>;
}

interface Response {
  readonly ok: boolean;
  readonly status: number;
  readonly headers: { get(name: string): string | null };
  readonly body: { getReader(): BodyReader } | null;
}

declare function fetch(url: string, options: { signal?: AbortSignalLike }): Promise<Response>;

/** Fetches a file piece by piece, so that one over the size limit is dropped before it has all arrived. */
export async function download(url: string, signal?: AbortSignalLike): Promise<Uint8Array> {
  const place = new Place(url);
  const response = await fetch(url, { signal });
  const reader = response.body?.getReader();
  const pieces: Uint8Array[] = [];
  let length = 0;
  try {
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    checkLimit('fileBytes', Number(response.headers.get('content-length')), place);
    for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) {
      checkLimit('fileBytes', (length += piece.value.length), place);
      pieces.push(piece.value);
    }
  } finally {
    await reader?.cancel();
  }

  const bytes = new Uint8Array(length);
  let start = 0;
  for (const piece of pieces) {
    bytes.set(piece, start);
    start += piece.length;
  }
  return bytes;
}
