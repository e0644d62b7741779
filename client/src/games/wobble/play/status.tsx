import { Search, Siren, VenetianMask } from "lucide";
import { classes, Icon } from "../../../ui/kit.ts";
import "../../crossword/chase/status.css";
import { Track } from "../../crossword/chase/track.tsx";
import type { View } from "../protocol.ts";
import { latestNews, turnText } from "./commentary.ts";

export function TableTrack({ view }: { view: View }) {
  return <Track scores={view.scores} bonuses={view.bonuses} target={view.options.target} />;
}

/** Whose turn it is, with a lens for each of the round's guesses. */
export function Turn({ view, me }: { view: View; me: string | null }) {
  return (
    <p class={classes("w-turn", `w-turn-${view.turn}`)}>
      {view.turn === "mastermind" ? <Icon of={VenetianMask} /> : (
        Array.from(
          { length: Math.max(view.guesses_per_round, view.guesses_left) },
          (_, index) => (
            <span key={index} class={classes(index >= view.guesses_left && "w-turn-spent")}>
              <Icon of={Search} />
            </span>
          ),
        )
      )}
      <strong>{turnText(view, me)}</strong>
    </p>
  );
}

export function News({ view, brief }: { view: View; brief?: boolean }) {
  const news = latestNews(view, brief);
  return <p key={news} class="w-news" data-may-clip>{news}</p>;
}

export function LastRound({ view }: { view: View }) {
  if (!view.last_round || view.winner) return null;
  return (
    <strong class="w-last-round">
      <Icon of={Siren} /> Last round
    </strong>
  );
}

/** The head of every phone in play. */
export function Status({ view, me }: { view: View; me: string | null }) {
  return (
    <div class="w-status">
      <TableTrack view={view} />
      <Turn view={view} me={me} />
      <News brief view={view} />
    </div>
  );
}
