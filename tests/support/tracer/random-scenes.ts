import { Random } from '../../../packages/core/src/world/random.js';
import { ACTOR_BOX, type Scene, type SceneActor, type SceneCell } from './scene.js';

export type Feature = 'elevation' | 'sheets' | 'ceilings';

const [COLUMNS, ROWS] = [7, 6];
const ACTORS = 5;

export class Chance extends Random {
  between(least: number, most: number): number {
    return least + this.next() * (most - least);
  }

  oneOf<Choice>(...choices: Choice[]): Choice {
    return choices[Math.floor(this.next() * choices.length)]!;
  }
}

export function randomScene(chance: Chance, features: readonly Feature[]): Scene {
  const [cellWidth, cellHeight] = chance.oneOf([16, 16], [16, 16], [32, 16], [16, 24]);
  const cells = Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (__, column) => randomCell(chance, features, column, row)),
  );
  const open = cells.flat().filter(({ form }) => form === 'floor');
  const actors = Array.from({ length: Math.min(ACTORS, open.length - 1) }, (): SceneActor => {
    const { column, row, elevation } = open.splice(Math.floor(chance.next() * open.length), 1)[0]!;
    const within = (side: number): number => chance.between(ACTOR_BOX / 2, side - ACTOR_BOX / 2);
    const place = { x: column * cellWidth + within(cellWidth), y: row * cellHeight + within(cellHeight) };
    return { ...place, z: elevation, hasSprite: chance.next() < 0.7 };
  });
  return { cellWidth, cellHeight, cells, actors };
}

function randomCell(chance: Chance, features: readonly Feature[], column: number, row: number): SceneCell {
  const roll = chance.next();
  const sheet = features.includes('sheets') && roll > 0.72 && chance.oneOf<'panel' | 'door'>('panel', 'panel', 'door');
  const form = roll < 0.22 ? 'block' : sheet || 'floor';
  const height = chance.oneOf(3, 6, 11, 16, 16, 27, 50);
  const ceiling = features.includes('ceilings') ? chance.oneOf(0, 0, 16, 16, 22, 40) : 0;
  return {
    column,
    row,
    form,
    height,
    elevation: features.includes('elevation') ? chance.oneOf(0, 0, 0, 0, 2, 5, 13, 20.5, -4.25, -19) : 0,
    hasSide: form === 'block' && chance.next() < 0.6,
    openness: form === 'door' ? chance.oneOf(0, 0.25, 0.5, 0.75, 1) : 0,
    ceiling,
  };
}
