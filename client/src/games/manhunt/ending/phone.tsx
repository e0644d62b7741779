import { EndActions } from "../../../room/kit.ts";
import { Announce } from "../../../ui/kit.ts";
import { Board } from "../../crossword/board/board.tsx";
import { type HuntSeat, ownSquad } from "../seat.ts";
import { caseFile, Squads, Verdict, Words } from "./report.tsx";
import { verdict } from "./verdict.ts";

export function EndingPhone({ seat }: { seat: HuntSeat }) {
  const view = seat.view.value;
  const { headline, story } = verdict(view);
  return (
    <div class="m-debrief">
      <Announce text={`${headline} ${story}`} />
      <div class="m-debrief-page" tabIndex={0} role="group" aria-label="The result">
        <Verdict view={view} own={ownSquad(seat)?.id} />
        <div class="m-debrief-squads">
          <Squads view={view} />
        </div>
        <h2>The words</h2>
        <Board crossword={caseFile(view)} />
        <Words view={view} />
      </div>
      <EndActions seat={seat} again="Hunt again" />
    </div>
  );
}
