import type { ComponentChildren } from "preact";
import { Button } from "./button.tsx";
import type { Loaded } from "./load.ts";
import { Loading } from "./page.tsx";
import { Refusal } from "./refusal.tsx";

/** What `children` makes of something being fetched, or else why it has not come. */
export function Awaited<T>(
  { of: { value, problem, retry }, children }: {
    of: Loaded<T | undefined>;
    children(value: T): ComponentChildren;
  },
) {
  if (value) return <>{children(value)}</>;
  if (!problem) return <Loading />;
  return (
    <div class="stack">
      <Refusal problem={problem} />
      <Button onClick={retry}>Try again</Button>
    </div>
  );
}
