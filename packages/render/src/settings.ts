import { TileprismError } from '@tileprism/core';

/** Returns `value`, or refuses it by `name` unless it is a finite number strictly between the two bounds. */
export function numberBetween(name: string, value: number, above = -Infinity, below = Infinity): number {
  if (Number.isFinite(value) && value > above && value < below) return value;
  const bounds = [above > -Infinity && ` above ${above}`, below < Infinity && ` below ${below}`].filter(Boolean);
  throw new TileprismError('invalid-argument', `${name} must be a finite number${bounds.join(' and')}, not ${value}.`);
}

export function checkColour(name: string, value: number): void {
  if (Number.isInteger(value) && value >= 0 && value <= 0xffffff) return;
  throw new TileprismError('invalid-argument', `${name} must be a number such as 0x87ceeb, not ${value}.`);
}
