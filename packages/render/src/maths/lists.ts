/** `known` if it holds the same items as `found`, and otherwise `found`. A reader can then tell a change by identity. */
export function sameOr<Item>(known: readonly Item[], found: readonly Item[]): readonly Item[] {
  return found.length === known.length && found.every((item, index) => item === known[index]) ? known : found;
}
