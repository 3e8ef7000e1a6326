import type { Picture } from './picture.js';

const MID_GREY = 128;
const TOLERANCE = 3;

export interface Difference {
  /** The pixels of the reference that are not wholly transparent. */
  readonly drawn: number;
  /** The indices of those pixels, drawn or not, at which a channel is off by more than the tolerance. */
  readonly wrong: readonly number[];
}

/** The picture, whose colours are not premultiplied, laid over mid-grey. */
export function overGrey({ width, height, data }: Picture): Picture {
  const laid = new Uint8ClampedArray(data.length).fill(255);
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3]! / 255;
    for (let channel = at; channel < at + 3; channel++) laid[channel] = data[channel]! * alpha + MID_GREY * (1 - alpha);
  }
  return { width, height, data: laid };
}

/** Compares two pictures of one size, each laid over mid-grey. */
export function differenceOf(ours: Picture, reference: Picture): Difference {
  const [a, b] = [overGrey(ours).data, overGrey(reference).data];
  const isOff = (at: number): boolean => Math.abs(a[at]! - b[at]!) > TOLERANCE;
  const wrong: number[] = [];
  let drawn = 0;
  for (let at = 0; at < b.length; at += 4) {
    if (reference.data[at + 3]! > 0) drawn++;
    if (isOff(at) || isOff(at + 1) || isOff(at + 2)) wrong.push(at / 4);
  }
  return { drawn, wrong };
}
