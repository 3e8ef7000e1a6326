import { Container, Rectangle, Sprite, Texture, type WebGLRenderer } from 'pixi.js';
import { type Contender, FACINGS, FRAMES, SIZE, type Walker, frameAt, paintSheet } from './scene.js';

/** A `Sprite` for each actor, all from one texture, in a container that sorts by `zIndex`. */
export async function pixi(renderer: WebGLRenderer, walkers: readonly Walker[]): Promise<Contender> {
  const { source } = Texture.from(await createImageBitmap(paintSheet()));
  source.scaleMode = 'nearest';
  const textures = FACINGS.map((_, row) =>
    Array.from(
      { length: FRAMES },
      (__, column) => new Texture({ source, frame: new Rectangle(column * SIZE, row * SIZE, SIZE, SIZE) }),
    ),
  );
  const stage = new Container({ sortableChildren: true });
  const sprites = walkers.map(() => stage.addChild(new Sprite(textures[0]![0])));
  return {
    move() {},
    draw(seconds) {
      for (let index = 0; index < walkers.length; index++) {
        const walker = walkers[index]!;
        const sprite = sprites[index]!;
        sprite.position.set(walker.x, walker.y);
        sprite.texture = textures[walker.facing]![frameAt(walker, seconds)]!;
        // Level ones keep the order of their making, as actors do.
        sprite.zIndex = walker.y * walkers.length + index;
      }
      renderer.render(stage);
    },
  };
}
