import { EndActions } from "../../../room/kit.ts";
import { Announce } from "../../../ui/kit.ts";
import { Board } from "../../crossword/board/board.tsx";
import { EndingPage } from "../../crossword/ending/page.tsx";
import { type HuntSeat, ownSquad } from "../seat.ts";
import { caseFile, Squads, Verdict, Words } from "./report.tsx";
import { verdict } from "./verdict.ts";

export function EndingPhone({ seat }: { seat: HuntSeat }) {
  const view = seat.view.value;
  const { headline, story } = verdict(view);
  return (
    <EndingPage actions={<EndActions seat={seat} />}>
      <Announce text={`${headline} ${story}`} />
      <Verdict view={view} own={ownSquad(seat)?.id} />
      <div class="m-reports">
        <Squads view={view} />
      </div>

      <Board crossword={caseFile(view)} />
      <Words view={view} />
    </EndingPage>
  );
}
