/** Asking the server for a play, and putting its answer on the board unsent. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Placement, PlayPreview, TileView } from "../protocol.ts";
import type { WobbleSeat } from "../seat.ts";
import { BLANK, type Placing, samePlay } from "./placing.ts";

/** How often to ask, if the answer is only the last word over again. */
const TRIES = 4;

/** The tiles, each with a slot of the rack that no other has taken. */
function slotted(tiles: readonly Placement[], rack: readonly TileView[]): Placement[] {
  const unused: (string | null)[] = rack.map(({ letter }) => letter);
  return tiles.map((tile) => {
    const slot = unused.indexOf(tile.blank ? BLANK : tile.letter);
    unused[slot] = null;
    return { ...tile, slot };
  });
}

export function useSuggesting(seat: WobbleSeat, placing: Placing) {
  const asked = useRef(0);
  const tries = useRef(0);
  const offered = useRef<PlayPreview | null>(null);

  function ask() {
    tries.current++;
    seat.draft({ type: "lay", tiles: placing.tiles(), suggest: ++asked.current });
  }

  // A tile that has moved since makes a new draft, so a late answer never undoes the player's work.
  const own = seat.drafts.value[seat.me!];
  const wanted = own?.type === "lay" ? own.suggest : undefined;
  const { draft, preview } = seat.preview.value ?? {};
  const isAnswer = !!wanted && draft?.type === "lay" && draft.suggest === wanted;
  const answer = isAnswer && preview?.type === "play" ? preview : null;
  useLayoutEffect(() => {
    if (!answer?.suggestion.length) return;
    const repeated = answer.words[0]?.word === offered.current?.words[0]?.word;
    if (repeated && tries.current < TRIES) return ask();
    offered.current = answer;
    placing.replace(slotted(answer.suggestion, placing.rack()));
  }, [answer]);

  return {
    suggest() {
      tries.current = 0;
      ask();
    },
    /** Whether the tiles on the board are the last suggestion. */
    showing: !!offered.current && samePlay(offered.current.suggestion, placing.tiles()),
    /** Why there is no suggestion. */
    problem: answer?.suggestion.length === 0 ? answer.refusal : null,
  };
}
