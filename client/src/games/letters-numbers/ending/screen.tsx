import { ReplayCode } from "../../../room/kit.ts";
import { classes, Confetti } from "../../../ui/kit.ts";
import type { StudioSeat } from "../seat.ts";
import { Headline } from "../studio/headline.tsx";
import { listLayout } from "../studio/list-layout.ts";
import { finalHeadline } from "../wording.ts";
import { Leaderboard, Podium } from "./leaderboard.tsx";
import "./screen.css";

export function EndingScreen({ seat }: { seat: StudioSeat }) {
  const view = seat.view.value;
  const lines = view.standings.length;
  return (
    <div class={classes("ln-finale", lines > 10 && "ln-finale-crowded")}>
      <Confetti />
      <Headline as="h1" size={96}>{finalHeadline(view)}</Headline>
      <div class="ln-finale-side">
        <Podium view={view} />
        <ReplayCode seat={seat} />
      </div>
      <div {...listLayout(lines)}>
        <Leaderboard view={view} />
      </div>
    </div>
  );
}
