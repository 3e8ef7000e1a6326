/*
 * A saved map keeps its heights in one text property, which Tiled carries along. docs/terrain.md defines the format.
 * Saved maps hold it, so version 1 must never change.
 */

export const HEIGHTS_PROPERTY = 'tileprism.elevation';
export const HEIGHTS_VERSION = '1';
/** The most cells along a side of one stored patch. */
export const PATCH_SIZE = 128;
export const HEIGHT_BYTES = 4;
