import { count } from "../../ui/wording.ts";
import { Faces } from "../next/votes.tsx";
import { Crown } from "./crown.tsx";
import "./leader.css";
import { ranked, type Standings } from "./places.ts";
import { lead } from "./wording.ts";

/** A tab on the top edge of the shared screen, where no lobby draws. */
export function Leader({ standings }: { standings: Standings }) {
  const leaders = ranked(standings, 1);
  if (!leaders[0]) return null;
  return (
    <p class="leader">
      <Crown />
      <Faces people={leaders} />
      <span>
        <strong>{lead(standings)}</strong> tonight, with {count(leaders[0].points, "point")}
      </span>
    </p>
  );
}
