import { EndingScreen } from "./ending/screen.tsx";
import { LobbyScreen } from "./lobby/screen.tsx";
import { useCommentary } from "./race/commentary.ts";
import { RaceScreen } from "./race/screen.tsx";
import type { HuntSeat } from "./seat.ts";

export function Screen({ seat }: { seat: HuntSeat }) {
  const view = seat.view.value;
  useCommentary(view);
  if (view.phase === "lobby") return <LobbyScreen seat={seat} />;
  return view.phase === "playing" ? <RaceScreen seat={seat} /> : <EndingScreen seat={seat} />;
}
