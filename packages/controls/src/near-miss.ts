import { requireRecord } from './refuse.js';

/**
 * Refuses `options` unless they are an object with no key that misspells one of `names`. Other keys pass. This is a
 * short form of core's check, on which this package does not depend.
 */
export function checkNames<Options>(
  subject: string,
  options: Options,
  names: Readonly<Record<keyof NoInfer<Options>, unknown>>,
  wanted?: string,
): void {
  requireRecord(subject, options, wanted);
  for (const key in options) {
    const meant = Object.hasOwn(names, key) ? undefined : Object.keys(names).find((name) => isNearMiss(key, name));
    if (meant) throw new TypeError(`Controls: ${subject} cannot have "${key}". Write "${meant}".`);
  }
}

/** Whether `key` is `name` but for case, separators and one letter added, dropped, replaced or swapped. */
function isNearMiss(key: string, name: string): boolean {
  // A game's own actions, such as "jump2" and "leftB".
  if (key.startsWith(name) && /^_?[A-Z\d]/.test(key.slice(name.length))) return false;
  const [typed, meant] = [key.toLowerCase().replaceAll(/[-_. ]/g, ''), name.toLowerCase()];
  if (typed === meant) return true;
  const at = Array.from(`${meant} `).findIndex((letter, index) => letter !== typed[index]);
  const [head, rest] = [typed.slice(0, at), typed.slice(at)];
  if (head + rest.charAt(1) + rest.charAt(0) + rest.slice(2) === meant) return true;
  // Other words: "use" beside "up", "light" beside "right", "lift" beside "left".
  if (meant.length < 4 || at === 0 || (meant.length === 4 && typed.length === 4)) return false;
  const letter = meant.charAt(at);
  return [rest.slice(1), letter + rest, letter + rest.slice(1)].includes(meant.slice(at));
}
