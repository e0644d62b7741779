import { CircleAlert } from "lucide";
import { useVenue } from "../../room/game.ts";
import { Icon } from "../art/icon.tsx";
import "./refusal.css";

/** Why something was refused. Put it beside that thing; it takes no room while there is none. */
export function Refusal({ problem }: { problem: { message: string } | null | undefined }) {
  const { live } = useVenue();
  if (!problem) return null;
  return (
    <p class="refusal" role={live ? "alert" : undefined}>
      <Icon of={CircleAlert} />
      <span>{problem.message}</span>
    </p>
  );
}
