import { Crown } from "lucide";
import { Avatar, classes, Icon, PlayerName } from "../../../ui/kit.ts";
import type { Standing, View } from "../protocol.ts";
import { withPlayers } from "../seat.ts";
import { KINDS } from "../wording.ts";
import "./leaderboard.css";

const MOST_CELLS = 16;

/** The first three on their steps, but for a lower step that cannot hold all who share it. */
export function Podium({ view }: { view: View }) {
  const placed = view.standings.slice(0, 3)
    .filter(({ rank }) => rank === 1 || rank !== view.standings[3]?.rank);
  return (
    <div class="ln-podium" aria-hidden="true">
      {withPlayers(view, placed).map(({ line, player }) => (
        <div key={player.id} class={`ln-place ln-place-${Math.min(line.rank, 3)}`}>
          {line.rank === 1 && <Icon of={Crown} />}
          <Avatar player={player} />
          <PlayerName player={player} />
          <strong>{line.rank}</strong>
        </div>
      ))}
    </div>
  );
}

/** Final places, each with its round scores and its share of the maximum. Sized by its font. */
export function Leaderboard({ view }: { view: View }) {
  return (
    <ol class="ln-leaderboard" aria-label="Final scores">
      {withPlayers(view, view.standings).map(({ line, player }, index) => (
        <li
          key={player.id}
          class={classes("ln-row ln-standing", line.rank === 1 && "ln-row-gold")}
          style={{ animationDelay: `${index * 60}ms` }}
        >
          <strong class="ln-standing-rank">{line.rank}</strong>
          <Avatar player={player} />
          <PlayerName player={player} />
          <RoundScores plan={view.plan} standing={line} />
          <strong class="ln-standing-score">{line.score}</strong>
          <small class="ln-standing-share">{line.share}% of max</small>
        </li>
      ))}
    </ol>
  );
}

function RoundScores({ plan, standing }: { plan: View["plan"]; standing: Standing }) {
  // However many tie-breaks there were, only the last can have scored.
  const rounds = plan.map((kind, index) => ({ kind, index, points: standing.rounds[index] }))
    .filter(({ index }) => index < MOST_CELLS - 1 || index === plan.length - 1);
  return (
    <span class="ln-round-scores">
      {rounds.map(({ kind, index, points }) => (
        <span
          key={index}
          class={points ? `ln-scored-${kind}` : undefined}
          title={`Round ${index + 1}, ${KINDS[kind]}`}
        >
          {points ?? "–"}
        </span>
      ))}
    </span>
  );
}
