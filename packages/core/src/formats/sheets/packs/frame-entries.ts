/**
 * The entries of the top-level `frames` object in valid JSON, as they are written, with each value as JSON text. A
 * parsed object lists `"100"` before `"099"`, and keeps one of each repeated key, but tags count the frames of the file.
 */
export function frameEntriesOf(json: string): [key: string, value: string][] {
  let entries: [string, string][] = [];
  let depth = 0;
  let inString = false;
  let inFrames = false;
  // The last string met, with its quotes.
  let start = 0;
  let end = 0;
  let open: { key: string; valueStart: number } | undefined;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (inString) {
      if (character === '\\') at++;
      else if (character === '"') [inString, end] = [false, at + 1];
      continue;
    }
    if (open && depth === 2 && (character === ',' || character === '}')) {
      entries.push([open.key, json.slice(open.valueStart, at)]);
      open = undefined;
    }
    if (character === '"') [inString, start] = [true, at];
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
    else if (character === ':' && (depth === 1 || (depth === 2 && inFrames))) {
      const key = String(JSON.parse(json.slice(start, end)));
      if (depth === 2) open = { key, valueStart: at + 1 };
      else if ((inFrames = key === 'frames')) entries = [];
    }
  }
  return entries;
}
