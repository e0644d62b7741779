import type { GameModule } from "../../room/kit.ts";
import { endingTime } from "./ending/running-order.ts";
import { Phone } from "./phone.tsx";
import { music } from "./play/music.ts";
import { poster } from "./poster.tsx";
import type { GameProtocol } from "./protocol.ts";
import { Rules } from "./rules.tsx";
import { Screen } from "./screen.tsx";
import { shareText } from "./share.ts";

const game: GameModule<GameProtocol> = {
  title: poster.title,
  mood: poster.mood,
  Screen,
  Phone,
  Rules,
  demonstration: () => import("./demonstration/shots.tsx"),
  music,
  shareText,
  partOf: (view, player) => view.deputies.includes(player) ? "Deputy" : null,
  endingTime,
  replayToggle: {
    label: "Show face-down tiles",
    apply: (view, final) => ({ ...view, hidden_rows: view.hidden_rows ?? final.board.rows }),
  },
};

export default game;
