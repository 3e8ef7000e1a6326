import { imageDataOf } from '../support/canvas.js';
import { differenceOf, overGrey } from '../support/difference.js';
import type { Picture } from '../support/picture.js';
import type { Finding } from './manifest.js';

/** @param allowed The share of the reference's drawn pixels that may differ. */
export function judge(subject: string, ours: Picture, reference: Picture, allowed: number): Finding {
  if (ours.width !== reference.width || ours.height !== reference.height) {
    const detail = `${ours.width} × ${ours.height} pixels, not ${reference.width} × ${reference.height}`;
    return { subject, passed: false, detail };
  }
  const { drawn, wrong } = differenceOf(ours, reference);
  const share = wrong.length / Math.max(drawn, 1);
  const detail = `${wrong.length} of ${drawn} pixels differ (${(share * 100).toFixed(3)}%, at most ${allowed * 100}%)`;
  const passed = share <= allowed;
  return { subject, passed, detail, picture: passed ? undefined : sideBySide(ours, reference, wrong) };
}

function sideBySide(ours: Picture, reference: Picture, wrong: readonly number[]): string {
  const { width, height } = ours;
  const marked = new ImageData(width, height);
  for (const pixel of wrong) marked.data.set([255, 0, 0, 255], 4 * pixel);
  const canvas = Object.assign(document.createElement('canvas'), { width: 3 * width, height });
  for (const [index, picture] of [ours, reference, marked].entries()) {
    canvas.getContext('2d')!.putImageData(imageDataOf(overGrey(picture)), index * width, 0);
  }
  return canvas.toDataURL();
}
