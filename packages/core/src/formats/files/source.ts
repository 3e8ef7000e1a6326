import { refuse } from '../../checks/arguments.js';
import type { OptionCheck } from '../../checks/option-check.js';
import type { AbortSignalLike } from '../input/globals.js';

const CALLBACKS = ['read', 'list', 'traits', 'onProgress'] as const;

type SharedOptions = Partial<Record<(typeof CALLBACKS)[number], unknown>> & { readonly signal?: AbortSignalLike };

/** Returns a loader's options, or refuses a callback or a signal that would otherwise fail in the middle of a load. */
export function checkOptions<Options extends SharedOptions>(options: Options, checkNames: OptionCheck): Options {
  const { signal } = checkNames('The options', options);
  for (const name of CALLBACKS) {
    const callback = options[name] ?? undefined;
    if (callback !== undefined && typeof callback !== 'function') refuse(name, 'a function', callback);
  }
  checkSignal(signal);
  return options;
}

export function checkSignal(signal: AbortSignalLike | undefined): AbortSignalLike | undefined {
  if (signal && typeof signal.throwIfAborted !== 'function') {
    refuse('signal', 'an AbortSignal, such as `controller.signal`', signal);
  }
  return signal;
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
