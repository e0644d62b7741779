import { ReplayCode } from "../../../room/kit.ts";
import { usePage } from "../../../ui/frames/paging.ts";
import { classes, Confetti } from "../../../ui/kit.ts";
import { Headline } from "../layouts/headline.tsx";
import { listLayout } from "../layouts/list.ts";
import type { RecapRound, View } from "../protocol.ts";
import { RecapScreen } from "../recap/screen.tsx";
import type { StudioSeat } from "../seat.ts";
import { finalHeadline } from "../wording.ts";
import { Leaderboard, Podium } from "./leaderboard.tsx";
import { places } from "./places.tsx";
import { runningOrder } from "./running-order.ts";
import "./screen.css";

export function EndingScreen({ seat }: { seat: StudioSeat }) {
  const view = seat.view.value;
  const page = usePage(runningOrder(view), 1).shown[0]!;
  return page === "scores" ? <Scores seat={seat} /> : <Rounds view={view} rounds={page} />;
}

function Scores({ seat }: { seat: StudioSeat }) {
  const view = seat.view.value;
  const lines = places(view);
  const crowded = lines.length > 10;
  return (
    <div
      class={classes(
        "ln-finale",
        crowded && "ln-finale-crowded",
        lines.length > 20 && "ln-finale-class",
        crowded && view.plan.length > 18 && "ln-finale-long",
      )}
    >
      <Confetti />
      <Headline as="h1" size={96}>{finalHeadline(view)}</Headline>
      <div class="ln-finale-side">
        <Podium places={lines} />
        <ReplayCode seat={seat} />
      </div>
      <div {...listLayout(lines.length)}>
        <Leaderboard label="Final scores" plan={view.plan} places={lines} />
      </div>
    </div>
  );
}

function Rounds({ view, rounds }: { view: View; rounds: RecapRound[] }) {
  return (
    <>
      <header class="ln-screen-header">
        <h1>Round by round</h1>
        <p class="ln-screen-watchers ln-one-line">{finalHeadline(view)}</p>
      </header>
      <RecapScreen view={view} rounds={rounds} />
    </>
  );
}
