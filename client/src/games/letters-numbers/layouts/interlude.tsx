import type { ComponentChildren } from "preact";
import "./interlude.css";

interface InterludeProps {
  label: string;
  /** What comes first, or on the left where there is room for two columns. */
  lead: ComponentChildren;
  children: ComponentChildren;
  /** What to do next. It stays in reach however long the rest is. */
  actions: ComponentChildren;
}

/** The layout of the screens between the clocks: the lobby, a reveal and the final scores. */
export function Interlude({ label, lead, children, actions }: InterludeProps) {
  return (
    <>
      <div class="ln-interlude" role="group" aria-label={label} tabIndex={0}>
        <div class="stack">{lead}</div>
        <div class="stack">{children}</div>
      </div>
      <div class="ln-interlude-actions">{actions}</div>
    </>
  );
}
