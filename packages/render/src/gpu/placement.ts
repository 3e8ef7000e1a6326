import { type Container, type Matrix, type WebGLRenderer, color32BitToUniform, multiplyColors } from 'pixi.js';
import type { ViewSize } from '../optics/lens.js';
import { boundsOf, cornersOf } from '../optics/rect.js';
import type { Uniforms } from './programs.js';

/** Sets the uniforms that put a container's drawing where Pixi would put a sprite, with its tint and alpha. */
export function placeView(renderer: WebGLRenderer, container: Container, screen: ViewSize, uniforms: Uniforms): void {
  const { projectionMatrix, worldTransformMatrix, worldColor, offset } = renderer.globalUniforms.globalUniformData;
  const { viewToClip, viewColour, viewSize } = uniforms;
  viewToClip.copyFrom(worldTransformMatrix).append(container.groupTransform);
  viewToClip.translate(-offset.x, -offset.y).prepend(projectionMatrix);
  // A packed Pixi colour is alpha above blue, green and red. A render group's own is already in the world's.
  const ownColour = container.isRenderGroup ? 0xffffffff : container.groupColorAlpha;
  const alpha = Math.round(((worldColor >>> 24) * (ownColour >>> 24)) / 255);
  const tint = multiplyColors(worldColor & 0xffffff, ownColour & 0xffffff);
  color32BitToUniform(tint | (alpha << 24), viewColour, 0);
  viewSize.set([screen.width, screen.height]);
}

/** How many of the bound target's pixels one of the view's covers, along the axis that is stretched more. */
export function densityOf({ renderTarget: { viewport } }: WebGLRenderer, { a, b, c, d }: Matrix): number {
  const [across, down] = [viewport.width / 2, viewport.height / 2];
  return Math.max(Math.hypot(a * across, b * down), Math.hypot(c * across, d * down));
}

/** Confines drawing to the box around the view. True if that is the view exactly, and false if it is turned. */
export function scissorToView(
  { gl, renderTarget }: WebGLRenderer,
  screen: ViewSize,
  { viewToClip }: Uniforms,
): boolean {
  const { viewport, renderTarget: target } = renderTarget;
  // WebGL counts rows from the bottom. Pixi allows for that on the canvas, and draws textures upside down instead.
  const viewportY = target.isRoot ? target.pixelHeight - viewport.height - viewport.y : viewport.y;
  const corners = cornersOf({ x: 0, y: 0, width: screen.width, height: screen.height }).map((corner) => {
    const clip = viewToClip.apply(corner);
    return {
      x: Math.round(viewport.x + ((clip.x + 1) / 2) * viewport.width),
      y: Math.round(viewportY + ((clip.y + 1) / 2) * viewport.height),
    };
  });
  const { x, y, width, height } = boundsOf(corners);
  gl.enable(gl.SCISSOR_TEST);
  gl.scissor(x, y, width, height);
  return viewToClip.b === 0 && viewToClip.c === 0;
}

/** Whether each device pixel of the view lands on exactly one of the target, which it does unless scaled, turned or moved by a fraction. */
export function liesOnPixels(
  { renderTarget: { viewport } }: WebGLRenderer,
  screen: ViewSize,
  { viewToClip }: Uniforms,
): boolean {
  const { a, b, c, d, tx, ty } = viewToClip;
  const scales = [a * viewport.width, d * viewport.height].map((scale) => Math.abs(scale) / 2 / screen.resolution - 1);
  const shifts = [(tx + 1) * viewport.width, (ty + 1) * viewport.height].map(
    (shift) => shift / 2 - Math.round(shift / 2),
  );
  return b === 0 && c === 0 && [...scales, ...shifts].every((error) => Math.abs(error) < 1e-6);
}
