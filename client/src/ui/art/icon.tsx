import type { IconNode } from "lucide";
import { h } from "preact";

/** One of Lucide's icons, at the size and in the colour of the text. Say its meaning beside it. */
export function Icon({ of, label }: { of: IconNode; label?: string }) {
  return (
    <svg
      class="icon"
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      stroke-width="2.25"
      stroke-linecap="round"
      stroke-linejoin="round"
      {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}
    >
      {of.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
