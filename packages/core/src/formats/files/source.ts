import { locate } from '#host';
import { refuse } from '../../checks/arguments.js';
import { TileprismError } from '../../checks/error.js';
import type { OptionCheck } from '../../checks/option-check.js';
import type { Read } from '../../map/image.js';
import type { AbortSignalLike, UrlLike } from '../input/globals.js';
import { quote } from '../input/place.js';

const CALLBACKS = ['read', 'list', 'traits', 'onProgress'] as const;

type SharedOptions = Partial<Record<(typeof CALLBACKS)[number], unknown>> & { readonly signal?: AbortSignalLike };

/** Returns a loader's options, or refuses a callback or a signal that would otherwise fail in the middle of a load. */
export function checkOptions<Options extends SharedOptions>(options: Options, checkNames: OptionCheck): Options {
  const { signal } = checkNames('The options', options);
  for (const name of CALLBACKS) {
    const callback = options[name] ?? undefined;
    if (callback !== undefined && typeof callback !== 'function') refuse(name, 'a function', callback);
  }
  if (signal && typeof signal.throwIfAborted !== 'function') {
    refuse('signal', 'an AbortSignal, such as `controller.signal`', signal);
  }
  return options;
}

/** Where the file that a caller names is. A caller's `read` gets the source as it was given. */
export function urlOf(source: string | UrlLike, read?: Read, what = 'a map'): string {
  const text: unknown = typeof source === 'object' && source !== null ? source.href : source;
  const refusal = `The source of ${what} must be a URL or a path, not ${quote(text ?? source)}.`;
  if (typeof text !== 'string' || text === '') throw new TileprismError('invalid-argument', refusal);
  try {
    return read ? text : locate(text);
  } catch (cause) {
    throw new TileprismError('invalid-argument', refusal, { cause });
  }
}

/** A caller's `read` knows nothing of the signal, so an abort must not wait for it. */
export function untilAborted<Result>(work: Promise<Result>, signal?: AbortSignalLike): Promise<Result> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
    signal.throwIfAborted();
  });
}
