/** The one of `names` that `key` most likely misspells, or `undefined` if it resembles none. */
export function nearestName(key: string, names: readonly string[]): string | undefined {
  const typed = plain(key);
  return (
    names.find((name) => typed === plain(name)) ??
    names.find((name) => typed === `${plain(name)}s` || `${typed}s` === plain(name)) ??
    names.find((name) => isTypo(typed, plain(name), 1)) ??
    names.find((name) => name.length >= 9 && isTypo(typed, plain(name), 2))
  );
}

/** `name` with "color", "behavior" and "center" in place of the British words. */
export function americanSpelling(name: string): string {
  return name.replace('our', 'or').replace('centre', 'center');
}

function plain(name: string): string {
  return americanSpelling(name.toLowerCase().replaceAll(/[-_. ]/g, ''));
}

/** The shorter a name, the likelier that a change to it makes another word, so the fewer kinds of change count. */
function isTypo(typed: string, name: string, edits: number): boolean {
  if (name.length >= 3 && isSwap(typed, name)) return true;
  // "fps" and "fs".
  if (name.length <= 3) return false;
  // "mask" and "mark".
  if (name.length === 4 && typed.length === 4) return false;
  // "height" and "weight", "layer" and "player".
  if (name.length <= 6 && typed[0] !== name[0]) return false;
  return isWithinEdits(typed, name, edits);
}

function isSwap(typed: string, name: string): boolean {
  const at = firstDifference(typed, name);
  return swapFirstTwo(typed.slice(at)) === name.slice(at);
}

/** An edit adds, drops or replaces a letter, or swaps two neighbours. */
function isWithinEdits(typed: string, name: string, edits: number): boolean {
  if (typed === name) return true;
  if (edits === 0) return false;
  const at = firstDifference(typed, name);
  const [typedRest, nameRest] = [typed.slice(at), name.slice(at)];
  return (
    isWithinEdits(typedRest.slice(1), nameRest, edits - 1) ||
    isWithinEdits(typedRest, nameRest.slice(1), edits - 1) ||
    isWithinEdits(typedRest.slice(1), nameRest.slice(1), edits - 1) ||
    isWithinEdits(swapFirstTwo(typedRest), nameRest, edits - 1)
  );
}

function firstDifference(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return index;
}

function swapFirstTwo(text: string): string {
  return text.charAt(1) + text.charAt(0) + text.slice(2);
}
