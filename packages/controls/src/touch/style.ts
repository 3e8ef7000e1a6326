/** The side, in CSS pixels, of the overlay's outer element. Its size on screen tells how its ancestors scale it. */
export const GAUGE = 100;

/** Light on dark glass with a dark outline, which shows on any art. No control is smaller than 44 pixels. */
export const STYLE = `
:host {
  all: initial; position: fixed; left: 0; top: 0; width: ${GAUGE}px; height: ${GAUGE}px;
  pointer-events: none; font-family: system-ui, sans-serif; color: #fff;
}
.frame { position: absolute; left: 0; top: 0; transform-origin: 0 0; container-type: size; }
.frame > * {
  --size: clamp(44px, 17cqmin, 76px);
  --margin: clamp(6px, 6cqmin, 36px);
  position: absolute; bottom: max(var(--margin), env(safe-area-inset-bottom));
}
[part~='stick'], button {
  box-sizing: border-box; border: 2px solid #ffffffb3; border-radius: 999px;
  background: radial-gradient(circle at 50% 30%, #2b3350a6, #0d1020bf);
  box-shadow: 0 0 0 1px #0009, 0 3px 10px #0005;
  pointer-events: auto; touch-action: none; cursor: pointer;
  -webkit-user-select: none; user-select: none; -webkit-touch-callout: none; -webkit-tap-highlight-color: transparent;
}
[part~='stick'] {
  left: max(var(--margin), env(safe-area-inset-left));
  width: calc(var(--size) * 2); height: calc(var(--size) * 2);
  background: radial-gradient(closest-side, #0d102040 66%, #ffffff4d 68%, #0d102080 70%);
}
/* A thumb that lands a little wide still takes the stick. */
[part~='stick']::before { content: ''; position: absolute; inset: -10%; border-radius: 50%; }
[part~='knob'] {
  position: absolute; inset: 28%; border-radius: 50%;
  background: radial-gradient(circle at 50% 30%, #fff, #c3cbe0);
  box-shadow: 0 0 0 1px #0007, 0 3px 8px #0007; opacity: 0.85;
}
[part~='held'] > [part~='knob'] { opacity: 1; }
[part~='buttons'] {
  right: max(var(--margin), env(safe-area-inset-right)); max-width: min(46%, var(--size) * 3.5);
  display: flex; flex-flow: row-reverse wrap-reverse; gap: calc(var(--size) / 6);
}
button {
  min-width: var(--size); max-width: 100%; height: var(--size); margin: 0; padding: 0 0.4em;
  overflow: hidden; text-overflow: ellipsis; white-space: nowrap;
  color: inherit; font: inherit; font-size: max(12px, var(--size) * 0.23); font-weight: 600; text-shadow: 0 1px 2px #000;
}
button[part~='held'] { background: #ffffffe6; color: #0d1020; text-shadow: none; }
button:focus-visible { outline: 3px solid #fff; outline-offset: 2px; }
@media (prefers-reduced-motion: no-preference) {
  :not([part~='held']) > [part~='knob'] { transition: translate 0.1s ease-out; }
}
@media (forced-colors: active) {
  [part~='knob'] { border: 2px solid; }
  button[part~='held'] { border-width: 5px; }
}
`;
