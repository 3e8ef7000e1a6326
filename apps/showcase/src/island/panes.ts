/** The `0xRRGGBB` colours of the Island's window panes. Nothing else in its art has them, so they alone glow at night. */
export const PANES = { dark: 0x309ac8, light: 0x9ae4e0, glint: 0xfcf8ee } as const;
