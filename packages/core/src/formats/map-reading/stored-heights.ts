/*
 * A saved map keeps its heights in one text property, which Tiled carries along. Saved maps hold it, so version 1 of
 * the format must never change:
 *
 * 1. The text is words with white space between them. The first is the version, `1`.
 * 2. Each other word is a patch of at most 128 × 128 cells: `column,row,columns,rows,data`. Later patches win.
 * 3. A patch has a 32-bit float for each cell, row by row. NaN leaves a cell as it is.
 * 4. From the bits of each, as an integer, those of the one before are subtracted, modulo 2³².
 * 5. `data` is the lowest byte of every difference, then the second of each, the third and the highest, under zlib and
 *    Base64.
 *
 * Damaged data is refused as `invalid-file`, another version as `unsupported`, and more than 8192 × 8192 heights as
 * `limit-exceeded`.
 */

export const HEIGHTS_PROPERTY = 'tileprism.elevation';
export const HEIGHTS_VERSION = '1';
/** The most cells along a side of one stored patch. */
export const PATCH_SIZE = 128;
export const HEIGHT_BYTES = 4;
