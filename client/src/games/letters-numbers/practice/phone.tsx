import { House } from "lucide";
import { PhoneFrame } from "../../../room/kit.ts";
import { navigate } from "../../../ui/browser/router.ts";
import { Announce } from "../../../ui/kit.ts";
import "../phone.css";
import { PlayPhone } from "../play/phone.tsx";
import { OwnScore } from "../studio/score.tsx";
import "../studio/studio.css";
import { KINDS } from "../wording.ts";
import "./phone.css";
import { Reveal } from "./reveal.tsx";
import type { DrillSeat } from "./seat.ts";
import { Aside } from "./set-up.tsx";
import { announcement } from "./wording.ts";

export function Phone({ seat }: { seat: DrillSeat }) {
  const view = seat.view.value;
  const { kind, round, totals } = view;
  return (
    <PhoneFrame
      seat={seat}
      solo
      title={<>{KINDS[kind]} {round && <small class="ln-progress">No. {round.number}</small>}</>}
      status={<OwnScore points={totals.points} />}
      menu={[{
        icon: House,
        label: "Stop practising",
        hint: "Every round so far is saved",
        onSelect: () => navigate(""),
      }]}
    >
      {round?.stage === "reveal" && <Reveal seat={seat} round={round} />}
      {round?.stage === "thinking" && (
        <PlayPhone seat={seat} round={round} aside={<Aside seat={seat} />} />
      )}
      <Announce text={announcement(view)} />
    </PhoneFrame>
  );
}
