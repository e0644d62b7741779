import { ChevronDown } from "lucide";
import { useRef, useState } from "preact/hooks";
import { nameable } from "../../../room/game.ts";
import { EndActions } from "../../../room/kit.ts";
import { Announce, Confetti, Icon, Segmented } from "../../../ui/kit.ts";
import { onDemand } from "../../../ui/loading/on-demand.tsx";
import { Board } from "../../crossword/board/board.tsx";
import { Definitions } from "../../crossword/ending/definitions.tsx";
import { CasebookOffer } from "../casebook/offer.tsx";
import { TableTrack } from "../play/status.tsx";
import type { WobbleSeat } from "../seat.ts";
import { celebrates } from "./celebration.ts";
import { Credits, Scene } from "./lazy.ts";
import "./phone.css";
import { Verdict, verdict } from "./verdict.tsx";

const Review = onDemand(async () => (await import("../../crossword/ending/review.tsx")).default);

const PAGES = [
  {
    value: "words",
    label: (
      <>
        The words <Icon of={ChevronDown} />
      </>
    ),
  },
  {
    value: "review",
    label: (
      <>
        Guess review <Icon of={ChevronDown} />
      </>
    ),
  },
];

export function EndingPhone({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  const [page, setPage] = useState("words");
  const report = useRef<HTMLDivElement>(null);
  const { headline, story } = verdict(view);
  return (
    <div class="w-ending">
      <Announce text={`${headline} ${story}`} />
      <div class="w-ending-page" tabIndex={0} role="group" aria-label="The result">
        {celebrates(view, seat.me) && <Confetti />}
        <div class="w-ending-scene">
          <Scene view={view} />
        </div>
        <Verdict view={view} />
        <TableTrack view={view} />
        <CasebookOffer seat={seat} />
        <div class="w-case-file">
          <div class="w-case-file-credits">
            <Credits view={view} me={seat.me} />
          </div>
          <Board crossword={view} />
          {seat.live && view.replay && (
            <div
              class="w-case-file-tabs"
              onClick={() => report.current?.scrollIntoView()}
            >
              <Segmented bare label="Show" options={PAGES} value={page} onChange={setPage} />
            </div>
          )}
          <div ref={report} class="w-case-file-report">
            {page === "review" && view.replay
              ? <Review replay={view.replay} sheets={view.sheets} players={nameable(view)} />
              : <Definitions sheets={view.sheets} />}
          </div>
        </div>
      </div>
      <EndActions seat={seat} again={view.case ? "Next case" : "Deal again"} />
    </div>
  );
}
