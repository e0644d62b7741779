import type { GameModule } from "../../ui/kit.ts";
import { shareText } from "./ending/verdict.tsx";
import { Phone } from "./phone.tsx";
import type { GameProtocol } from "./protocol.ts";
import { Rules } from "./rules.tsx";
import { Screen } from "./screen.tsx";

const wobble: GameModule<GameProtocol> = {
  title: "Wobble Mysteries",
  mood: "night",
  Screen,
  Phone,
  Rules,
  shareText,
  replayToggle: {
    label: "Show face-down tiles",
    apply: (view, final) => ({ ...view, hidden_rows: view.hidden_rows ?? final.board.rows }),
  },
};

export default wobble;
