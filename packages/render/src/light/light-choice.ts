import type { Properties } from '@tileprism/core';
import { type Lighting, WHITE, colourOf } from './lighting.js';

/** Gives a view the colours that its map or level states, except where the game has chosen its own. */
export class LightChoice {
  readonly #lighting: Lighting;
  #properties: Properties;
  #hasOwnAmbient = false;
  #hasOwnIndoors = false;

  constructor(lighting: Lighting, properties: Properties) {
    this.#lighting = lighting;
    this.#properties = properties;
  }

  get statedAmbient(): number {
    return colourOf(this.#properties['ambient']) ?? WHITE;
  }

  get statedIndoors(): number | undefined {
    return colourOf(this.#properties['indoors']);
  }

  /** A colour that is given here is the game's own, even if the map states the same. */
  start(ambient: number | undefined, indoors: number | undefined): void {
    this.#lighting.ambient = ambient ?? this.statedAmbient;
    this.#lighting.indoors = indoors ?? this.statedIndoors;
    this.#hasOwnAmbient = ambient !== undefined;
    this.#hasOwnIndoors = indoors !== undefined;
  }

  /** Setting the stated colour hands the choice back to the map. */
  setAmbient(colour: number): void {
    this.#lighting.ambient = colour;
    this.#hasOwnAmbient = colour !== this.statedAmbient;
  }

  setIndoors(colour: number | undefined): void {
    this.#lighting.indoors = colour;
    this.#hasOwnIndoors = colour !== this.statedIndoors;
  }

  /** Call with the properties of the map or level that the view is now in. */
  follow(properties: Properties): void {
    if (properties === this.#properties) return;
    this.#properties = properties;
    if (!this.#hasOwnAmbient) this.#lighting.ambient = this.statedAmbient;
    if (!this.#hasOwnIndoors) this.#lighting.indoors = this.statedIndoors;
  }
}
