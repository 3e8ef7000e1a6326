export const SCREEN = { width: 1280, height: 720 };
/** The side of a frame, and of an actor's box. */
export const SIZE = 16;
export const FRAMES = 4;
export const FPS = 8;
/** The rows of the sheet. */
export const FACINGS = ['right', 'down', 'left', 'up'] as const;

/** An actor that walks to and fro, a pixel in each frame of a sixtieth of a second. */
export interface Walker {
  x: number;
  y: number;
  /** An index into `FACINGS`. */
  facing: number;
  /** How many seconds its clip has played at the start. */
  readonly phase: number;
}

export interface Contender {
  /** Passes one step of the walkers on to the library. It is not timed: a game's own movement is not the renderer's. */
  move(): void;
  /** Animates, sorts and draws. */
  draw(seconds: number): void;
}

export function createWalkers(count: number): Walker[] {
  let state = 1;
  const below = (limit: number): number => (state = (state * 48_271) % 2_147_483_647) % limit;
  return Array.from({ length: count }, () => ({
    x: below(SCREEN.width - SIZE),
    y: below(SCREEN.height - SIZE),
    facing: below(4),
    // Between two ticks, so that rounding never chooses a frame.
    phase: (below(30) + 0.25) / 60,
  }));
}

export function walk(walker: Walker): void {
  const x = walker.x + [1, 0, -1, 0][walker.facing]!;
  const y = walker.y + [0, 1, 0, -1][walker.facing]!;
  if (x < 0 || y < 0 || x > SCREEN.width - SIZE || y > SCREEN.height - SIZE) {
    walker.facing ^= 2;
  } else {
    walker.x = x;
    walker.y = y;
  }
}

export function frameAt({ phase }: Walker, seconds: number): number {
  return Math.floor((seconds + phase) * FPS) % FRAMES;
}

/** Each frame is a cross in a colour of its own. */
export function paintSheet(): OffscreenCanvas {
  const canvas = new OffscreenCanvas(FRAMES * SIZE, FACINGS.length * SIZE);
  const context = canvas.getContext('2d')!;
  for (let row = 0; row < FACINGS.length; row++) {
    for (let column = 0; column < FRAMES; column++) {
      context.fillStyle = `rgb(${60 + 60 * column} ${60 + 60 * row} 200)`;
      context.fillRect(column * SIZE + 4, row * SIZE, SIZE - 8, SIZE);
      context.fillRect(column * SIZE, row * SIZE + 4, SIZE, SIZE - 8);
    }
  }
  return canvas;
}
