type KeyPress = Pick<KeyboardEvent, 'code' | 'key'>;

/** Where the commonest layouts differ from QWERTY. One key then tells of the rest, in browsers that name no layout. */
const FAMILIAR_LAYOUTS: readonly Readonly<Record<string, string>>[] = [
  {},
  // AZERTY
  { KeyQ: 'A', KeyW: 'Z', KeyA: 'Q', KeyZ: 'W', KeyM: ',' },
  // QWERTZ
  { KeyY: 'Z', KeyZ: 'Y' },
];

/** A letter or vowel sign of another script, or a key that an input method has taken. */
const NOT_LATIN = /^(?:(?!\p{Script=Latin})[\p{L}\p{M}]+|Process|Unidentified)$/u;

/** Whether a key's `code` is that of one of the 26 places that hold a letter in QWERTY. */
export function isLetterPlace(code: string): boolean {
  return /^Key[A-Z]$/.test(code);
}

/** What is printed on a key, as a capital. Keyboards for other scripts also bear the letters of QWERTY. */
export function capOfKey({ code, key }: KeyPress): string {
  return NOT_LATIN.test(key) && isLetterPlace(code) ? code.slice(-1) : key.toUpperCase();
}

/** The digit that is printed on a key, even if typing it takes Shift, as in AZERTY. */
export function digitOfKey({ code, key }: KeyPress): string | undefined {
  return /^\d$/.test(key) ? key : /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
}

/** What is known of the letters on the visitor's keys. Until more is, it is QWERTY. */
export class KeyboardLayout {
  readonly #caps = new Map<string, string>();

  /** Notes what a key types without modifiers, and says whether that is news. */
  learn(press: KeyPress): boolean {
    const [known, cap] = [this.#caps.get(press.code), capOfKey(press)];
    if (!isLetterPlace(press.code) || cap.length > 1 || cap === known) return false;
    // The visitor has switched to another layout.
    if (known !== undefined) this.#caps.clear();
    this.#caps.set(press.code, cap);
    return true;
  }

  /** What is printed on the key at a place, such as `KeyW`. */
  capAt(code: string): string {
    const likeliest = FAMILIAR_LAYOUTS.find((layout) =>
      [...this.#caps].every(([place, cap]) => cap === (layout[place] ?? place.slice(-1))),
    );
    return this.#caps.get(code) ?? likeliest?.[code] ?? code.slice(-1);
  }
}
