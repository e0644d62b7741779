import { BookOpen, Keyboard, Timer, Trophy, Tv } from "lucide";
import { count, Icon } from "../../../ui/kit.ts";
import type { View } from "../protocol.ts";
import { Plan } from "../studio/plan.tsx";
import "./summary.css";

/** The game that the host has set up, in brief. */
export function Summary({ view }: { view: View }) {
  const { options, scoring } = view;
  const clock = options.seconds ? ` of ${options.seconds} seconds` : ", no clock";
  const notes = [
    options.tv_rules && { icon: Tv, text: "TV rules" },
    { icon: Timer, text: count(view.plan.length, "round") + clock },
    scoring === "best" && { icon: Trophy, text: "Only the best scores" },
    options.typed_tiles && { icon: Keyboard, text: "Tiles typed in" },
  ];
  return (
    <div class="ln-summary">
      <Plan view={view} />
      <p>
        {notes.map((note) =>
          note && (
            <span key={note.text}>
              <Icon of={note.icon} /> {note.text}
            </span>
          )
        )}
        <span>
          <Icon of={BookOpen} label="Dictionary" /> <bdi>{view.dictionary}</bdi>
        </span>
      </p>
    </div>
  );
}
