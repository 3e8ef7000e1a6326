/**
 * What `list.slice(start, end)` gives, made in constant time. The items are copied only when something other than the
 * length or one item is asked for. Those items of `list` must not change.
 */
export function lazySlice<Item>(list: readonly Item[], start: number, end: number): readonly Item[] {
  return new Proxy<Item[]>([], new SliceHandler(list, start, end - start));
}

class SliceHandler<Item> implements ProxyHandler<Item[]> {
  readonly #list: readonly Item[];
  readonly #start: number;
  readonly #length: number;

  constructor(list: readonly Item[], start: number, length: number) {
    this.#list = list;
    this.#start = start;
    this.#length = length;
  }

  get(copy: Item[], key: string | symbol): unknown {
    if (key === 'length') return this.#length;
    if (key === 'at') return Array.prototype.at;
    const index = typeof key === 'string' ? Number.parseInt(key, 10) : NaN;
    return index >= 0 && index < this.#length ? this.#list[this.#start + index] : Reflect.get(this.#fill(copy), key);
  }

  has(copy: Item[], key: string | symbol): boolean {
    return Reflect.has(this.#fill(copy), key);
  }

  ownKeys(copy: Item[]): (string | symbol)[] {
    return Reflect.ownKeys(this.#fill(copy));
  }

  getOwnPropertyDescriptor(copy: Item[], key: string | symbol): PropertyDescriptor | undefined {
    return Reflect.getOwnPropertyDescriptor(this.#fill(copy), key);
  }

  #fill(copy: Item[]): Item[] {
    while (copy.length < this.#length) copy.push(this.#list[this.#start + copy.length]!);
    return copy;
  }
}
