import { useEffect } from "preact/hooks";
import { JoinPanel, Votes } from "../../../room/kit.ts";
import { TileWord, useSound } from "../../../ui/kit.ts";
import { Cast } from "../powers/lazy.ts";
import { nameOf, type WobbleSeat } from "../seat.ts";
import "./lobby.css";
import { OptionsSummary } from "./options.tsx";
import { Sides } from "./sides.tsx";
import { Skyline } from "./skyline.tsx";
import { STORY } from "./story.ts";

export function LobbyScreen({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  const play = useSound();
  useEffect(() => void (view.players.length > 0 && play("join")), [view.players.length]);
  const { lobby, powers, watchers } = view;
  if (!lobby) return null;
  return (
    <div class="w-lobby-screen">
      <Skyline />
      <div class="w-lobby-main">
        <h1 class="w-title">
          <TileWord word="WOBBLE" /> Mysteries
        </h1>
        {powers ? <Cast view={view} powers={powers} /> : <p class="w-story">{STORY}</p>}
        <Sides seat={seat} lobby={lobby}>
          {watchers.length > 0 && <p class="soft">{watchers.length} watching</p>}
        </Sides>
        <OptionsSummary view={view} lobby={lobby} />
      </div>
      <div class="w-lobby-join card">
        <JoinPanel seat={seat} />
        <p class="w-lobby-next">
          {lobby.can_start
            ? `${nameOf(view, view.host)} starts the game when everyone is in`
            : "Waiting for a detective"}
        </p>
      </div>
      <Votes seat={seat} />
    </div>
  );
}
