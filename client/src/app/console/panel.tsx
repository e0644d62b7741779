import type { IconNode } from "lucide";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "../../ui/kit.ts";

export const LOOK_EVERY_MS = 2000;

interface PanelProps {
  icon: IconNode;
  title: string;
  about: ComponentChildren;
  children: ComponentChildren;
}

/** One of the console's jobs, with a sentence on what it is for. */
export function Panel({ icon, title, about, children }: PanelProps) {
  const heading = useId();
  return (
    <section class="card stack console-panel" aria-labelledby={heading}>
      <header>
        <span class="emblem">
          <Icon of={icon} />
        </span>
        <div>
          <h2 id={heading}>{title}</h2>
          <p class="soft">{about}</p>
        </div>
      </header>
      {children}
    </section>
  );
}
