/** What the recap's screens have in common. */

import { Trophy } from "lucide";
import { count, Icon, list, mention } from "../../../ui/kit.ts";
import type { RecapRound, View } from "../protocol.ts";
import { withPlayers } from "../seat.ts";
import { Tiles } from "../studio/board.tsx";
import { answerText, roundTitle } from "../wording.ts";
import "./parts.css";

export interface RecapProps {
  view: View;
  round: RecapRound;
}

/** "Ann and Bob", or past `most` of them, "Ann, Bob and 3 others". */
export function roll(view: View, players: readonly string[], most: number): string {
  const names = withPlayers(view, players.map((player) => ({ player })))
    .map(({ player }) => mention(player));
  if (names.length <= most) return list(names);
  return list([...names.slice(0, most - 1), count(names.length - most + 1, "other")]);
}

/** A round's tiles, the best that there was, and who found it. Sized by its font. */
export function RoundSummary({ view, round, mostNamed }: RecapProps & { mostNamed: number }) {
  const found = round.found_by.length > 0;
  const nearest = round.best_value !== round.target && ` = ${round.best_value}`;
  return (
    <div class="ln-past">
      <h3>{round.number}. {roundTitle(round)}</h3>
      <Tiles round={round} />
      <p class={`ln-past-best ln-past-best-${round.kind}`}>
        <small>{round.kind === "conundrum" ? "Answer" : "Best"}</small>{" "}
        <bdi dir="ltr">{round.best ? answerText(round.best, round) : "No word"}{nearest}</bdi>
      </p>
      <p class={found ? "ln-past-found" : "soft"}>
        {found && <Icon of={Trophy} />}{" "}
        {found ? `Found by ${roll(view, round.found_by, mostNamed)}` : "Nobody found it"}
      </p>
    </div>
  );
}
