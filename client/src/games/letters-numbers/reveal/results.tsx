import { Check } from "lucide";
import { Avatar, classes, Icon, PlayerName } from "../../../ui/kit.ts";
import { prettySum } from "../play/sums/text.ts";
import type { Result, RoundView } from "../protocol.ts";
import { findPlayer, type RoundProps, withPlayers } from "../seat.ts";
import "../studio/desks.css";
import { distanceText } from "../wording.ts";
import "./results.css";

/** How long the results take to appear, the best last. */
export const SUSPENSE = 1200;

const LONG_ANSWER = 32;
const LONG_REMARK = 28;

export function answerText(text: string, round: RoundView): string {
  if (round.kind !== "numbers") return text;
  const sum = prettySum(text);
  // Working in steps should wrap between its steps, and not within one.
  return sum.includes(",") ? sum.replace(/([^,]) /g, "$1\u00a0") : sum;
}

/** What there is to say beside an answer: where a sum landed, and why it earned nothing. */
export function remark({ value, distance, reason }: Result): string {
  const landing = distance === null ? null : `${value} (${distanceText(distance)}).`;
  return [landing, reason].filter(Boolean).join(" ");
}

function isLong({ text }: Result, round: RoundView): boolean {
  return text !== null && answerText(text, round).length > LONG_ANSWER;
}

/** Every answer of a round, with its points and the totals so far. Sized by its font. */
export function Results({ seat, round }: RoundProps) {
  const view = seat.view.value;
  const results = withPlayers(view, round.results ?? [])
    .map((result) => ({ ...result, seated: findPlayer(view, result.player.id) }));
  const most = results[0]?.line.points;
  return (
    <ol class={`ln-results ln-results-${round.kind}`} aria-label="Answers">
      {results.map(({ line, player, seated }, index) => (
        <li
          key={player.id}
          class={classes(
            "ln-row ln-result",
            line.points ? line.points === most && "ln-row-gold" : "ln-result-none",
            isLong(line, round) && "ln-result-long",
            remark(line).length > LONG_REMARK && "ln-result-wordy",
          )}
          style={{ animationDelay: `${SUSPENSE * (1 - (index + 1) / results.length)}ms` }}
        >
          <span class="ln-desk-face">
            <Avatar player={player} />
            {seated?.ready && (
              <span class="ln-badge">
                <Icon of={Check} label="Ready" />
              </span>
            )}
          </span>
          <span class="ln-result-who">
            <PlayerName player={player} />
            {line.text && remark(line) && <small class="ln-one-line">{remark(line)}</small>}
          </span>
          {line.text
            ? (
              <bdi class="ln-result-answer ln-one-line" dir="ltr">
                {answerText(line.text, round)}
              </bdi>
            )
            : <span class="ln-result-blank">No answer</span>}
          <strong class="ln-result-points">{line.points ? `+${line.points}` : 0}</strong>
          <span class="ln-result-total">
            <small>{seated ? "Total" : "Left"}</small> {seated?.score ?? "–"}
          </span>
        </li>
      ))}
    </ol>
  );
}
