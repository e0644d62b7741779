import type { RecapRound } from "../protocol.ts";
import { Tiles } from "../studio/board.tsx";
import { answerText } from "../wording.ts";

/** Each round's tiles, with the player's answer over the best that there was. */
export function Rounds({ recap }: { recap: readonly RecapRound[] }) {
  return (
    <ol class="stack ln-day-rounds" aria-label="Round by round">
      {recap.map((round) => <Round key={round.number} round={round} />)}
    </ol>
  );
}

function Round({ round }: { round: RecapRound }) {
  const own = round.answers[0];
  const written = (text?: string | null) => text && answerText(text, round);
  return (
    <li class="ln-row">
      <Tiles round={round} />
      <Line who="You" text={written(own?.text)} note={own?.reason} points={own?.points ?? 0} />
      <Line who="Best" text={written(round.best)} points={round.maximum} />
    </li>
  );
}

interface LineProps {
  who: string;
  text?: string | null;
  note?: string | null;
  points: number;
}

function Line({ who, text, note, points }: LineProps) {
  return (
    <p class="ln-day-line">
      <span class="soft">{who}</span>
      <span>
        <bdi dir="ltr">{text}</bdi> <small class="soft">{text ? note : "No answer"}</small>
      </span>
      <strong>{points}</strong>
    </p>
  );
}
