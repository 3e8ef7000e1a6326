import { DataTexture } from '../../gpu/data-texture.js';

const SIDE = 128;
/** How many waves are summed, and the least and the most times that one goes into the texture. */
const [WAVES, LONGEST, SHORTEST] = [28, 2, 9];
const GOLDEN_ANGLE = 2.399_963;

let texels: Uint8Array | undefined;

/**
 * A patch of open water that repeats. Red is its height, green and blue are its slope east and south.
 * A half is level.
 */
export function createWaveTexture(): DataTexture {
  const style = { magFilter: 'linear', minFilter: 'linear', addressMode: 'repeat' } as const;
  return new DataTexture((texels ??= sumWaves()), SIDE, SIDE, { ...style, format: 'rgba8unorm' });
}

function sumWaves(): Uint8Array {
  const sines = Float32Array.from({ length: SIDE }, (_, step) => Math.sin((2 * Math.PI * step) / SIDE));
  const sums = new Float32Array(4 * SIDE * SIDE);
  for (let wave = 0; wave < WAVES; wave++) {
    const frequency = LONGEST + ((SHORTEST - LONGEST) * wave) / WAVES;
    const [east, south] = [Math.cos(wave * GOLDEN_ANGLE), Math.sin(wave * GOLDEN_ANGLE)];
    // Whole numbers of waves each way make the sum repeat.
    const [across, down] = [Math.round(frequency * east), Math.round(frequency * south)];
    const amplitude = 0.095 / Math.sqrt(frequency);
    for (let at = 0; at < SIDE * SIDE; at++) {
      const phase = across * (at % SIDE) + down * Math.floor(at / SIDE) + 37 * wave * wave;
      const slope = amplitude * sines[(phase + SIDE / 4) & (SIDE - 1)]!;
      sums[4 * at]! += amplitude * sines[phase & (SIDE - 1)]!;
      sums[4 * at + 1]! += slope * east;
      sums[4 * at + 2]! += slope * south;
    }
  }
  return new Uint8Array(Uint8ClampedArray.from(sums, (sum) => 255 * (0.5 + sum)).buffer);
}
