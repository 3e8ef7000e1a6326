/**
 * What `list.slice(start, end)` gives, made in constant time. The items are copied only when something other than the
 * length or one item is asked for. Those items of `list` must not change.
 */
export function lazySlice<Item>(list: readonly Item[], start: number, end: number): readonly Item[] {
  const filled = (copy: Item[]): Item[] => {
    while (copy.length < end - start) copy.push(list[start + copy.length]!);
    return copy;
  };
  return new Proxy<Item[]>([], {
    get(copy, key): unknown {
      if (key === 'length') return end - start;
      if (key === 'at') return Array.prototype.at;
      const index = typeof key === 'string' ? Number.parseInt(key, 10) : NaN;
      return index >= 0 && index < end - start ? list[start + index] : Reflect.get(filled(copy), key);
    },
    has: (copy, key) => Reflect.has(filled(copy), key),
    ownKeys: (copy) => Reflect.ownKeys(filled(copy)),
    getOwnPropertyDescriptor: (copy, key) => Reflect.getOwnPropertyDescriptor(filled(copy), key),
  });
}
