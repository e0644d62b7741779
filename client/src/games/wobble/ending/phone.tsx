import { useState } from "preact/hooks";
import { EndActions } from "../../../room/kit.ts";
import { Announce, Segmented } from "../../../ui/kit.ts";
import { onDemand } from "../../../ui/loading/on-demand.tsx";
import { Board } from "../../crossword/board/board.tsx";
import { Definitions } from "../../crossword/ending/definitions.tsx";
import { TableTrack } from "../play/status.tsx";
import { nameable, ownSeat, type WobbleSeat } from "../seat.ts";
import { Verdict, verdict } from "./verdict.tsx";

const Review = onDemand(async () => (await import("../../crossword/ending/review.tsx")).default);

const PAGES = [{ value: "words", label: "The words" }, { value: "review", label: "Guess review" }];

export function EndingPhone({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  const [page, setPage] = useState("words");
  const lost = ownSeat(seat)?.role === (view.winner === "detectives" ? "mastermind" : "detective");
  const { headline, story } = verdict(view);
  return (
    <div class="w-ending">
      <Announce text={`${headline} ${story}`} />
      <div class="w-ending-page" tabIndex={0} role="group" aria-label="The result">
        <Verdict view={view} celebrate={!lost} />
        <TableTrack view={view} />
        <Board crossword={view} />
        <div class="stack">
          {seat.live && view.replay && (
            <Segmented bare label="Show" options={PAGES} value={page} onChange={setPage} />
          )}
          {page === "review" && view.replay
            ? <Review replay={view.replay} sheets={view.sheets} players={nameable(view)} />
            : <Definitions sheets={view.sheets} />}
        </div>
      </div>
      <EndActions seat={seat} again="Deal again" />
    </div>
  );
}
