import { Check, X } from "lucide";
import { Announce, Confetti, count, Icon } from "../../../ui/kit.ts";
import "../../crossword/ending/verdict.css";
import { guesses } from "../../crossword/wording.ts";
import { PART_ICONS } from "../play/lineup.tsx";
import type { Verdict as Truth, View } from "../protocol.ts";
import { PART_NAMES, PARTS } from "../seat.ts";
import "./verdict.css";

/** A word or two for the stamp, and a sentence. */
function tell(view: View): [headline: string, story: string] {
  const { chase, verdict, ending, scores, guesses_left } = view;
  const won = ending === "solved";
  if (chase) {
    const lead = count(scores.mastermind - scores.detectives, "point");
    return won
      ? ["Caught!", `You ran the house to ground in round ${chase.round}.`]
      : ["Escaped!", `The house got clean away, ${lead} ahead of you.`];
  }
  if (verdict) {
    return [
      won ? "Case closed!" : verdict.accusation ? "Case dismissed" : "Cold case",
      verdict.story,
    ];
  }
  if (!won) {
    const cracked = `You cracked ${view.result?.cracked} of the ${view.sheets.length} words.`;
    return [ending === "resigned" ? "Cold case" : "Out of guesses", cracked];
  }
  const spare = guesses_left ? `with ${guesses(guesses_left)} to spare` : "on the very last guess";
  return ["Cracked!", `All three words, ${spare}.`];
}

export function Verdict({ view }: { view: View }) {
  const [headline, story] = tell(view);
  return (
    <div class={`w-verdict w-verdict-${view.winner}`}>
      <Announce text={`${headline} ${story}`} />
      {view.winner === "detectives" && <Confetti />}
      <h2>{headline}</h2>
      {view.verdict && <Solution {...view.verdict} />}
      <p class={view.verdict ? "d-story" : undefined}>{story}</p>
    </div>
  );
}

function Solution({ solution, accusation }: Truth) {
  return (
    <ul class="d-solution">
      {PARTS.map((part) => {
        const right = accusation?.[part] === solution[part];
        return (
          <li key={part}>
            <Icon of={PART_ICONS[part]} label={PART_NAMES[part]} />
            <b>{solution[part]}</b>
            {accusation && (
              <small class={right ? "d-right" : "d-wrong"}>
                <Icon of={right ? Check : X} /> {right ? "Right" : `Not ${accusation[part]}`}
              </small>
            )}
          </li>
        );
      })}
    </ul>
  );
}
