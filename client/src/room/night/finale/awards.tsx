/** The awards, and the mentions of everyone else. All are sized by their font. */

import type { Award } from "../../../net/protocol.ts";
import { Avatar, PlayerName, playerStyle } from "../../../ui/art/avatar.tsx";
import "./awards.css";

/** The corners of a star of twenty points. */
const PLEATS = Array.from({ length: 40 }, (_, corner) => {
  const [angle, radius] = [corner * Math.PI / 20, corner % 2 ? 42 : 48];
  return [50 + radius * Math.sin(angle), 50 - radius * Math.cos(angle)].join();
}).join(" ");

export function AwardList({ awards, label }: { awards: readonly Award[]; label: string }) {
  if (!awards.length) return null;
  return (
    <ul class="awards" aria-label={label}>
      {awards.map((award) => (
        <li key={award.title ?? award.player}>
          <AwardCard award={award} />
        </li>
      ))}
    </ul>
  );
}

export function AwardCard({ award }: { award: Award }) {
  return (
    <div class={award.title ? "award" : "mention"} style={playerStyle(award)}>
      {award.title ? <Rosette award={award} /> : <Avatar player={award} />}
      <p>
        {award.title && <strong class="award-title">{award.title}</strong>}{" "}
        <PlayerName player={award} /> {award.text}
      </p>
    </div>
  );
}

function Rosette({ award }: { award: Award }) {
  return (
    <span class="rosette">
      <svg viewBox="0 0 100 124" aria-hidden="true">
        <path
          class="rosette-tails"
          d="m26 70-16 42 17-3 11 14 15-43zm48 0 16 42-17-3-11 14-15-43z"
        />
        <polygon class="rosette-pleats" points={PLEATS} />
        <circle class="rosette-ring" cx="50" cy="50" r="36" />
      </svg>
      <Avatar player={award} />
    </span>
  );
}
