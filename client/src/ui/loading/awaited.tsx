import type { ComponentChildren } from "preact";
import { Button } from "../controls/button.tsx";
import { Refusal } from "../controls/refusal.tsx";
import { Loading } from "../frames/page.tsx";
import type { Loaded } from "./load.ts";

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
