import { useId } from "preact/hooks";
import { preference } from "../../net/storage.ts";
import "./name-field.css";

/** The name that this device last played under. */
export const playerName = preference("name", "");

interface NameFieldProps {
  label?: string;
  name: string;
  onChange(name: string): void;
  readOnly: boolean;
  /** Take the focus while there is no name. */
  eager?: boolean;
}

export function NameField(
  { label = "Your name", name, onChange, readOnly, eager }: NameFieldProps,
) {
  const id = useId();
  return (
    <>
      <label for={id}>{label}</label>
      <input
        id={id}
        class="field"
        dir="auto"
        value={name}
        onInput={(event) => onChange(event.currentTarget.value)}
        ref={eager ? focusIfEmpty : undefined}
        readOnly={readOnly}
        maxLength={200}
        autocomplete="nickname"
        autocapitalize="words"
        spellcheck={false}
        enterkeyhint="go"
      />
    </>
  );
}

function focusIfEmpty(input: HTMLInputElement | null): void {
  if (input && !input.value) input.focus();
}
