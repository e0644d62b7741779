import { RuleStep } from "../../ui/kit.ts";
import { BoardTile, type Face } from "./board/board-tile.tsx";
import { Marker } from "./board/marker.tsx";
import "./rules.css";
import { MarkedWord } from "./sheets/marked-word.tsx";

export const DOWN: Face = { side: "down" };

export function RulesWord(
  { faces, cracked = false }: { faces: readonly Face[]; cracked?: boolean },
) {
  return (
    <span class="w-rules-word">
      <Marker sheet={{ points: 3, direction: "across", cracked }} />
      {faces.map((face, index) => <BoardTile key={index} {...face} />)}
    </span>
  );
}

/** How marks and aids work, which is the same in every game played on a crossword. */
export function GuessingRules() {
  return (
    <>
      <RuleStep
        title="Guess, and read the marks"
        picture={<MarkedWord guess={{ word: "CHASE", marks: "B..LL" }} />}
      >
        A <b>box</b> is the right letter in the right place. A <b>line</b>{" "}
        is a letter that belongs somewhere else. The rest miss. A letter is marked only as often as
        the word holds it.
      </RuleStep>
      <RuleStep
        title="The table keeps your notes"
        picture={
          <RulesWord
            faces={[
              { side: "pencilled", letter: "C" },
              { side: "down", ring: "H" },
              DOWN,
              DOWN,
              DOWN,
            ]}
          />
        }
      >
        Proved letters are pencilled in, for crossing words too. Tap a red ring to see what a square
        cannot be. Keys fade when a letter is ruled out or worth too much, and are crossed off when
        every copy is found. A word that is all pencil cracks for free.
      </RuleStep>
    </>
  );
}
