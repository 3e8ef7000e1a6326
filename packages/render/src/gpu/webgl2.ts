import { TileprismError } from '@tileprism/core';
import { type Renderer, WebGLRenderer } from 'pixi.js';

/** Returns the renderer, or refuses it unless it is running on WebGL2. */
export function requireWebGL2(renderer: Renderer): WebGLRenderer {
  if (renderer instanceof WebGLRenderer && describe(renderer) === 'WebGL2') return renderer;
  const problem = `Tileprism draws with WebGL2, but the renderer is ${describe(renderer)}.`;
  const cure = "Await app.init({ preference: 'webgl' }) and pass app.renderer, in a browser that has WebGL2 on.";
  throw new TileprismError('webgl2-required', `${problem} ${cure}`);
}

/** The longest side that a texture may have. A lost context does not say, so it gets a common value. */
export function maxTextureSize({ gl }: WebGLRenderer): number {
  return Number(gl.getParameter(gl.MAX_TEXTURE_SIZE)) || 8192;
}

function describe(renderer: Renderer | undefined): string {
  if (!(renderer instanceof WebGLRenderer)) return renderer?.name ?? 'missing';
  if (!renderer.gl) return 'not initialised';
  return renderer.renderPipes ? `WebGL${renderer.context.webGLVersion}` : 'destroyed';
}
