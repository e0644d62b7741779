import { VenetianMask } from "lucide";
import { classes, Icon } from "../../../ui/kit.ts";
import { Lenses } from "../../crossword/chase/status.tsx";
import { Track } from "../../crossword/chase/track.tsx";
import type { View } from "../protocol.ts";
import type { WobbleSeat } from "../seat.ts";
import { GoClock } from "./go-clock.tsx";
import { isPersonLaying } from "./standing.ts";
import "./status.css";
import { briefNews } from "./story.ts";
import { turnText } from "./turn-text.ts";

export function TableTrack({ view }: { view: View }) {
  const { target, head_start } = view.options;
  return (
    <Track scores={view.scores} bonuses={view.bonuses} target={target} headStart={head_start} />
  );
}

/** Whose turn it is, with a lens for each of the round's guesses. */
export function Turn({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  const until = view.go?.until;
  return (
    <p class={classes("w-turn", `w-turn-${view.turn}`)}>
      {view.turn === "mastermind"
        ? <Icon of={VenetianMask} />
        : <Lenses left={view.guesses_left} of={view.guesses_per_round} />}
      <strong>{turnText(view, seat.me)}</strong>
      {until && <GoClock key={until} seat={seat} until={until} />}
      {isPersonLaying(view) && seat.me !== view.chair.holder && (
        <span class={classes("w-fidget", view.chair.busy && "w-fidget-busy")}>
          {Array.from({ length: view.words_left }, (_, index) => <i key={index} />)}
        </span>
      )}
    </p>
  );
}

/** The head of every phone in play. */
export function Status({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  const news = briefNews(view);
  return (
    <div class="w-status">
      <TableTrack view={view} />
      <Turn seat={seat} />
      <p key={news} class="w-news" data-may-clip>{news}</p>
    </div>
  );
}
