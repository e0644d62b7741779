/** Wobble's demonstration: how to guess, how to win, and a guess to try. */

import { Search } from "lucide";
import type { Shot } from "../../../room/kit.ts";
import { Avatar, Icon, TileWord } from "../../../ui/kit.ts";
import { Track } from "../../crossword/chase/track.tsx";
import { exampleSheet } from "../../crossword/demonstration/example.tsx";
import { guessingShots, WORD } from "../../crossword/demonstration/guessing.tsx";
import type { View } from "../protocol.ts";
import { deputies, type WobbleSeat } from "../seat.ts";
import { practiceShots } from "./practice.tsx";
import "./shots.css";

const TARGET = 30;
const DEPUTIES_SHOWN = 5;

export function shots(seat: WobbleSeat): Shot[] {
  const view = seat.view.value;
  return [
    ...guessingShots(view.letter_points),
    ...chaseShots(exampleSheet(WORD, view.letter_points).sum!),
    teamShot(view),
    ...practiceShots(seat),
  ];
}

function chaseShots(worth: number): Shot[] {
  const chase = (detectives: number, mastermind: number, shout?: string | false) => (
    <div class="w-demo-chase">
      <strong key={shout}>{shout}</strong>
      <Track scores={{ detectives, mastermind }} target={TARGET} />
      <p>
        <span>Detectives</span>
        <span>Mastermind</span>
      </p>
    </div>
  );
  return [{
    seconds: 3.5,
    caption: "A crack pays double.",
    note: `The mastermind scored ${worth} for that word. The detectives score ${2 * worth}.`,
    picture: (progress) => chase(progress < 0.3 ? 0 : 2 * worth, 15, `${worth} × 2 = ${2 * worth}`),
    sounds: [["join", 1000]],
  }, {
    seconds: 3,
    caption: "The mastermind runs for the flag.",
    note: "Each new word takes them nearer their getaway.",
    picture: () => chase(2 * worth, TARGET - 4),
    sounds: [["warning", 200]],
  }, {
    seconds: 3.5,
    caption: "Draw level first, and you win!",
    picture: (progress) => chase(TARGET - 4, TARGET - 4, progress > 0.3 && "Caught!"),
    sounds: [["win", 1000]],
  }];
}

/** It lasts as long with deputies as without, so that one who comes in late moves nothing. */
function teamShot(view: View): Shot {
  const faces = deputies(view).slice(0, DEPUTIES_SHOWN);
  const manner = view.options.take_turns
    ? "You take it in turns."
    : "Talk them over: there are only a few each round.";
  return {
    seconds: 3.5,
    caption: "The team shares its guesses.",
    note: faces.length ? "Deputies send tips, and a detective plays the best." : manner,
    picture: () => (
      <div class="w-demo-team">
        <p class="w-demo-lenses">
          {[1, 2, 3].map((lens) => <Icon key={lens} of={Search} />)}
        </p>
        {faces.length > 0 && (
          <p class="w-demo-tip">
            {faces.map((each) => <Avatar key={each.id} player={each} />)}
            <TileWord word={WORD} />
          </p>
        )}
      </div>
    ),
    sounds: [["turn", 100]],
  };
}
