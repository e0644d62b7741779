import { classes } from "../../../ui/kit.ts";
import type { RoundProps } from "../seat.ts";
import { Board, Target } from "../studio/board.tsx";
import { listLayout } from "../studio/list-layout.ts";
import { roundHeadline } from "../wording.ts";
import { Best } from "./best.tsx";
import { Results } from "./results.tsx";
import "./screen.css";

export function RevealScreen({ seat, round }: RoundProps) {
  const lines = round.results?.length ?? 0;
  return (
    <div class={classes("ln-show", lines > 10 ? "ln-show-packed" : lines > 5 && "ln-show-crowded")}>
      <div class="ln-show-tiles">
        <Board round={round} />
        {round.target && <Target target={round.target} />}
      </div>
      <h2 class="ln-one-line">{roundHeadline(seat.view.value, round)}</h2>
      <div {...listLayout(lines)}>
        <Results seat={seat} round={round} />
      </div>
      <Best round={round} />
    </div>
  );
}
