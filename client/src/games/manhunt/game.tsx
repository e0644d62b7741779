import type { GameModule } from "../../room/kit.ts";
import { ENDING_LASTS } from "./ending/screen.tsx";
import { Phone } from "./phone.tsx";
import { poster } from "./poster.tsx";
import type { GameProtocol } from "./protocol.ts";
import { music } from "./race/music.ts";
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
  endingTime: () => ENDING_LASTS,
  music,
  shareText,
  replayToggle: {
    label: "Show face-down tiles",
    apply: (view, final) => ({ ...view, hidden_rows: final.crossword.board.rows }),
  },
};

export default game;
