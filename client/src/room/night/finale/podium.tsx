import { Avatar, PlayerName } from "../../../ui/art/avatar.tsx";
import { classes } from "../../../ui/classes.ts";
import { count } from "../../../ui/wording.ts";
import { Crown } from "../crown.tsx";
import { MOST_NAMED, podium, type Standings, type Step } from "../places.ts";
import { ordinal } from "../wording.ts";
import "./podium.css";

const MOST_FACES = 12;

/** Sized by its font. Steps above the rank `best` stand empty, until they are made known. */
export function Podium({ standings, best = 1 }: { standings: Standings; best?: number }) {
  return (
    <ol class="podium" aria-label="Podium">
      {podium(standings).map((step) => (
        <li key={step.rank} class={`podium-step podium-step-${step.rank}`}>
          {step.rank >= best && <Occupants {...step} />}
          <div class="podium-block">
            <b role="img" aria-label={ordinal(step.rank)}>{step.rank}</b>
            {step.rank >= best && <span>{count(step.people[0]!.points, "point")}</span>}
          </div>
        </li>
      ))}
    </ol>
  );
}

function Occupants({ rank, people }: Step) {
  const crowd = people.length > MOST_NAMED;
  return (
    <div class={classes("podium-people", `podium-people-${crowd ? "crowd" : people.length}`)}>
      <p class="podium-names">
        {crowd
          ? <strong>{people.length} players</strong>
          : people.map((line) => <PlayerName key={line.player} player={line} />)}
      </p>
      <div class="podium-faces">
        {people.slice(0, MOST_FACES).map((line) => (
          <span key={line.player}>
            {rank === 1 && <Crown />}
            <Avatar player={line} />
          </span>
        ))}
      </div>
    </div>
  );
}
