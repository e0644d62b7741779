/** The line back to a table, over a replay or a daily that was opened from it. */

import { Undo2 } from "lucide";
import { useEffect, useRef } from "preact/hooks";
import { type Stay, stay } from "../../room/entering/stay.ts";
import type { TableSeat, TableView } from "../../room/game.ts";
import { ClaimQuestion } from "../../room/phone/claims.tsx";
import { isSittingOut } from "../../room/seat/sitting-out.ts";
import { Icon } from "../../ui/art/icon.tsx";
import { TappableLink } from "../../ui/controls/tappable.tsx";
import { navigate, route } from "../../ui/browser/router.ts";
import { readAddress } from "../address.ts";
import { isSideTrip } from "./following.ts";
import "./table-bar.css";

export function TableBar() {
  return stay.value && isSideTrip(readAddress(route.value)) ? <Bar {...stay.value} /> : null;
}

function Bar({ code, visit }: Stay) {
  const status = visit.status.value;
  const seat = status.is === "ended" ? null : visit.seat.value as TableSeat | null;
  const view = seat?.view.value;
  const news = !view
    ? "Not connected"
    : view.phase === "playing"
    ? "A game is on"
    : "Your seat is kept";
  return (
    <>
      <nav class="table-bar" aria-label="Your table">
        <TappableLink href={`join/${code}`}>
          <Icon of={Undo2} />
          <strong>Back to the table</strong>
          <span>{news}</span>
        </TappableLink>
      </nav>
      {seat && <Summons code={code} seat={seat} />}
      {seat && <ClaimQuestion seat={seat} />}
    </>
  );
}

/** Goes back when play starts or resumes, or the finale starts. Whoever left one is left in peace. */
function Summons({ code, seat }: { code: string; seat: TableSeat }) {
  const running = matchInPlay(seat.view.value);
  const before = useRef(running);
  useEffect(() => {
    const begun = running !== null && running !== before.current;
    before.current = running;
    if (begun && !isSittingOut(seat)) navigate(`join/${code}`);
  }, [running]);

  const finale = seat.view.value.night.awards !== null;
  const wasFinale = useRef(finale);
  useEffect(() => {
    if (finale && !wasFinale.current) navigate(`join/${code}`);
    wasFinale.current = finale;
  }, [finale]);
  return null;
}

function matchInPlay({ phase, paused_at, moment }: TableView): number | null {
  return phase === "playing" && paused_at === null ? moment.match : null;
}
