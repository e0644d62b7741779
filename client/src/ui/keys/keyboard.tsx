import { Delete } from "lucide";
import type { ComponentChildren, Ref } from "preact";
import { Icon } from "../art/icon.tsx";
import { classes } from "../classes.ts";
import { useKeys } from "./hardware-keys.ts";
import "./keyboard.css";
import { useJustChanged, useTapGuard } from "../controls/tap-guard.ts";
import type { Meaning } from "../controls/tappable.tsx";

/** How a key looks. No state stops it from typing. */
export interface KeyState {
  look?: "box" | "line" | "dim" | "crossed";
  /** Why, for a screen reader: "ruled out". */
  note?: string;
  /** A small figure in the corner. */
  points?: number;
}

interface KeyboardProps {
  onLetter(letter: string): void;
  onBackspace?(): void;
  onEnter?(): void;
  enterLabel?: string;
  /** What the enter key would send. It is deaf for a moment when this or its label changes. */
  enterMeans?: string | number;
  /** By upper-case letter. */
  keys?: Readonly<Record<string, KeyState | undefined>>;
}

const ROWS = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];

/** Letter keys on the screen. While they show, a hardware keyboard does the same things. */
export function Keyboard(
  { onLetter, onBackspace, onEnter, enterLabel = "Enter", enterMeans, keys }: KeyboardProps,
) {
  const justRelabelled = useJustChanged(enterLabel);
  useKeys((key) => {
    if (key === "Enter" && justRelabelled()) return true;
    if (/^[A-Z]$/.test(key)) onLetter(key);
    else if (key === "Backspace" && onBackspace) onBackspace();
    else if (key === "Enter" && onEnter) onEnter();
    else return false;
    return true;
  });

  const letterKey = (letter: string) => {
    const { look, note, points } = keys?.[letter] ?? {};
    return (
      <Key
        key={letter}
        look={look}
        label={note ? `${letter}, ${note}` : letter}
        press={() => onLetter(letter)}
      >
        {letter}
        {points !== undefined && <small data-points={points} />}
      </Key>
    );
  };

  return (
    <div class="keyboard" role="group" aria-label="Keyboard">
      {ROWS.map((row, index) => (
        <div class="keyboard-row" key={row}>
          {index === 2 && onEnter && (
            <EnterKey means={`${enterLabel} ${enterMeans}`} press={onEnter} label={enterLabel} />
          )}
          {[...row].map(letterKey)}
          {index === 2 && onBackspace && (
            <Key look="delete" label="Delete" press={onBackspace}>
              <Icon of={Delete} />
            </Key>
          )}
        </div>
      ))}
    </div>
  );
}

/** A stray letter can be rubbed out, so this is the only key that is guarded. */
function EnterKey({ means, press, label }: Meaning & { press(): void; label: string }) {
  const { ref, held, guarded } = useTapGuard<HTMLButtonElement>(means);
  return <Key look="enter" element={ref} held={held} press={guarded(press)}>{label}</Key>;
}

interface KeyProps {
  element?: Ref<HTMLButtonElement>;
  held?: boolean;
  look?: string;
  label?: string;
  press(event: Event): void;
  children: ComponentChildren;
}

/** Types as the finger lands, since browsers drop the clicks of quick or overlapping taps. */
function Key({ element, held, look, label, press, children }: KeyProps) {
  return (
    <button
      type="button"
      class={classes("key", look && `key-${look}`)}
      ref={element}
      aria-label={label}
      aria-disabled={held || undefined}
      onPointerDown={(event) => event.button === 0 && press(event)}
      // Leaves the focus where it was, so that a hardware Enter does not press this key again.
      onMouseDown={(event) => event.preventDefault()}
      // Stops iOS from zooming on a double tap.
      onTouchEnd={(event) => event.cancelable && event.preventDefault()}
      // A click that no pointer made comes from a keyboard or a screen reader.
      onClick={(event) => event.detail === 0 && press(event)}
    >
      <span class="key-cap">{children}</span>
    </button>
  );
}
