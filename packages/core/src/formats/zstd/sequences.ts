import type { Output } from './output.js';
import { BitReader, type ByteReader, ensure } from './readers.js';
import { StateTable } from './state-table.js';

const [PREDEFINED, ONE_SYMBOL, DESCRIBED] = [0, 1, 2];

/** One of the three numbers of a sequence. Its symbol gives a baseline, to which further bits are added. */
interface Field {
  readonly extraBits: readonly number[];
  readonly baselines: readonly number[];
  readonly mostAccuracy: number;
  readonly predefined: StateTable;
}

const times = (count: number, value: number): number[] => Array.from({ length: count }, () => value);
const from = (first: number, last: number): number[] => times(last - first + 1, first).map((value, i) => value + i);

function field(least: number, extraBits: readonly number[], mostAccuracy: number, predefined: StateTable): Field {
  const baselines = [least];
  for (const count of extraBits) baselines.push(baselines.at(-1)! + 2 ** count);
  return { extraBits, baselines, mostAccuracy, predefined };
}

const LITERAL_LENGTH = field(
  0,
  [...times(16, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, ...from(6, 16)],
  9,
  new StateTable(6, [4, 3, ...times(11, 2), 1, 1, 1, ...times(9, 2), 3, 2, ...times(5, 1), ...times(4, -1)]),
);
const OFFSET = field(1, from(0, 31), 8, new StateTable(5, [...times(6, 1), 2, 2, 2, ...times(15, 1), ...times(5, -1)]));
const MATCH_LENGTH = field(
  3,
  [...times(32, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, ...from(7, 16)],
  9,
  new StateTable(6, [1, 4, 3, ...times(6, 2), ...times(37, 1), ...times(7, -1)]),
);

/**
 * Plays the sequences of a frame's blocks (RFC 8878, section 3.1.1.3.2). Each takes some literals, and then repeats
 * earlier bytes. Tables and recent distances carry over from one block to the next.
 */
export class SequenceReader {
  readonly #tables = new Map<Field, StateTable>();
  readonly #recent = [1, 4, 8];

  play(block: ByteReader, literals: Uint8Array, output: Output): void {
    const count = readCount(block);
    if (count === 0) return output.append(literals);
    const modes = block.number(1);
    const literalTable = this.#tableOf(LITERAL_LENGTH, modes >> 6, block);
    const offsetTable = this.#tableOf(OFFSET, (modes >> 4) & 3, block);
    const matchTable = this.#tableOf(MATCH_LENGTH, (modes >> 2) & 3, block);

    const bits = new BitReader(block.rest);
    const valueOf = ({ baselines, extraBits }: Field, symbol: number): number =>
      baselines[symbol]! + bits.read(extraBits[symbol]!);
    let literalState = literalTable.first(bits);
    let offsetState = offsetTable.first(bits);
    let matchState = matchTable.first(bits);
    let taken = 0;
    for (let left = count; left > 0; left--) {
      const offset = valueOf(OFFSET, offsetTable.symbols[offsetState]!);
      const matchLength = valueOf(MATCH_LENGTH, matchTable.symbols[matchState]!);
      const literalLength = valueOf(LITERAL_LENGTH, literalTable.symbols[literalState]!);
      ensure(taken + literalLength <= literals.length, 'a block has too few literals');
      output.append(literals, taken, literalLength);
      output.repeat(this.#distanceOf(offset, literalLength), matchLength);
      taken += literalLength;
      if (left === 1) break;
      literalState = literalTable.next(literalState, bits);
      matchState = matchTable.next(matchState, bits);
      offsetState = offsetTable.next(offsetState, bits);
    }
    bits.finish();
    output.append(literals, taken);
  }

  #tableOf(kind: Field, mode: number, block: ByteReader): StateTable {
    let table = this.#tables.get(kind);
    if (mode === PREDEFINED) table = kind.predefined;
    if (mode === DESCRIBED) table = StateTable.read(block, kind.mostAccuracy, kind.extraBits.length);
    if (mode === ONE_SYMBOL) {
      const symbol = block.number(1);
      ensure(symbol < kind.extraBits.length, 'a table has too many symbols');
      table = new StateTable(0, [...times(symbol, 0), 1]);
    }
    ensure(table, 'a block reuses a table that is not there');
    this.#tables.set(kind, table);
    return table;
  }

  /** The offsets 1 to 3 choose among the recent distances. Without literals they skip the latest. */
  #distanceOf(offset: number, literalLength: number): number {
    const recent = this.#recent;
    const rank = offset - (literalLength === 0 ? 0 : 1);
    const distance = offset > 3 ? offset - 3 : rank === 3 ? recent[0]! - 1 : recent[rank]!;
    if (rank > 1) recent[2] = recent[1]!;
    if (rank > 0) recent[1] = recent[0]!;
    return (recent[0] = distance);
  }
}

function readCount(block: ByteReader): number {
  const first = block.number(1);
  if (first === 255) return block.number(2) + 0x7f00;
  return first < 128 ? first : (first - 128) * 256 + block.number(1);
}
