import { CircleAlert, Clock } from "lucide";
import { Announce, classes, Icon } from "../../../ui/kit.ts";
import type { Placement, PlayPreview, ScoredWord, View } from "../protocol.ts";
import type { WobbleSeat } from "../seat.ts";
import { rackInHand, samePlay } from "./placing.ts";

/** The server's verdict on exactly these tiles, once it has come. */
function previewOf(seat: WobbleSeat, tiles: readonly Placement[]): PlayPreview | null {
  const { draft, preview } = seat.preview.value ?? {};
  return draft?.type === "lay" && preview?.type === "play" && samePlay(draft.tiles, tiles)
    ? preview
    : null;
}

function prompt(view: View, hand: "now" | "next" | null): string {
  if (view.staged_refusal) return `Your word did not go down. ${view.staged_refusal.message}`;
  if (hand === null) return "The detectives are at work.";
  if (hand === "next") return "While they guess, build a word from NEXT and lay it ahead.";
  return view.sheets.length === 0
    ? "Tap or drag tiles to spell a word through the middle square."
    : "Drag tiles to the board, or tap a square and then tiles. Tap the arrow to turn it.";
}

function spell(words: readonly ScoredWord[]): string {
  return words.map(({ word, points }) => words.length > 1 ? `${word} ${points}` : word).join(" + ");
}

interface ScoreCardProps {
  seat: WobbleSeat;
  tiles: readonly Placement[];
  staged: boolean;
}

/** What the tiles on the board would score, why they cannot go down, or what to do next. */
export function ScoreCard({ seat, tiles, staged }: ScoreCardProps) {
  const view = seat.view.value;
  if (staged && view.staged) {
    return (
      <p class="w-score w-score-legal">
        <Icon of={Clock} />
        <span>
          <strong>{spell(view.staged.words)}</strong> goes down when their turn ends.
        </span>
      </p>
    );
  }
  if (tiles.length === 0) return <p class="w-score">{prompt(view, rackInHand(seat))}</p>;
  const preview = previewOf(seat, tiles);
  if (!preview) return <p class="w-score">…</p>;
  const { words, points, bonus, refusal } = preview;
  return (
    <p class={classes("w-score", !refusal && "w-score-legal")}>
      {refusal && <Icon of={CircleAlert} />}
      <span>
        {refusal ? refusal.message : <strong>{spell(words)}</strong>}
        {!refusal && view.words_left > 1 && <small>{view.words_left - 1} more after this</small>}
      </span>
      {words.length > 0 && <b class="w-score-points">{points}</b>}
      {bonus > 0 && <small>+{bonus} bonus</small>}
      <Announce text={refusal?.message ?? `${spell(words)} scores ${points}`} />
    </p>
  );
}
