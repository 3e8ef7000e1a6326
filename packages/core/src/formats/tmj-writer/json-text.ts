import { checkLimit } from '../input/limits.js';
import type { Place } from '../input/place.js';

const INDENT = ' ';

/** A list of numbers that is printed a row to a line. The rows are made only as they are printed. */
export class NumberRows {
  readonly rows: Iterable<Uint32Array>;

  constructor(rows: Iterable<Uint32Array>) {
    this.rows = rows;
  }
}

/**
 * JSON that a person can read and compare: `JSON.stringify` has either one line or a line for every cell. It stops as
 * soon as the text is more than the loader would take.
 */
export function jsonText(root: object, place: Place): string {
  const parts: string[] = [];
  let length = 0;
  let nodes = 0;

  function emit(text: string): void {
    checkLimit('fileBytes', (length += text.length), place);
    parts.push(text);
  }

  function printLines<Line>(
    brackets: string,
    lines: Iterable<Line>,
    indent: string,
    printLine: (line: Line) => void,
  ): void {
    let separator = '';
    emit(brackets[0]!);
    for (const line of lines) {
      emit(`${separator}\n${indent}${INDENT}`);
      printLine(line);
      separator = ',';
    }
    emit(`\n${indent}${brackets[1]}`);
  }

  function print(value: unknown, indent: string): void {
    if (!isNode(value)) return emit(JSON.stringify(value));
    checkLimit('nodes', ++nodes, place);
    if (value instanceof NumberRows) return printLines('[]', value.rows, indent, (row) => emit(row.join(',')));
    if (!Object.values(value).some(isNode)) return emit(JSON.stringify(value));
    if (Array.isArray(value)) return printLines('[]', value, indent, (item) => print(item, indent + INDENT));
    const fields = Object.entries(value).filter(([, field]) => field !== undefined);
    printLines('{}', fields, indent, ([name, field]) => {
      emit(`${JSON.stringify(name)}: `);
      print(field, indent + INDENT);
    });
  }

  print(root, '');
  emit('\n');
  return parts.join('');
}

function isNode(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
