import type { GameModule } from "../../ui/kit.ts";
import { Phone } from "./phone.tsx";
import type { GameProtocol } from "./protocol.ts";
import { Rules } from "./rules.tsx";
import { Screen } from "./screen.tsx";
import { roundTitle, shareText, TITLE } from "./wording.ts";

export default {
  title: TITLE,
  mood: "studio",
  Screen,
  Phone,
  Rules,
  shareText,
  roundName: ({ round }) => round ? `${round.number}. ${roundTitle(round)}` : "Final scores",
} satisfies GameModule<GameProtocol>;
