import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { classes } from "../../../ui/kit.ts";
import { type Crossword, findSheet } from "../crossword.ts";
import { isCrack, latestMove, pointsOf } from "../timing.ts";
import { MarkedWord } from "./marked-word.tsx";
import "./stamp.css";

/** Shown for a moment over the positioned element that holds it. */
export function Stamp({ alarm, children }: { alarm?: boolean; children: ComponentChildren }) {
  return (
    <div class={classes("w-stamp", alarm && "w-stamp-alarm")} aria-hidden="true">{children}</div>
  );
}

/** Words just cracked. Their sheets have gone, so this is where their last marks turn. */
export function CrackStamp({ crossword }: { crossword: Crossword }) {
  const { happenings } = crossword;
  const newest = happenings.filter(isCrack).pop();
  const seenOnArrival = useRef(newest?.id);
  if (!newest || newest.id === seenOnArrival.current) return null;

  const cracks = latestMove(happenings.slice(0, happenings.indexOf(newest) + 1)).filter(isCrack);
  const words = cracks.flatMap(({ sheets = [] }) => sheets)
    .map((id) => findSheet(crossword, id)?.word ?? "");
  const points = pointsOf(cracks);
  return (
    <Stamp key={newest.id}>
      {words.slice(0, 3).map((word, index) => (
        <div key={index} style={{ "--length": word.length }}>
          <MarkedWord guess={{ word, marks: "B".repeat(word.length) }} fresh />
        </div>
      ))}
      <strong>
        {words.length > 1 ? `${words.length} cracked!` : "Cracked!"} {points > 0 && `+${points}`}
      </strong>
    </Stamp>
  );
}
