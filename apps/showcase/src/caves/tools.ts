import type { Input } from '@tileprism/controls';
import type { Cell } from '@tileprism/core';
import { cellsAimedAt, isInReach } from './aim.js';
import type { Game } from './game.js';
import { Pointer } from './pointer.js';

export type Tool = 'dig' | 'build';

/** Seconds between two strokes while a button is held. */
const PAUSE = 0.2;

/** Digs and builds as the keys, the mouse and the fingers ask. */
export class Tools {
  readonly pointer = new Pointer();
  /** What a click would work on, or what was last worked on. */
  target: { cell: Cell; isPossible: boolean } | undefined;
  readonly #game: Game;
  readonly #onRefusal: (reason: string) => void;
  /** A drag goes on as it began, or it would fill each hole that it had just dug. */
  #dragged: Tool = 'dig';
  #readyAt = 0;

  constructor(game: Game, onRefusal: (reason: string) => void) {
    this.#game = game;
    this.#onRefusal = onRefusal;
  }

  update({ actions, y }: Input<Tool>): void {
    const { miner, quarry, world } = this.#game;
    const { grid } = world.map;
    const tool = actions.dig.held ? 'dig' : actions.build.held ? 'build' : undefined;
    const pointed = this.pointer.read();
    if (tool) {
      this.pointer.forget();
      const cells = cellsAimedAt(miner, grid, y);
      const cell = cells.find((each) => this.#isPossible(tool, each));
      const inTheWay = cells.find((each) => quarry.isFilled(each) === (tool === 'dig'));
      if (cell) this.#use(tool, cell, actions[tool].pressed);
      else if (inTheWay && actions[tool].pressed) this.#explain(tool);
    } else if (pointed) {
      const { cell, pressed, held } = pointed;
      if (pressed || !held) this.#dragged = quarry.isFilled(cell) ? 'dig' : 'build';
      const isNear = isInReach(miner, grid, cell);
      this.target = { cell, isPossible: isNear && this.#isPossible(this.#dragged, cell) };
      if (held && this.target.isPossible) this.#use(this.#dragged, cell, pressed);
      else if (pressed && !isNear) this.#onRefusal('That is out of reach.');
      else if (pressed) this.#explain(this.#dragged);
    }
    if (!pointed && world.time >= this.#readyAt) this.target = undefined;
  }

  #isPossible(tool: Tool, cell: Cell): boolean {
    return tool === 'dig' ? this.#game.quarry.canDig(cell) : this.#game.canBuild(cell);
  }

  #use(tool: Tool, cell: Cell, isPressed: boolean): void {
    const { time } = this.#game.world;
    if (!isPressed && time < this.#readyAt) return;
    this.#game[tool](cell);
    this.#readyAt = time + PAUSE;
    this.target = { cell, isPossible: true };
  }

  #explain(tool: Tool): void {
    if (tool === 'dig') this.#onRefusal('That rock holds the lava in.');
    else if (this.#game.blocks === 0) this.#onRefusal('No blocks left. Dig some more.');
  }
}
