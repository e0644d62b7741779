import { ChevronDown } from "lucide";
import { useRef, useState } from "preact/hooks";
import { nameable } from "../../../room/game.ts";
import { EndActions } from "../../../room/kit.ts";
import { Announce, Confetti, Icon, Segmented } from "../../../ui/kit.ts";
import { Board } from "../../crossword/board/board.tsx";
import { Definitions } from "../../crossword/ending/definitions.tsx";
import { Review } from "../../crossword/ending/lazy.ts";
import { EndingPage } from "../../crossword/ending/page.tsx";
import { CasebookOffer } from "../casebook/offer.tsx";
import { TableTrack } from "../play/status.tsx";
import type { WobbleSeat } from "../seat.ts";
import { celebrates } from "./celebration.ts";
import { Credits, Scene } from "./lazy.ts";
import "./phone.css";
import { Verdict, verdict } from "./verdict.tsx";

const PAGES = ["Words", "Review"].map((value) => ({
  value,
  label: (
    <>
      {value} <Icon of={ChevronDown} />
    </>
  ),
}));

export function EndingPhone({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  const [page, setPage] = useState("Words");
  const report = useRef<HTMLDivElement>(null);
  const { headline, story } = verdict(view);
  return (
    <EndingPage actions={<EndActions seat={seat} again={view.case ? "Next case" : undefined} />}>
      <Announce text={`${headline} ${story}`} />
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
          {page === "Review" && view.replay
            ? <Review replay={view.replay} sheets={view.sheets} players={nameable(view)} />
            : <Definitions sheets={view.sheets} />}
        </div>
      </div>
    </EndingPage>
  );
}
