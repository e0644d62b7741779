import { FileUp } from "lucide";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./button.tsx";

interface FileButtonProps {
  disabled: boolean;
  onChoose(file: File): void;
  children: ComponentChildren;
}

/** Opens the browser's file chooser. */
export function FileButton({ onChoose, ...button }: FileButtonProps) {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} icon={FileUp} onClick={() => chooser.current?.click()} />
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onChoose(file);
          currentTarget.value = ""; // So that the same file, once mended, can be chosen again.
        }}
      />
    </>
  );
}
