import { create } from './elements.js';

export interface SliderOptions {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  /** 1 by default. */
  readonly step?: number;
  readonly value: number;
  readonly format?: (value: number) => string;
  readonly onChange: (value: number) => void;
}

export interface ToggleOptions {
  readonly label: string;
  readonly value: boolean;
  readonly onChange: (value: boolean) => void;
}

export interface Slider extends HTMLElement {
  /** For a value that something else has changed. It does not call `onChange`. */
  setValue(value: number): void;
}

/** A labelled slider that shows its value. `onChange` is not called for the first. */
export function slider({ label, min, max, step = 1, value, format = String, onChange }: SliderOptions): Slider {
  const input = Object.assign(create('input'), { type: 'range', min, max, step, value, ariaLabel: label });
  const shown = create('b');
  const show = (amount: number): void => {
    shown.textContent = input.ariaValueText = format(amount);
    input.style.setProperty('--filled', `${((amount - min) / (max - min)) * 100}%`);
  };
  input.addEventListener('input', () => {
    onChange(input.valueAsNumber);
    show(input.valueAsNumber);
  });
  show(value);
  const setValue = (amount: number): void => show((input.valueAsNumber = amount));
  return Object.assign(create('label', create('span', label), shown, input), { className: 'slider', setValue });
}

/** A labelled checkbox. `onChange` is not called for its first value. */
export function toggle({ label, value, onChange }: ToggleOptions): HTMLElement {
  const input = Object.assign(create('input'), { type: 'checkbox', checked: value });
  input.addEventListener('change', () => onChange(input.checked));
  return Object.assign(create('label', create('span', label), input), { className: 'toggle' });
}
