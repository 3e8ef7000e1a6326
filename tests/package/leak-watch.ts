import type { Page } from 'playwright';

/** What a page holds that a game could leave behind. */
export interface Holdings {
  canvases: number;
  /** WebGL2 contexts that have not been lost. Pixi also keeps one of WebGL1 for the page, to ask what the GPU can do. */
  contexts: number;
  /** Requests for an animation frame that are waiting: one for each running ticker. */
  frameRequests: number;
}

declare global {
  function holdings(): Holdings;
}

/** Runs in a page before its own scripts, and defines `holdings`. */
export function watchHoldings(): void {
  const contexts = new Set<WebGL2RenderingContext>();
  HTMLCanvasElement.prototype.getContext = new Proxy(Reflect.get(HTMLCanvasElement.prototype, 'getContext'), {
    apply(getContext, canvas, args) {
      const context = Reflect.apply(getContext, canvas, args);
      if (context instanceof WebGL2RenderingContext) contexts.add(context);
      return context;
    },
  });

  const waiting = new Set<number>();
  const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
  window.requestAnimationFrame = (callback) => {
    const id = request((time) => {
      waiting.delete(id);
      callback(time);
    });
    waiting.add(id);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    waiting.delete(id);
    cancel(id);
  };

  window.holdings = () => ({
    canvases: document.querySelectorAll('canvas').length,
    contexts: [...contexts].filter((context) => !context.isContextLost()).length,
    frameRequests: waiting.size,
  });
}

/** The types of the listeners on the window and the document, as the browser's debugger lists them. */
export async function globalListeners(page: Page): Promise<string[]> {
  const session = await page.context().newCDPSession(page);
  const expression = `[window, document].flatMap((target) =>
    Object.values(getEventListeners(target)).flat().map(({ type }) => type))`;
  const { result } = await session.send('Runtime.evaluate', {
    expression,
    includeCommandLineAPI: true,
    returnByValue: true,
  });
  await session.detach();
  return result.value.toSorted();
}
