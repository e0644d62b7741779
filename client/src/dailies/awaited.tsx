import type { ComponentChildren } from "preact";
import { Button, Refusal } from "../ui/kit.ts";
import type { Loaded } from "../ui/load.ts";
import { Loading } from "../ui/page.tsx";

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
