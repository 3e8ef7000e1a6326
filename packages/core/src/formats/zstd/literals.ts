import { BitReader, ByteReader, ensure, highestBit } from './readers.js';
import { StateTable } from './state-table.js';

const [RAW, REPEATED, WITH_CODE] = [0, 1, 2];
const MOST_LITERALS = 128 * 1024;
const LONGEST_CODE = 11;
const MOST_WEIGHTS = 255;

/** A Huffman code, looked up by the next `width` bits of a stream. */
interface Code {
  readonly width: number;
  readonly symbols: Uint8Array;
  readonly lengths: Uint8Array;
}

/** Reads the literals of a frame's blocks (RFC 8878, section 3.1.1.3.1). A block may reuse the code of an earlier one. */
export class LiteralReader {
  #code?: Code;

  read(block: ByteReader): Uint8Array {
    const header = block.number(1);
    const [type, format] = [header & 3, (header >> 2) & 3];
    const sizesWith = (moreBytes: number): number => (header >> 4) + 16 * block.number(moreBytes);
    if (type === RAW || type === REPEATED) {
      const count = format & 1 ? sizesWith(format === 1 ? 1 : 2) : header >> 3;
      return type === RAW ? block.take(count) : roomFor(count).fill(block.number(1));
    }

    // Two sizes, of 10, 14 or 18 bits each.
    const moreBytes = Math.max(format, 1) + 1;
    const [sizes, span] = [sizesWith(moreBytes), 2 ** (moreBytes * 4 + 2)];
    const literals = roomFor(sizes % span);
    const input = new ByteReader(block.take(Math.floor(sizes / span)));
    if (type === WITH_CODE) this.#code = codeOf(readWeights(input));
    ensure(this.#code, 'a block reuses a code that is not there');

    const streamSizes = format === 0 ? [] : [input.number(2), input.number(2), input.number(2)];
    const streams = [...streamSizes.map((size) => input.take(size)), input.rest];
    const share = Math.ceil(literals.length / streams.length);
    for (const [index, stream] of streams.entries()) {
      decode(new BitReader(stream), this.#code, literals.subarray(index * share, (index + 1) * share));
    }
    return literals;
  }
}

function roomFor(count: number): Uint8Array {
  ensure(count <= MOST_LITERALS, 'a block is too large');
  return new Uint8Array(count);
}

/** The weights of all symbols but the last. */
function readWeights(input: ByteReader): number[] {
  const header = input.number(1);
  if (header >= 128) {
    const count = header - 127;
    return [...input.take(Math.ceil(count / 2))].flatMap((pair) => [pair >> 4, pair & 15]).slice(0, count);
  }

  const packed = new ByteReader(input.take(header));
  const table = StateTable.read(packed, 6, LONGEST_CODE + 1);
  const bits = new BitReader(packed.rest);
  const weights: number[] = [];
  // Two states take turns until the bits run out, which damaged ones that read none would never do.
  let [state, other] = [table.first(bits), table.first(bits)];
  while (bits.left >= 0) {
    ensure(weights.push(table.symbols[state]!) < MOST_WEIGHTS, 'a code has too many symbols');
    [state, other] = [other, table.next(state, bits)];
  }
  return [...weights, table.symbols[state]!];
}

function codeOf(stated: readonly number[]): Code {
  const taken = stated.reduce((sum, weight) => sum + ((1 << weight) >> 1), 0);
  const width = highestBit(taken) + 1;
  const free = (1 << width) - taken;
  ensure(taken > 0 && width <= LONGEST_CODE && (free & (free - 1)) === 0, 'the weights of a code do not add up');

  const weights = [...stated, highestBit(free) + 1];
  const code = { width, symbols: new Uint8Array(1 << width), lengths: new Uint8Array(1 << width) };
  for (let weight = 1, at = 0; weight <= width; weight++) {
    for (let symbol = weights.indexOf(weight); symbol >= 0; symbol = weights.indexOf(weight, symbol + 1)) {
      const end = at + (1 << (weight - 1));
      code.symbols.fill(symbol, at, end);
      code.lengths.fill(width + 1 - weight, at, end);
      at = end;
    }
  }
  return code;
}

function decode(bits: BitReader, { width, symbols, lengths }: Code, out: Uint8Array): void {
  for (let at = 0; at < out.length; at++) {
    const prefix = bits.peek(width);
    out[at] = symbols[prefix]!;
    bits.left -= lengths[prefix]!;
  }
  bits.finish();
}
