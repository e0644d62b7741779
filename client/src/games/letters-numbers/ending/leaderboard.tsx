import { Crown } from "lucide";
import { classes, Icon } from "../../../ui/kit.ts";
import type { View } from "../protocol.ts";
import { KINDS } from "../wording.ts";
import "./leaderboard.css";
import type { Place } from "./places.tsx";

/** The first three on their steps, but for a lower step that cannot hold all who share it. */
export function Podium({ places }: { places: readonly Place[] }) {
  const placed = places.slice(0, 3).filter(({ rank }) => rank === 1 || rank !== places[3]?.rank);
  return (
    <div class="ln-podium" aria-hidden="true">
      {placed.map(({ key, rank, face, name }) => (
        <div key={key} class={`ln-place ln-place-${Math.min(rank, 3)}`}>
          {rank === 1 && <Icon of={Crown} />}
          {face}
          {name}
          <strong>{rank}</strong>
        </div>
      ))}
    </div>
  );
}

interface LeaderboardProps {
  label: string;
  plan: View["plan"];
  places: readonly Place[];
}

/** Final places, each with its round scores. Sized by its font. */
export function Leaderboard({ label, plan, places }: LeaderboardProps) {
  return (
    <ol class="ln-leaderboard" aria-label={label}>
      {places.map((place, index) => (
        <li
          key={place.key}
          class={classes("ln-row ln-standing", place.rank === 1 && "ln-row-gold")}
          style={{ animationDelay: `${index * Math.min(60, 1200 / places.length)}ms` }}
        >
          <strong class="ln-standing-rank">{place.rank}</strong>
          {place.face}
          {place.name}
          <RoundScores plan={plan} scores={place.rounds} />
          <strong class="ln-standing-score">{place.score}</strong>
          <small class="ln-standing-share">{place.note}</small>
        </li>
      ))}
    </ol>
  );
}

const MOST_CELLS = 21;

function RoundScores({ plan, scores }: { plan: View["plan"]; scores: Place["rounds"] }) {
  // However many tie-breaks there were, only the last can have scored.
  const rounds = plan.map((kind, index) => ({ kind, index, points: scores[index] }))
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
