import { useLayoutEffect } from "preact/hooks";
import { useLive } from "../live.ts";

let steering: typeof import("./steering.ts") | undefined;

/** Let the arrow keys move the focus, on a page that a television shows. Never in a replay. */
export function useRemote(): void {
  const live = useLive();
  useLayoutEffect(() => {
    if (!live) return;
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [live]);
}

async function listen(event: KeyboardEvent): Promise<void> {
  const { key, altKey, ctrlKey, metaKey, shiftKey, defaultPrevented } = event;
  if (!/^Arrow/.test(key) || defaultPrevented || altKey || ctrlKey || metaKey || shiftKey) return;
  // Few devices have arrows, so the first press fetches the rest.
  steering ??= await import("./steering.ts");
  if (steering.steer(key)) event.preventDefault();
}
