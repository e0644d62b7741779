import { classes } from "../../../ui/kit.ts";
import type { RoundProps } from "../seat.ts";
import { Board, Target } from "../studio/board.tsx";
import { Headline } from "../studio/headline.tsx";
import { listLayout } from "../studio/list-layout.ts";
import { roundHeadline } from "../wording.ts";
import { Best } from "./best.tsx";
import { Results } from "./results.tsx";
import "./screen.css";

export function RevealScreen({ seat, round }: RoundProps) {
  const lines = round.results?.length ?? 0;
  const packed = lines > 10;
  return (
    <div class={classes("ln-show", packed ? "ln-show-packed" : lines > 5 && "ln-show-crowded")}>
      <div class="ln-show-tiles">
        <Board round={round} />
        {round.target && <Target target={round.target} />}
      </div>
      <Headline as="h2" size={packed ? 54 : 60}>{roundHeadline(seat.view.value, round)}</Headline>
      <div {...listLayout(lines)}>
        <Results seat={seat} round={round} />
      </div>
      <Best round={round} />
    </div>
  );
}
