/**
 * The keys of the top-level `frames` object in valid JSON, as they are written. A parsed object cannot tell: it lists
 * `"100"` before `"099"`, and keeps one of each repeated key. Tags count frames in the order of the file.
 */
export function frameKeysOf(json: string): string[] {
  let keys: string[] = [];
  let depth = 0;
  let inString = false;
  let inFrames = false;
  // The last string met, with its quotes.
  let start = 0;
  let end = 0;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (inString) {
      if (character === '\\') at++;
      else if (character === '"') [inString, end] = [false, at + 1];
    } else if (character === '"') [inString, start] = [true, at];
    else if (character === '{') depth++;
    else if (character === '}') depth--;
    else if (character === ':' && (depth === 1 || (depth === 2 && inFrames))) {
      const key = String(JSON.parse(json.slice(start, end)));
      if (depth === 2) keys.push(key);
      else if ((inFrames = key === 'frames')) keys = [];
    }
  }
  return keys;
}
