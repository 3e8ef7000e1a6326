import { byId } from './elements.js';

/** The part of the bar that each fills. */
const PHASES = {
  code: { label: 'Starting the engine…', from: 0.05, to: 0.35 },
  map: { label: 'Reading the map…', from: 0.35, to: 0.8 },
  art: { label: 'Unpacking the art…', from: 0.8, to: 1 },
};

let phase = PHASES.code;

export function beginPhase(name: keyof typeof PHASES): void {
  phase = PHASES[name];
  byId('status').textContent = phase.label;
  showProgress(0);
}

/** Moves the loading screen's bar through the present phase. It suits `loadMap`'s `onProgress`. */
export function showProgress(fraction: number): void {
  const bar = byId('progress', HTMLProgressElement);
  bar.value = Math.max(bar.value, phase.from + (phase.to - phase.from) * fraction);
}

export function endLoading(): void {
  byId('progress', HTMLProgressElement).value = 1;
  byId('loading').hidden = true;
}

/** The links to the other scenes stay, as those may still work. */
export function failLoading(message: string): void {
  byId('progress').hidden = true;
  byId('status').setAttribute('role', 'alert');
  byId('status').textContent = message;
}
