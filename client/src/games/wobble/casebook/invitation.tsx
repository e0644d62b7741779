import { BookOpen } from "lucide";
import { useAction } from "../../../room/kit.ts";
import { Button, Refusal, useLoad } from "../../../ui/kit.ts";
import type { OpenCasebook, PresetView } from "../protocol.ts";
import { HOUSE, nameOf, type WobbleSeat } from "../seat.ts";
import { MASTERMINDS } from "../villains/culprit.ts";
import { VillainPortrait } from "../villains/lazy.ts";
import "./invitation.css";
import { isAlone, restoreRecord } from "./kept.ts";
import { resumption } from "./resuming.ts";

const EXPERIENCES = [
  { experience: "beginners", label: "Beginners", hint: "Young or new" },
  { experience: "regulars", label: "Regulars", hint: "We like a puzzle" },
  { experience: "experts", label: "Experts", hint: "We seldom lose" },
] as const;

/** The five faces that a table would be up against. */
export function RoguesGallery() {
  return (
    <div class="w-rogues">
      {MASTERMINDS.map((villain) => (
        <span key={villain}>
          <VillainPortrait villain={villain} />
        </span>
      ))}
    </div>
  );
}

/** The three things that a table can say of itself. */
export function Experiences({ onChoose }: { onChoose(command: OpenCasebook): void }) {
  return (
    <div class="w-experiences" role="group" aria-label="How good is your table?">
      {EXPERIENCES.map(({ experience, label, hint }) => (
        <Button
          key={experience}
          onClick={() => onChoose({ type: "casebook", experience })}
        >
          {label} <small>{hint}</small>
        </Button>
      ))}
    </div>
  );
}

/** The first thing in a host's lobby: one tap opens the Casebook, and Start needs none. */
export function Invitation({ seat, preset }: { seat: WobbleSeat; preset: PresetView }) {
  const view = seat.view.value;
  const action = useAction(seat);
  const mayResume = seat.live && !view.record && isAlone(view, seat.me);
  useLoad(async () => mayResume && await restoreRecord(), mayResume);
  const earlier = resumption(seat);
  const { holder } = view.chair;
  return (
    <section class="w-invitation">
      <div class="w-invitation-head">
        <h2>{preset.name}</h2>
        <RoguesGallery />
      </div>
      <p>
        {preset.text} {holder !== HOUSE &&
          `${holder === seat.me ? "You" : nameOf(view, holder)} would give up the chair.`}
      </p>
      {earlier && (
        <Button
          class="w-carry-on"
          wide
          icon={BookOpen}
          onClick={() => action.send(earlier.command)}
        >
          Carry on as {earlier.rank}: case {earlier.standing.cases + 1}
        </Button>
      )}
      <h3>{earlier ? "Or say again how good you are" : "To open it, say how good you are"}</h3>
      <Experiences onChoose={action.send} />
      <Refusal problem={action.problem} />
    </section>
  );
}
