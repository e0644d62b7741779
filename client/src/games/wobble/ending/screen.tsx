import { useEffect, useState } from "preact/hooks";
import { JoinBadge, ReplayCode, Votes } from "../../../room/kit.ts";
import { Definitions } from "../../crossword/ending/definitions.tsx";
import { useFit } from "../../../ui/kit.ts";
import { nameOf, type WobbleSeat } from "../seat.ts";
import { Verdict } from "./verdict.tsx";

const PAGE = 8;
const PAGE_TIME = 9000;

/** The shared screen's half beside the board, once the game is over. Long lists turn their pages. */
export function EndingScreen({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), PAGE_TIME);
    return () => clearInterval(timer);
  }, []);
  const pages = Math.max(1, Math.ceil(view.sheets.length / PAGE));
  const perPage = Math.ceil(view.sheets.length / pages);
  const page = turns % pages;
  const words = useFit<HTMLDivElement>(36, page);
  return (
    <div class="w-ending-panel">
      <h1 class="visually-hidden">Wobble Mysteries</h1>
      <Verdict view={view} me={null} />
      <ReplayCode seat={seat} />
      <div ref={words} class="w-ending-words">
        <Definitions sheets={view.sheets.slice(page * perPage, (page + 1) * perPage)} />
      </div>
      <div class="w-ending-foot">
        <Votes seat={seat} />
        <p class="soft">
          {pages > 1 && `Page ${page + 1} of ${pages}. `}
          {view.host && `${nameOf(view, view.host)} picks the next game.`}
        </p>
        <JoinBadge seat={seat} />
      </div>
    </div>
  );
}
