import type { ComponentChildren } from "preact";
import "./page.css";

interface EndingPageProps {
  label?: string;
  /** What to do next. It stays in reach however long the page is. */
  actions: ComponentChildren;
  children: ComponentChildren;
}

/** A phone's page once the guessing is over. On a wide screen its board stands to the left. */
export function EndingPage({ label = "The result", actions, children }: EndingPageProps) {
  return (
    <div class="w-ending">
      <div class="w-ending-page" tabIndex={0} role="group" aria-label={label}>{children}</div>
      <div class="w-ending-actions">{actions}</div>
    </div>
  );
}
