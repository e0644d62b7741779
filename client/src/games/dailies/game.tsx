import type { GameModule } from "../../room/kit.ts";
import { Phone } from "./phone.tsx";
import type { GameProtocol } from "./protocol.ts";
import { Rules } from "./rules.tsx";
import { shareText } from "./share.ts";

const game: GameModule<GameProtocol> = {
  title: "The dailies",
  mood: "night",
  // Nobody can watch a daily, so it has no shared screen.
  Screen: () => null,
  Phone,
  Rules,
  shareText,
  roundName: ({ chase }) => chase ? `Round ${chase.round}` : "The start",
  replayToggle: {
    label: "Show face-down tiles",
    apply: (view, final) => ({ ...view, hidden_rows: final.board.rows }),
  },
};

export default game;
