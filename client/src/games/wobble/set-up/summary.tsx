import { isHost } from "../../../room/kit.ts";
import { SetUp } from "../../crossword/lobby/set-up.tsx";
import type { LobbyView } from "../protocol.ts";
import type { WobbleSeat } from "../seat.ts";
import { Facts, Lean } from "./facts.tsx";
import { OptionsForm } from "./form.tsx";

/** The game as it is set up, and the host's way to change it. */
export function Summary({ seat, lobby }: { seat: WobbleSeat; lobby: LobbyView }) {
  const preset = [lobby.casebook, ...lobby.presets].find(({ chosen }) => chosen);
  return (
    <section class="card stack">
      <h2>{preset?.name ?? "Table rules"}</h2>
      {preset && <p class="soft">{preset.text}</p>}
      <Facts view={seat.view.value} />
      <Lean lobby={lobby} />
      {isHost(seat) && (
        <SetUp seat={seat}>
          <OptionsForm seat={seat} lobby={lobby} />
        </SetUp>
      )}
    </section>
  );
}
