/** Rows of RGBA bytes from the top, as `ImageData` and Pixi's `extract.pixels` hold them. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** A picture on its way from the page to Node, which only JSON can travel. */
export interface EncodedPicture {
  width: number;
  height: number;
  base64: string;
}

/** How a picture compares with its baseline. */
export interface Verdict {
  matches: boolean;
  outcome: 'same' | 'different' | 'wrong-size' | 'missing';
  /** Every pixel counts as different when the baseline is missing or of another size. */
  differentPixels: number;
  message: string;
}
