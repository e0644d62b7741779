import { useState } from "preact/hooks";
import { Button, Dialog, Segmented } from "../../../ui/kit.ts";
import type { StudioSeat } from "../seat.ts";
import { GameOptions } from "./game.tsx";
import { PlayerOptions } from "./players.tsx";
import "./set-up.css";

const PAGES = [
  { value: "game", label: "The game" },
  { value: "players", label: "Teams and juniors" },
] as const;

/** All that the host can arrange. Once play has begun, that is only the players. */
export function SetUp({ seat, onClose }: { seat: StudioSeat; onClose(): void }) {
  const [page, setPage] = useState<"game" | "players">("game");
  const inLobby = seat.view.value.phase === "lobby";
  return (
    <Dialog title={inLobby ? "Set up the game" : "Teams and juniors"} onClose={onClose}>
      {inLobby && <Segmented label="Page" bare options={PAGES} value={page} onChange={setPage} />}
      {inLobby && page === "game" ? <GameOptions seat={seat} /> : <PlayerOptions seat={seat} />}
      <Button kind="primary" wide onClick={onClose}>Done</Button>
    </Dialog>
  );
}
