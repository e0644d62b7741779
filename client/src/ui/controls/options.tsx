/** The controls for options. Each takes a label, and an optional hint to go under it. */

import { Minus, Plus } from "lucide";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { IconButton } from "./button.tsx";
import "./options.css";
import { Tappable } from "./tappable.tsx";

interface ControlProps<T> {
  label: string;
  hint?: ComponentChildren;
  value: T;
  onChange(value: T): void;
  disabled?: boolean;
}

function Caption({ label, hint }: { label: string; hint?: ComponentChildren }) {
  return (
    <span class="control-caption">
      {label}
      {hint && <small>{hint}</small>}
    </span>
  );
}

interface SegmentedProps<T> extends ControlProps<T> {
  options: readonly { value: T; label: ComponentChildren }[];
  /** Keep the label for screen readers only. */
  bare?: boolean;
}

/** One choice from a few, all in sight. */
export function Segmented<T>(
  { label, hint, value, options, onChange, disabled, bare }: SegmentedProps<T>,
) {
  const name = useId();
  return (
    <div class="control-stacked" role="radiogroup" aria-label={label}>
      {!bare && <Caption label={label} hint={hint} />}
      <div class="segments">
        {options.map((option, index) => (
          <label class="segment" key={index}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              disabled={disabled}
              onChange={() => onChange(option.value)}
            />
            <span class={option.value === value ? "segment-chosen" : undefined}>
              {option.label}
            </span>
          </label>
        ))}
      </div>
    </div>
  );
}

export function Switch({ label, hint, value, onChange, disabled }: ControlProps<boolean>) {
  return (
    <Tappable
      class="control switch"
      role="switch"
      aria-checked={value}
      means={`${label} ${value}`}
      disabled={disabled}
      onClick={() => onChange(!value)}
    >
      <Caption label={label} hint={hint} />
      <span class="switch-track" />
    </Tappable>
  );
}

interface StepperProps extends ControlProps<number> {
  min: number;
  max: number;
  step?: number;
  /** Follows the number: "s". */
  unit?: string;
}

export function Stepper(
  { label, hint, value, min, max, step = 1, unit, onChange, disabled }: StepperProps,
) {
  return (
    <div class="control" role="group" aria-label={label}>
      <Caption label={label} hint={hint} />
      <span class="stepper">
        <IconButton
          icon={Minus}
          label={`${label}: less`}
          disabled={disabled || value <= min}
          onClick={() => onChange(Math.max(min, value - step))}
        />
        <output>{value}{unit}</output>
        <IconButton
          icon={Plus}
          label={`${label}: more`}
          disabled={disabled || value >= max}
          onClick={() => onChange(Math.min(max, value + step))}
        />
      </span>
    </div>
  );
}
