import { CircleAlert } from "lucide";
import { Icon } from "../art/icon.tsx";
import { useLive } from "../live.ts";
import "./refusal.css";

/** Why something was refused. Put it beside that thing; it takes no room while there is none. */
export function Refusal({ problem }: { problem: { message: string } | null | undefined }) {
  const live = useLive();
  if (!problem) return null;
  return (
    <p class="refusal" role={live ? "alert" : undefined}>
      <Icon of={CircleAlert} />
      <span>{problem.message}</span>
    </p>
  );
}
