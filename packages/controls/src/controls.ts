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
 * The player's keyboard, mouse, gamepads and touch, as plain data. It knows nothing of worlds or views: pass what it
 * reads to `view.steer`. Bad options throw a `TypeError`, as this package does not depend on core.
 *
 * **Keys.** Bound keys do not scroll the page. They are left to the browser while a text field, a list or an editable
 * element has the focus, while Meta is down, and while Ctrl or Alt is down unless that key is itself bound. Any other
 * control keeps only the keys that work it, and only if it was reached by keyboard: Space and Enter for a button or
 * checkbox, arrows too for a radio button, and arrows, Home, End and the Page keys for a slider. A form field inside a
 * closed shadow root is not seen, so typing there also moves the player.
 *
 * **Gamepads** can be plugged in and pulled out at any time. Those without the browser's standard mapping are ignored.
 * They are polled, so a press that begins and ends between two reads is missed.
 *
 * **Keys do not stick.** Browsers do not report every release, so the controls let go by themselves:
 *
 * - Of everything, when the page is hidden or the window loses focus, as to `alert`.
 * - Of keys and mouse buttons, when a context menu opens or a link or picture is dragged.
 * - Of keys, when Meta goes down or a text field takes the focus.
 * - Of Shift, Ctrl or Alt, when a later event shows that it is up.
 *
 * @typeParam Action The game's own actions. It is inferred from the option `bindings`.
 * @example
 * ```ts
 * const controls = new Controls(app.canvas, { bindings: { fire: ['KeyF', 'MouseLeft', 'PadRightTrigger'] } });
 * app.ticker.add(() => {
 *   const input = controls.read();
 *   hero.intent = view.steer(input);
 *   if (input.actions.fire.pressed) shoot();
 * });
 * ```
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

  /**
   * Every action's inputs, frozen. Save it as JSON, and restore it with `configure({ bindings })`.
   *
   * For a Reset button, keep what this gave before the first change.
   */
  get bindings(): Bindings<Action> {
    return this.#settings.bindings;
  }

  /**
   * Changes the options that are given and keeps the others. If one is refused, none changes.
   *
   * `bindings` merges by action, while `look` and `touch` are replaced whole.
   */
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
   *
   * It works even if the game has stopped reading. The captured input does nothing until it is pressed again. Clicks on
   * the page's buttons, links and fields are not captured, so a Cancel button works.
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
