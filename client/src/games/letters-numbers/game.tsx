import type { GameModule } from "../../room/kit.ts";
import { endingTime } from "./ending/running-order.ts";
import { Phone } from "./phone.tsx";
import { poster } from "./poster.tsx";
import type { GameProtocol } from "./protocol.ts";
import { Rules } from "./rules.tsx";
import { Screen } from "./screen.tsx";
import { shareText } from "./share.ts";
import { music } from "./sound/music.ts";
import { roundTitle } from "./wording.ts";

const game: GameModule<GameProtocol> = {
  title: poster.title,
  mood: poster.mood,
  Screen,
  Phone,
  Rules,
  demonstration: () => import("./demonstration/shots.tsx"),
  music,
  endingTime,
  shareText,
  roundName: ({ round }) => round ? `${round.number}. ${roundTitle(round)}` : "Final scores",
};

export default game;
