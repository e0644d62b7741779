/** A phone's ways to the standings and the finale: from an ending, a lobby and the menu. */

import { ChevronRight, Trophy } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/art/icon.tsx";
import { Button, type Look } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/frames/dialog.tsx";
import { count } from "../../ui/wording.ts";
import { type TableSeat } from "../game.ts";
import "./entrances.css";
import { lineOf } from "./places.ts";
import { StandingsList } from "./standings.tsx";
import { lead, ordinal, place, POINTS_RULE } from "./wording.ts";

/** Whether there are standings to offer. A finale shows its own, when it is ready to. */
export function hasStandings(seat: TableSeat): boolean {
  const { standings, awards } = seat.view.value.night;
  return standings.length > 0 && !awards;
}

export function StandingsDialog({ seat, onClose }: { seat: TableSeat; onClose(): void }) {
  const view = seat.view.value;
  const { standings, matches } = view.night;

  return (
    <Dialog title={`Tonight, after ${count(matches.length, "game")}`} onClose={onClose}>
      <StandingsList standings={standings} me={seat.me} room={view} gains />
      <p class="soft">
        <small>{POINTS_RULE}</small>
      </p>
    </Dialog>
  );
}

/** The viewer's own line at a glance, for an ending. */
export function OwnStanding({ seat }: { seat: TableSeat }) {
  const { standings } = seat.view.value.night;
  const own = lineOf(standings, seat.me);
  return (
    <StandingsButton seat={seat} class="own-standing">
      <span class="own-standing-words">
        <span>{own ? `${place(standings, own)} tonight` : "Tonight"}</span>{" "}
        <small>
          {own
            ? (
              <>
                {count(own.points, "point")} <b>+{own.gained}</b>
              </>
            )
            : lead(standings)}
        </small>
      </span>
      <Icon of={ChevronRight} />
    </StandingsButton>
  );
}

/** Only the viewer's place, for a lobby. It leaves room for any votes. */
export function OwnPlace({ seat }: { seat: TableSeat }) {
  const { night, votes } = seat.view.value;
  const own = lineOf(night.standings, seat.me);
  return (
    <StandingsButton seat={seat} kind="quiet" size="small">
      {own && (votes.length ? ordinal(own.rank) : place(night.standings, own))}{" "}
      {!votes.length && (own ? "tonight" : "Tonight")}
    </StandingsButton>
  );
}

function StandingsButton(
  { seat, children, ...look }: Look & { seat: TableSeat; children: ComponentChildren },
) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...look} icon={Trophy} onClick={() => setOpen(true)}>
        <span class="visually-hidden">Standings:</span> {children}
      </Button>
      {open && <StandingsDialog seat={seat} onClose={() => setOpen(false)} />}
    </>
  );
}
