import { Announce } from "../../../ui/announce.tsx";
import type { TableSeat } from "../../game.ts";
import { WhatNext } from "../../next/what-next.tsx";
import { JoinBadge } from "../../table/join-panel.tsx";
import { lead, POINTS_RULE } from "../wording.ts";
import { Ladder } from "./ladder.tsx";
import "./screen.css";

/** The shared screen between matches. */
export function IntervalScreen({ seat }: { seat: TableSeat }) {
  const view = seat.view.value;
  const { standings } = view.night;
  return (
    <div class="interval">
      <Ladder view={view} />
      <WhatNext view={view} />
      <footer>
        <JoinBadge seat={seat} />
        <p class="soft">{POINTS_RULE}</p>
      </footer>
      <Announce text={standings.length ? `${lead(standings)} tonight.` : null} />
    </div>
  );
}
