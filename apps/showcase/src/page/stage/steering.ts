import type { Input } from '@tileprism/controls';
import type { Actor } from '@tileprism/core';
import type { FollowOptions, WorldView } from '@tileprism/render';
import type { KeyHelp } from '../keys.js';
import type { Screens } from './screens.js';
import type { View } from './views.js';

const NORTH = -Math.PI / 2;
/** Of a camera with no hero to follow: cells and radians a second. */
const [PAN_SPEED, TURN_SPEED] = [20, 2];

const WALK: KeyHelp = ['Move', ['KeyW', 'KeyA', 'KeyS', 'KeyD']];
const SIDE_ON_KEYS: readonly KeyHelp[] = [
  ['Run', ['KeyA', 'KeyD']],
  ['Climb', ['KeyW', 'KeyS']],
  ['Jump', ['Space']],
];
const FORWARD_KEYS: readonly KeyHelp[] = [WALK, ['Turn', ['KeyQ', 'KeyE', '←', '→']]];
const OVERHEAD_KEYS: readonly KeyHelp[] = [WALK, ['or', ['↑', '←', '↓', '→']]];

/** Turns the player's input into the hero's intent or, without a hero, into moves of the cameras. */
export class Steering {
  readonly #screens: Screens;
  readonly #main: WorldView;
  readonly #hero: Actor | undefined;
  /** Under gravity "left" is west in every view, and the cameras do not turn. */
  readonly #isSideOn: boolean;

  constructor(screens: Screens, hero: Actor | undefined, follow: FollowOptions = {}) {
    this.#screens = screens;
    this.#main = screens.main;
    this.#hero = hero;
    this.#isSideOn = hero !== undefined && this.#main.world.gravity > 0;
    for (const { camera } of screens.all) {
      camera.heading = NORTH;
      if (hero) camera.follow(hero, { heading: !this.#isSideOn, ...follow });
    }
  }

  /** @param view The one that steers. */
  turns(view: View): boolean {
    return view.pitches !== undefined && !this.#isSideOn && this.#screens.hasPerspective;
  }

  keysFor(view: View): readonly KeyHelp[] {
    if (this.#isSideOn) return SIDE_ON_KEYS;
    return this.turns(view) ? FORWARD_KEYS : OVERHEAD_KEYS;
  }

  steer(input: Input, view: View, seconds: number): void {
    const [hero, { camera }] = [this.#hero, this.#main];
    if (view.pitches) camera.pitch = Math.min(Math.max(camera.pitch + input.pitch, view.pitches[0]), view.pitches[1]);
    if (!hero) return this.#pan(input, seconds);
    if (input.yaw) hero.turn(input.yaw);
    hero.intent = this.#isSideOn ? { x: input.x, y: input.y, jump: input.jump } : this.#main.steer(input);
  }

  rest(): void {
    if (this.#hero) this.#hero.intent = { x: 0, y: 0 };
  }

  #pan(input: Input, seconds: number): void {
    const { camera, world } = this.#main;
    const { x, y, turn = 0 } = this.#main.steer(input, { turns: true });
    const step = PAN_SPEED * world.map.grid.cellHeight * seconds;
    const area = world.map.grid.cellsToWorld(world.map.bounds);
    const place = {
      x: Math.min(Math.max(camera.x + x * step, area.x), area.x + area.width),
      y: Math.min(Math.max(camera.y + y * step, area.y), area.y + area.height),
      heading: camera.heading + input.yaw + turn * TURN_SPEED * seconds,
    };
    for (const screen of this.#screens.all) Object.assign(screen.camera, place);
  }
}
