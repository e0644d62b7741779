import type { GameModule } from "../../../room/kit.ts";
import { poster } from "../poster.tsx";
import { Phone } from "./phone.tsx";
import type { GameProtocol } from "./protocol.ts";
import { Rules } from "./rules.tsx";

const game: GameModule<GameProtocol> = {
  title: "Practice",
  mood: poster.mood,
  // Nobody can watch a drill, and it has no final scores.
  Screen: () => null,
  shareText: () => "",
  Phone,
  Rules,
};

export default game;
