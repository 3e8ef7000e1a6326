import type { WebGLRenderer } from 'pixi.js';

interface ViewResource {
  destroy(): void;
}
type ResourceClass<Resource> = new (renderer: WebGLRenderer) => Resource;

/** What a view has on the GPU for effects that it may never show, such as textures of its own size. */
export class ViewResources {
  readonly #renderer: WebGLRenderer;
  readonly #resources = new Map<ResourceClass<ViewResource>, ViewResource>();

  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
  }

  /** The view's one resource of a class. It is made when first asked for. */
  get<Resource extends ViewResource>(Kind: ResourceClass<Resource>): Resource {
    const known = this.#resources.get(Kind);
    if (known instanceof Kind) return known;
    const resource = new Kind(this.#renderer);
    this.#resources.set(Kind, resource);
    return resource;
  }

  destroy(): void {
    for (const resource of this.#resources.values()) resource.destroy();
  }
}
