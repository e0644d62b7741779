import { classes } from "../../../ui/kit.ts";
import type { RecapAnswer, RecapRound, View } from "../protocol.ts";
import { answerText } from "../wording.ts";
import { type RecapProps, roll, RoundSummary } from "./parts.tsx";
import "./screen.css";

const MOST_LINES = 7;

/** A few rounds side by side, on the shared screen. */
export function RecapScreen({ view, rounds }: { view: View; rounds: readonly RecapRound[] }) {
  return (
    <ol class="ln-lookback" aria-label="Round by round">
      {rounds.map((round) => (
        <li key={round.number} class="ln-row">
          <RoundSummary view={view} round={round} mostNamed={2} />
          <Answers view={view} round={round} />
        </li>
      ))}
    </ol>
  );
}

/** Those who gave one answer for the same points share a line. */
function Answers({ view, round }: RecapProps) {
  const groups = new Map<string, RecapAnswer[]>();
  for (const answer of round.answers) {
    const key = `${answer.points} ${answer.text && answerText(answer.text, round)}`;
    groups.set(key, [...groups.get(key) ?? [], answer]);
  }
  const all = [...groups.values()];
  const shown = all.length > MOST_LINES ? all.slice(0, MOST_LINES - 1) : all;
  const rest = all.slice(shown.length).flat().filter(({ text }) => text).length;
  return (
    <ol class="ln-lookback-answers">
      {shown.map((group) => {
        const { player, text, points } = group[0]!;
        return (
          <li key={player} class={classes(!points && "ln-result-none")}>
            <bdi class="ln-one-line" dir="ltr">{text ? answerText(text, round) : "No answer"}</bdi>
            <small class="ln-one-line">{roll(view, group.map((each) => each.player), 2)}</small>
            <strong class="ln-result-points">{points}</strong>
          </li>
        );
      })}
      {rest > 0 && <li class="soft">And {rest} more, on your phones</li>}
    </ol>
  );
}
