import type { Colour } from '../../map/properties.js';

/* XML has only text, and so had custom properties before editors gave them types. */

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** A finite number, given as one or as text. */
export function toNumber(value: unknown): number | undefined {
  const number = typeof value === 'string' && DECIMAL.test(value.trim()) ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

/** As `toNumber`, but also an infinity or NaN, in the spellings of Tiled and of scripts: `inf`, `-Infinity`, `nan`. */
export function toFloat(value: unknown): number | undefined {
  if (typeof value !== 'string') return typeof value === 'number' ? value : undefined;
  const text = value.trim().toLowerCase();
  if (/^[+-]?inf(?:inity)?$/.test(text)) return text.startsWith('-') ? -Infinity : Infinity;
  return DECIMAL.test(text) || /^[+-]?nan$/.test(text) ? Number(text) : undefined;
}

/** True or false, given as such, as 1 or 0, or as the text of either. */
export function toBoolean(value: unknown): boolean | undefined {
  if (typeof value === 'boolean') return value;
  const text = typeof value === 'string' || typeof value === 'number' ? String(value).trim().toLowerCase() : '';
  if (text === 'true' || text === '1') return true;
  return text === 'false' || text === '0' ? false : undefined;
}

/** `#AARRGGBB` or `#RRGGBB`, with or without the `#`, or `#RGB`. */
export function toColour(value: unknown): Colour | undefined {
  if (typeof value !== 'string') return undefined;
  const match = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(value.trim().replace(/^#(.)(.)(.)$/, '$1$1$2$2$3$3'));
  if (!match) return undefined;
  return { rgb: Number.parseInt(match[2]!, 16), alpha: Number.parseInt(match[1] ?? 'ff', 16) / 255 };
}
