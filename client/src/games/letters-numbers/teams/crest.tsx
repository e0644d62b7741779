import { Star } from "lucide";
import { Icon, playerStyle } from "../../../ui/kit.ts";
import type { Team } from "../protocol.ts";
import "./crest.css";

export function teamStyle(team: Team) {
  return playerStyle({ colour: team.id });
}

/** A team's shield, which stands wherever a player's face could. */
export function Crest({ team }: { team: Team }) {
  return (
    <svg class="avatar ln-crest" style={teamStyle(team)} viewBox="0 0 40 40" aria-hidden="true">
      <path class="avatar-head" d="M20 1l17 5v15c0 9-8 15-17 18C11 36 3 30 3 21V6z" />
      <text x="20" y="27">{team.name[0]}</text>
    </svg>
  );
}

export function JuniorMark() {
  return (
    <span class="ln-junior">
      <Icon of={Star} label="Junior" />
    </span>
  );
}
