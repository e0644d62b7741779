/** The shots that teach any game on a crossword: the sheet, the marks, the sum and a crack. */

import type { Shot } from "../../../room/kit.ts";
import type { Face } from "../board/board-tile.tsx";
import { markName } from "../sheets/explain.ts";
import { MarkedWord } from "../sheets/marked-word.tsx";
import { Line } from "../sheets/sheet.tsx";
import { PER_TILE } from "../timing.ts";
import {
  Addition,
  Example,
  exampleSheet,
  faceDown,
  faceUp,
  Legend,
  type Mark,
  OnPhone,
  type Points,
} from "./example.tsx";

export const WORD = "CLUE";
const MISSED = { word: "COAL", marks: "B..L" };
const CRACKED = { word: WORD, marks: "BBBB" };
const MARKS = [["box", "C"], ["line", "L"], ["miss", "O"]] as const;

const DOWN = faceDown(WORD);
const WITH_C: Face[] = [{ side: "pencilled", letter: "C" }, ...DOWN.slice(1)];
const WITH_L: Face[] = [WITH_C[0]!, { side: "peek", letter: "L" }, ...DOWN.slice(2)];

/** The sounds of a guess's marks, as they turn one by one. */
export function markSounds(marks: string): Shot["sounds"] {
  return [...marks].map((mark, index) => [markName(mark), 180 + index * PER_TILE]);
}

/** They take about 26 seconds. */
export function guessingShots(points: Points): Shot[] {
  const sheet = exampleSheet(WORD, points);
  const missed = <MarkedWord guess={MISSED} fresh />;
  const typing = (word: string, progress: number) => (
    <Line sheet={sheet} label="" text={word.slice(0, Math.max(0, progress * 6 - 0.5))} />
  );
  const guessing = (row: Shot["picture"]) => ({
    caption: "Guess any word that fits.",
    note: "The clue sheet says four letters. Try COAL.",
    picture: (progress: number) => (
      <>
        <Example faces={DOWN} sheet={sheet}>{row(progress)}</Example>
        <OnPhone>You’ll guess on your phone</OnPhone>
      </>
    ),
  });
  const explaining = (focus: Mark, faces: Face[]) => () => (
    <>
      <Example faces={faces} sheet={sheet} focus={focus}>{missed}</Example>
      <Legend marks={MARKS.slice(0, MARKS.findIndex(([mark]) => mark === focus) + 1)} />
    </>
  );
  return [{
    seconds: 3,
    caption: "The mastermind hides a word.",
    picture: () => (
      <>
        <Example faces={DOWN} />
      </>
    ),
    sounds: DOWN.map((_, index) => ["tile", 200 + index * PER_TILE]),
  }, {
    ...guessing((progress) => typing(MISSED.word, progress * 1.1 - 0.2)),
    seconds: 3.5,
    sounds: [["turn", 200]],
  }, {
    ...guessing(() => missed),
    seconds: 1,
    sounds: markSounds(MISSED.marks),
  }, {
    seconds: 3.5,
    caption: "Green box: right letter, right place.",
    note: "The word starts with C.",
    picture: explaining("box", WITH_C),
    sounds: [["box", 100]],
  }, {
    seconds: 3.5,
    caption: "Orange line: right letter, wrong place.",
    note: "The word has an L, but somewhere else.",
    picture: explaining("line", WITH_L),
    sounds: [["line", 100]],
  }, {
    seconds: 2.5,
    caption: "Grey: not in the word.",
    note: "It has no O and no A.",
    picture: explaining("miss", WITH_L),
    sounds: [["miss", 100], ["miss", 300]],
  }, {
    seconds: 6,
    caption: "The sum is a clue too.",
    note: `It adds up the letters’ points. CLUE would make ${sheet.sum}.`,
    picture: (progress) => (
      <>
        <Example faces={WITH_C} sheet={sheet} focus="sum">
          {missed}
          {typing(WORD, progress * 2 - 1)}
        </Example>
        <Addition word={WORD} points={points} />
      </>
    ),
    sounds: [0, 1, 2, 3, 4].map((index) => [index < 4 ? "tile" : "line", index * 350]),
  }, {
    seconds: 3,
    caption: "All boxes. You’ve cracked it!",
    picture: () => (
      <>
        <Example faces={faceUp(WORD, points)} sheet={{ ...sheet, cracked: true }}>
          {missed}
          <MarkedWord guess={CRACKED} fresh />
        </Example>
        <Addition word={WORD} points={points} />
      </>
    ),
    sounds: [...markSounds(CRACKED.marks)!, ["success", 800]],
  }];
}
