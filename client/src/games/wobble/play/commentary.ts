/** The game as it is heard: sounds on the shared screen, and words for a screen reader. */

import { useEffect } from "preact/hooks";
import { useAnnounce, useSound } from "../../../ui/kit.ts";
import { findSheet } from "../../crossword/crossword.ts";
import { guessOf, useFresh } from "../../crossword/news.ts";
import { markName, spokenMarks } from "../../crossword/sheets/explain.ts";
import { isCrack, PER_CRACK, PER_TILE } from "../../crossword/timing.ts";
import type { View } from "../protocol.ts";
import { nameOf } from "../seat.ts";
import { tell } from "./story.ts";
import { turnText } from "./turn-text.ts";

/** Tells a screen reader, and plays on the shared screen, each thing as it happens. */
export function useCommentary(view: View, me: string | null): void {
  const say = useAnnounce();
  const play = useSound();

  useFresh(view.happenings, (fresh) => {
    let delay = 0;
    for (const happening of fresh) {
      const guess = happening.kind === "guessed" && guessOf(view, happening);
      const who = nameOf(view, happening.player);
      say(guess ? `${who} guessed ${spokenMarks(guess)}.` : tell(view, happening));
      if (guess) {
        for (const mark of guess.marks) play(markName(mark), delay += PER_TILE);
      } else if (happening.kind === "laid") {
        const length = findSheet(view, happening.sheets?.[0])?.length ?? 0;
        for (let tile = 0; tile < length; tile++) play("tile", delay += PER_TILE);
      } else if (isCrack(happening)) {
        play("success", delay);
        delay += PER_CRACK;
      } else if (happening.kind === "power") play("join", delay);
    }
  });

  const turn = view.turn && turnText(view, me);
  useEffect(() => void (turn && say(turn)), [turn]);
  useEffect(() => void (view.turn === "detectives" && play("turn", 900)), [
    view.turn,
    view.go?.idler,
  ]);
  useEffect(() => {
    if (!view.last_round || view.winner) return;
    say("Last round! The detectives must draw level now.");
    play("warning", 1400);
  }, [view.last_round]);
  useEffect(() => {
    if (view.winner) play(view.winner === "detectives" ? "win" : "lose", 1200);
  }, [view.winner]);
}
