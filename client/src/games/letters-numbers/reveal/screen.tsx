import { usePage } from "../../../ui/frames/paging.ts";
import { classes } from "../../../ui/kit.ts";
import { Headline } from "../layouts/headline.tsx";
import { listLayout } from "../layouts/list.ts";
import type { RoundProps } from "../seat.ts";
import { Board, Target } from "../studio/board.tsx";
import { countedResults } from "../teams/teams.ts";
import { roundHeadline } from "../wording.ts";
import { Best } from "./best.tsx";
import { Results } from "./results.tsx";
import "./screen.css";

const MOST_LINES = 20;

export function RevealScreen({ seat, round }: RoundProps) {
  const view = seat.view.value;
  const results = countedResults(round);
  const { shown, number, pages } = usePage(results, MOST_LINES);
  const lines = Math.ceil(results.length / pages);
  const packed = lines > 10;
  return (
    <div class={classes("ln-show", packed ? "ln-show-packed" : lines > 5 && "ln-show-crowded")}>
      <div class="ln-show-tiles">
        <Board round={round} />
        {round.target && <Target target={round.target} />}
      </div>
      <Headline as="h2" size={packed ? 54 : 60}>{roundHeadline(view, round)}</Headline>
      <div {...listLayout(lines)}>
        <Results seat={seat} round={round} results={shown} forTeams={view.teams.length > 0} />
      </div>
      {pages > 1 && <p class="ln-show-page">Page {number} of {pages}</p>}
      <Best round={round} />
    </div>
  );
}
