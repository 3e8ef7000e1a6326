import { DRAW_METHODS } from '../support/gl-counts.js';

export interface Rasteriser {
  isOn: boolean;
  /** Whether smaller pictures of the canvas's shape, such as those of a blur, are dropped too. */
  dropsCopies: boolean;
}

/**
 * A switch that drops whatever is drawn to the canvas or at its size, which is nearly all of a frame's time in
 * software. Other textures are still drawn into, so the picture is right once it is on again. It allocates nothing.
 */
export function switchRasteriser(gl: WebGL2RenderingContext): Rasteriser {
  const rasteriser = { isOn: true, dropsCopies: false };
  let [isCanvasBound, hasCanvasSize] = [true, true];
  const bindFramebuffer = gl.bindFramebuffer.bind(gl);
  gl.bindFramebuffer = (target, framebuffer) => {
    if (target !== gl.READ_FRAMEBUFFER) isCanvasBound = !framebuffer;
    bindFramebuffer(target, framebuffer);
  };
  const viewport = gl.viewport.bind(gl);
  gl.viewport = (x, y, width, height) => {
    const { canvas } = gl;
    hasCanvasSize = rasteriser.dropsCopies
      ? Math.abs(width * canvas.height - height * canvas.width) <= canvas.width
      : width === canvas.width && height === canvas.height;
    viewport(x, y, width, height);
  };
  for (const method of [...DRAW_METHODS, 'clear'] as const) {
    const original = gl[method].bind(gl) as (...values: unknown[]) => void;
    // A rest parameter would allocate. WebGL ignores the arguments that a method does not take.
    gl[method] = (a: unknown, b?: unknown, c?: unknown, d?: unknown, e?: unknown, f?: unknown) => {
      if (rasteriser.isOn || !(isCanvasBound || hasCanvasSize)) original(a, b, c, d, e, f);
    };
  }
  // Voxel terrain alone draws this way, and never into a texture of the view's own.
  const extension = gl.getExtension('WEBGL_multi_draw');
  if (extension) {
    const original = extension.multiDrawElementsWEBGL.bind(extension);
    extension.multiDrawElementsWEBGL = (mode, counts, countsFrom, type, offsets, offsetsFrom, draws) => {
      if (rasteriser.isOn) original(mode, counts, countsFrom, type, offsets, offsetsFrom, draws);
    };
  }
  return rasteriser;
}
