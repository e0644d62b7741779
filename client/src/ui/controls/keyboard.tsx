import { Delete } from "lucide";
import type { ComponentChildren } from "preact";
import { Icon } from "../art/icon.tsx";
import { classes } from "../classes.ts";
import { useKeys } from "./hardware-keys.ts";
import "./keyboard.css";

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
  /** By upper-case letter. */
  keys?: Readonly<Record<string, KeyState | undefined>>;
}

const ROWS = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];

/** Letter keys on the screen. While they show, a hardware keyboard does the same things. */
export function Keyboard(
  { onLetter, onBackspace, onEnter, enterLabel = "Enter", keys }: KeyboardProps,
) {
  useKeys((key) => {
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
          {index === 2 && onEnter && <Key look="enter" press={onEnter}>{enterLabel}</Key>}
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

interface KeyProps {
  look?: string;
  label?: string;
  press(): void;
  children: ComponentChildren;
}

/** Types as the finger lands, since browsers drop the clicks of quick or overlapping taps. */
function Key({ look, label, press, children }: KeyProps) {
  return (
    <button
      type="button"
      class={classes("key", look && `key-${look}`)}
      aria-label={label}
      onPointerDown={(event) => event.button === 0 && press()}
      // Leaves the focus where it was, so that a hardware Enter does not press this key again.
      onMouseDown={(event) => event.preventDefault()}
      // Stops iOS from zooming on a double tap.
      onTouchEnd={(event) => event.cancelable && event.preventDefault()}
      // A click that no pointer made comes from a keyboard or a screen reader.
      onClick={(event) => event.detail === 0 && press()}
    >
      <span class="key-cap">{children}</span>
    </button>
  );
}
