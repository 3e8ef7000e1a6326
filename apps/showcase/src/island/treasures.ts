import { sliceSheet } from '@tileprism/core';
import treasuresImage from '../../assets/treasures.png';

const COLUMNS = 6;
const ROWS = ['shard 0', 'shard 1', 'shard 2', 'shard 3', 'shard 4', 'shard 5', 'broken', 'whole', 'marker'];

/** Each row of the picture is a clip. */
export const TREASURES = sliceSheet({
  image: treasuresImage,
  frameWidth: 32,
  frameHeight: 48,
  columns: COLUMNS,
  clips: Object.fromEntries(
    ROWS.map((name, row) => [name, { frames: Array.from({ length: COLUMNS }, (_, frame) => row * COLUMNS + frame) }]),
  ),
});
