import { count } from "../../../ui/kit.ts";
import "../../crossword/ending/verdict.css";
import type { View } from "../protocol.ts";
import { billing } from "../villains/culprit.ts";

/** How the game ended: a word or two for the stamp, and a sentence. */
export function verdict(view: View): { headline: string; story: string } {
  const { scores, round } = view;
  const who = billing(view, view.chair.holder);
  const lead = count(scores.mastermind - scores.detectives, "point");
  switch (view.ending) {
    case "escaped":
      return { headline: "Escaped!", story: `${who} got clean away, ${lead} ahead of the law.` };
    case "conceded":
      return { headline: "Surrendered!", story: `${who} ran out of words and came quietly.` };
    case "dead_game":
      return {
        headline: "Cold case",
        story: view.winner === "mastermind"
          ? `${
            view.bag > 0 ? "The trail went cold" : "The tiles ran out"
          }. ${who} stays free, ${lead} ahead.`
          : "The tiles ran out with the detectives level, and that is enough to convict.",
      };
  }
  return { headline: "Caught!", story: `${who} was run to ground in round\u00a0${round}.` };
}

export function Verdict({ view }: { view: View }) {
  const { headline, story } = verdict(view);
  return (
    <div class={`w-verdict w-verdict-${view.winner}`}>
      <h2>{headline}</h2>
      <p>
        <strong>
          {view.winner === "detectives" ? "The detectives win." : "The mastermind wins."}
        </strong>{" "}
        {story}
      </p>
    </div>
  );
}
