import type { GameModule } from "../../../room/kit.ts";
import { poster } from "../poster.tsx";
import { roundTitle } from "../wording.ts";
import { Phone } from "./phone.tsx";
import type { GameProtocol } from "./protocol.ts";
import { Rules } from "./rules.tsx";
import { shareText } from "./share.ts";

const game: GameModule<GameProtocol> = {
  title: poster.title,
  mood: poster.mood,
  // Nobody can watch a daily, so it has no shared screen.
  Screen: () => null,
  Phone,
  Rules,
  shareText,
  roundName: ({ round }) => round ? `${round.number}. ${roundTitle(round)}` : "The start",
};

export default game;
