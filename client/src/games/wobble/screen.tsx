import { EndingScreen } from "./ending/lazy.ts";
import { LobbyScreen } from "./lobby/screen.tsx";
import { useCommentary } from "./play/commentary.ts";
import "./screen.css";
import type { WobbleSeat } from "./seat.ts";
import { CaseBoard } from "./tv/case-board.tsx";
import { Deputies, deputyRows } from "./tv/deputies.tsx";
import { Town } from "./tv/town.tsx";

/** The shared screen: the town on the left, the case on the right, and any deputies beneath. */
export function Screen({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  useCommentary(view, null);
  if (view.phase === "lobby") return <LobbyScreen seat={seat} />;
  if (view.phase === "over") return <EndingScreen seat={seat} />;
  return (
    <div class="w-screen" style={{ "--deputy-rows": deputyRows(view) }}>
      <Town seat={seat} />
      <CaseBoard seat={seat} />
      {view.deputies.length > 0 && <Deputies view={view} />}
    </div>
  );
}
