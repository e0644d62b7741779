import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { PlayerView } from "../../../net/protocol.ts";
import { classes, mention } from "../../../ui/kit.ts";
import { crackingGuess, type Crossword, findSheet } from "../crossword.ts";
import { isCrack, latestMove, pointsOf } from "../timing.ts";
import { MarkedWord } from "./marked-word.tsx";
import "./stamp.css";

/** Shown for a moment over the positioned element that holds it. */
export function Stamp({ alarm, children }: { alarm?: boolean; children: ComponentChildren }) {
  return (
    <div class={classes("w-stamp", alarm && "w-stamp-alarm")} aria-hidden="true">{children}</div>
  );
}

interface CrackStampProps {
  /** A view that lists its room's people has the crack credited to them. */
  crossword: Crossword & Partial<Record<"players" | "watchers", readonly PlayerView[]>>;
}

/** Words just cracked. Their sheets have gone, so this is where their last marks turn. */
export function CrackStamp({ crossword }: CrackStampProps) {
  const { happenings, players = [], watchers = [] } = crossword;
  const newest = happenings.filter(isCrack).pop();
  const seenOnArrival = useRef(newest?.id);
  if (!newest || newest.id === seenOnArrival.current) return null;

  const cracks = latestMove(happenings.slice(0, happenings.indexOf(newest) + 1)).filter(isCrack);
  const cracked = cracks.flatMap(({ sheets = [] }) => sheets)
    .flatMap((id) => findSheet(crossword, id) ?? []);
  const words = cracked.map(({ word }) => word ?? "");
  const guess = cracked.map(crackingGuess).find(Boolean);
  const people = [...players, ...watchers];
  const [author, tipster] = [guess?.player, guess?.tipster]
    .map((player) => people.find(({ id }) => id === player));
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
      {author && people.length > 1 && (
        <p>by {mention(author)}{tipster && `, on ${mention(tipster)}’s tip`}</p>
      )}
    </Stamp>
  );
}
