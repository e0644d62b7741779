import type { ComponentChildren } from "preact";
import "./rule-step.css";

interface RuleStepProps {
  title: string;
  /** A few tiles or a drawing. */
  picture?: ComponentChildren;
  children: ComponentChildren;
}

/** One step of a game's illustrated rules. */
export function RuleStep({ title, picture, children }: RuleStepProps) {
  return (
    <section class="rule-step">
      {picture && <div class="rule-step-picture">{picture}</div>}
      <h3 translate>{title}</h3>
      <div class="soft" translate>{children}</div>
    </section>
  );
}
