import { BookOpen, Timer, Tv } from "lucide";
import { count, Icon } from "../../../ui/kit.ts";
import type { View } from "../protocol.ts";
import { Plan } from "../studio/plan.tsx";
import "./summary.css";

/** The game that the host has set up, in brief. */
export function Summary({ view }: { view: View }) {
  return (
    <div class="ln-summary">
      <Plan view={view} />
      <p>
        {view.options.tv_rules && (
          <span>
            <Icon of={Tv} /> TV rules
          </span>
        )}
        <span>
          <Icon of={Timer} /> {count(view.plan.length, "round")} of {view.options.seconds} seconds
        </span>
        <span>
          <Icon of={BookOpen} label="Dictionary" /> <bdi>{view.dictionary}</bdi>
        </span>
      </p>
    </div>
  );
}
