// A module of its own, so that only a game that streams a map downloads the code for it.
export { streamMap } from '@tileprism/core';
