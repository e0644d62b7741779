/** Manhunt's demonstration: how to guess, and then how to win. */

import type { Shot } from "../../../room/kit.ts";
import { exampleSheet } from "../../crossword/demonstration/example.tsx";
import { guessingShots, WORD } from "../../crossword/demonstration/guessing.tsx";
import { Road } from "../race/road.tsx";
import { example } from "../rules.tsx";
import type { HuntSeat } from "../seat.ts";
import "./shots.css";

const HOUSE = 36;

export function shots(seat: HuntSeat): Shot[] {
  const { crossword, options } = seat.view.value;
  const worth = exampleSheet(WORD, crossword.letter_points).sum!;
  const pays = worth * crossword.crack_multiplier;
  const race = (hounds: number, owls: number) => (
    <div class="m-demo-race">
      <Road squads={example(HOUSE, hounds, owls)} house={HOUSE} />
    </div>
  );
  const [first, ...guessing] = guessingShots(crossword.letter_points);
  return [{ ...first!, caption: "The house hides a word." }, ...guessing, {
    seconds: 4.5,
    caption: "Every squad gets the same word.",
    note: `You share ${options.guesses} guesses a round. Only your squad sees them, so whisper.`,
    picture: () => race(0, 0),
    sounds: [["turn", 100]],
  }, {
    seconds: 4,
    caption: "A crack moves your car.",
    note: `That word scored ${worth} for the house, and pays you ${pays}.`,
    picture: (progress) => race(progress < 0.25 ? 0 : pays, 0),
    sounds: [["success", 1000]],
  }, {
    seconds: 3.5,
    caption: "Draw level, and make the arrest.",
    note: "The house pulls away with each new word.",
    picture: (progress) => race(progress < 0.4 ? HOUSE - 10 : HOUSE, HOUSE - 16),
    sounds: [["warning", 1400]],
  }, {
    seconds: 4.5,
    caption: "The fewest guesses wins!",
    note: "Being quick does not count: 17 beats 19.",
    picture: () => race(HOUSE, HOUSE),
    sounds: [["win", 1000]],
  }];
}
