import { Actions } from './actions.js';
import type { Bindings, BuiltInAction } from './bindings.js';
import { captureInput } from './capture.js';
import { guardAgainstClosing } from './close-guard.js';
import { pollGamepads } from './gamepads.js';
import type { Input } from './input.js';
import { MOUSE_BUTTONS } from './input-names.js';
import { Interruptions } from './interruptions.js';
import { Keyboard } from './keyboard.js';
import { Look } from './look.js';
import { listenToMouseButtons } from './mouse-buttons.js';
import { checkNames } from './near-miss.js';
import { type ControlsOptions, DEFAULT_SETTINGS, type Settings, changeSettings } from './options.js';
import { refuse } from './refuse.js';
import { TouchScreen } from './touch/touch-screen.js';

/**
 * The player's input as plain data. It knows nothing of worlds or views: pass what it reads to `view.steer`.
 * `Action` is the game's own actions, and is inferred from the option `bindings`.
 */
export class Controls<Action extends string = never> {
  readonly #listening = new AbortController();
  readonly #actions = new Actions();
  readonly #keyboard = new Keyboard(this.#actions);
  readonly #interruptions: Interruptions;
  readonly #page: Window;
  readonly #look: Look;
  readonly #touchScreen: TouchScreen;
  #settings: Settings;
  #capturing: AbortController | undefined;
  #blurred = false;

  /** Starts listening to the page that holds `canvas`. The canvas needs no focus. */
  constructor(canvas: HTMLElement, options: ControlsOptions<Action> = {}) {
    const page = canvas?.ownerDocument?.defaultView;
    if (!page) throw new TypeError('Controls needs a canvas of the page, such as app.canvas after app.init().');
    this.#settings = changeSettings(DEFAULT_SETTINGS, options);
    const { signal } = this.#listening;
    this.#page = page;
    this.#look = new Look(canvas, page, signal);
    this.#touchScreen = new TouchScreen(canvas, page, this.#actions, signal);
    this.#interruptions = new Interruptions(page, this.#releaseKeysAndButtons, signal);
    this.#keyboard.listen(page, signal);
    guardAgainstClosing(page, this.#actions, signal);
    listenToMouseButtons(canvas, this.#actions, this.#look, signal);
    page.addEventListener('blur', this.#blur, { signal });
    page.addEventListener('focus', () => (this.#blurred = false), { signal });
    page.document.addEventListener('visibilitychange', () => page.document.hidden && this.#releaseAll(), { signal });
    this.#apply();
  }

  /** Every action's inputs, frozen. Save it as JSON, and restore it with `configure({ bindings })`. */
  get bindings(): Bindings<Action> {
    return this.#settings.bindings;
  }

  /** Changes the options that are given and keeps the others. If one is refused, none changes. */
  configure(options: ControlsOptions<Action>): void {
    this.#settings = changeSettings(this.#settings, options);
    if (!this.#listening.signal.aborted) this.#apply();
  }

  /** What is asked for now, and what has happened since the last call. Call it once a frame. */
  read(): Input<Action> {
    this.#interruptions.check();
    this.#pollGamepads();
    this.#touchScreen.place();
    const actions: Input<Action>['actions'] = this.#actions.read();
    const axis = (less: BuiltInAction, more: BuiltInAction): number => actions[more].value - actions[less].value;
    const lookX = axis('lookLeft', 'lookRight');
    // A game that does not look still needs the right stick to turn.
    const turn = axis('turnLeft', 'turnRight') + (this.#settings.look ? 0 : lookX);
    const { yaw, pitch } = this.#look.read(lookX, axis('lookUp', 'lookDown'));
    return {
      x: axis('left', 'right'),
      y: axis('up', 'down'),
      turn: Math.min(Math.max(turn, -1), 1),
      strafe: axis('strafeLeft', 'strafeRight'),
      jump: actions.jump.held,
      yaw,
      pitch,
      actions,
    };
  }

  /**
   * For a rebinding screen: resolves with the name of the next key, button or stick direction pressed. No action fires
   * meanwhile. Escape, `signal`, another capture and `destroy` each end it with `null`.
   */
  capture(options: { readonly signal?: AbortSignal } = {}): Promise<string | null> {
    checkNames("capture's options", options, { signal: true });
    const { signal } = options;
    if (signal !== undefined && typeof signal?.aborted !== 'boolean') refuse('signal', 'an AbortSignal', signal);
    this.#capturing?.abort();
    this.#capturing = new AbortController();
    const signals = [this.#listening.signal, this.#capturing.signal, ...(signal ? [signal] : [])];
    return captureInput(this.#page, this.#actions, () => this.#pollGamepads(), signals);
  }

  /** Stops listening, frees the pointer and removes the touch controls. From then on `read` asks for nothing. */
  destroy(): void {
    this.configure({ look: false, touch: false });
    this.#releaseAll();
    this.#listening.abort();
  }

  #apply(): void {
    this.#actions.bind(this.#settings.bindings);
    this.#look.configure(this.#settings.look);
    this.#touchScreen.configure(this.#settings);
  }

  #pollGamepads(): void {
    // Some browsers go on reporting a gamepad while the player uses it in another window.
    if (this.#blurred || this.#page.document.hidden || this.#listening.signal.aborted) return;
    pollGamepads(this.#page, this.#actions, this.#settings);
  }

  readonly #blur = (): void => {
    this.#blurred = true;
    this.#releaseAll();
  };

  readonly #releaseKeysAndButtons = (): void => {
    this.#keyboard.interrupt();
    for (const { name } of MOUSE_BUTTONS) this.#actions.set(name, 0);
  };

  #releaseAll(): void {
    this.#look.release();
    this.#touchScreen.release();
    this.#actions.releaseAll();
  }
}
