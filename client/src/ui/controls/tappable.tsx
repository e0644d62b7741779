import type { ComponentProps } from "preact";
import { useTapGuard } from "./tap-guard.ts";

export interface Meaning {
  /** What a tap would do, and to what, where the words on the control do not say just that. */
  means?: string | number;
}

/** A button with no look of its own, which ignores a tap that was meant for something else. */
export function Tappable({ means, onClick, ...rest }: Meaning & ComponentProps<"button">) {
  const { ref, held, guarded } = useTapGuard<HTMLButtonElement>(means);
  return (
    <button
      type="button"
      {...rest}
      ref={ref}
      aria-disabled={held || rest["aria-disabled"] || undefined}
      onClick={guarded(onClick)}
    />
  );
}

/** Likewise, a link. */
export function TappableLink({ means, onClick, ...rest }: Meaning & ComponentProps<"a">) {
  const { ref, held, guarded } = useTapGuard<HTMLAnchorElement>(means);
  return <a {...rest} ref={ref} aria-disabled={held || undefined} onClick={guarded(onClick)} />;
}
