import type { Collage } from '../art/collage.js';
import { createPixels, packColour } from '../art/pixels.js';
import { DrawState } from '../gpu/draw-state.js';
import { QuadStyle } from '../gpu/quad-style.js';
import { Quad } from '../maths/quad.js';
import { SPRITE } from '../passes/sprite-materials.js';
import { spriteMaterialOf } from '../passes/sprite-pass.js';
import type { Frame } from '../scene/frame.js';
import { projectShadow } from '../sprites/shadow.js';
import { Sprite } from '../sprites/sprite.js';

/** In texels. */
const SIZE = 32;
/** The oval under a picture: its width as a share of the picture's, and its depth as a share of that. */
const [WIDTH_SHARE, DEPTH_SHARE] = [0.8, 0.65];
/** In cells. No oval is wider, and none shows under a sprite that is this far above the ground. */
const [WIDEST, HIGHEST] = [3, 1];

const quad = /* @__PURE__ */ new Quad();
const style = /* @__PURE__ */ new QuadStyle();
const state = /* @__PURE__ */ new DrawState(SPRITE);
/** Stands for the ground that the sprite in hand covers. */
const footprint = /* @__PURE__ */ new Sprite();
let blot: Collage | undefined;

/** Adds a soft oval under each of a frame's standing sprites that has no shadow of its own. */
export function addContactShadows(frame: Frame, opacity: number): void {
  const { camera, list, map, world, textures } = frame;
  const { sprites, count, tops } = frame.sprites;
  const { cellHeight } = map.grid;
  const region = textures.sprites.collage((blot ??= drawBlot()));
  state.set(spriteMaterialOf(map), region.page, 'test');
  style.show(region);
  for (let index = 0; index < count; index++) {
    const sprite = sprites[index]!;
    const { actor, layer, billboard } = sprite;
    const isScenery = sprite.isPicture && !sprite.lying && layer?.blendMode === 'normal';
    if (sprite.shadow > 0 || !(actor || isScenery)) continue;
    const hasFloors = actor !== undefined && world.gravityZ > 0;
    const width = Math.min(WIDTH_SHARE * billboard.width * billboard.worldScale, WIDEST * cellHeight);
    footprint.width = actor ? 1.4 * sprite.width : width;
    footprint.height = actor ? 1.4 * sprite.height : DEPTH_SHARE * width;
    footprint.x = sprite.x;
    footprint.y = sprite.y;
    footprint.z = sprite.z;
    footprint.floor = sprite.floor;
    footprint.ground = actor ? sprite.ground : sprite.z;
    const nearness = 1 - (sprite.z - (hasFloors ? sprite.floor : footprint.ground)) / (HIGHEST * cellHeight);
    if (nearness <= 0 || !projectShadow(camera, quad, footprint, tops, hasFloors, frame.scene?.terrain !== undefined))
      continue;
    frame.surfaceQuads?.describeShadow(footprint);
    const shown = sprite.opacity * sprite.fade * Math.min(nearness, 1);
    list.addQuad(state, quad, style.tint(packColour(0xffffff, opacity * shown)).lightAt(sprite));
  }
}

/** Black in the middle, and fading all the way to its rim. */
function drawBlot(): Collage {
  const still = createPixels(SIZE, SIZE);
  for (let at = 0; at < SIZE * SIZE; at++) {
    const away = Math.hypot((2 * (at % SIZE) + 1) / SIZE - 1, (2 * Math.floor(at / SIZE) + 1) / SIZE - 1);
    still.data[at] = packColour(0, Math.max(1 - away * away, 0) ** 2);
  }
  return { still, animatedIds: [], layers: [], draw: () => still };
}
