/** One guess for everyone to try. It lives in the seat's draft, and the server marks it. */

import { useState } from "preact/hooks";
import type { Shot } from "../../../room/kit.ts";
import { Announce, Keyboard, Refusal } from "../../../ui/kit.ts";
import { isAllBoxes } from "../../crossword/crossword.ts";
import {
  Addition,
  Example,
  exampleSheet,
  faceDown,
  faceUp,
  Legend,
  OnPhone,
} from "../../crossword/demonstration/example.tsx";
import { markSounds } from "../../crossword/demonstration/guessing.tsx";
import { keyStates } from "../../crossword/desk/key-states.ts";
import { type Marked, markName, spokenMarks } from "../../crossword/sheets/explain.ts";
import { MarkedWord } from "../../crossword/sheets/marked-word.tsx";
import { Line, Sheet } from "../../crossword/sheets/sheet.tsx";
import type { WobbleSeat } from "../seat.ts";
import "./practice.css";

const ANSWER = "CAT";
const HINT = { word: "ACT", marks: "LLB" };
const CRACKED = { word: ANSWER, marks: "BBB" };
const TOO_SHORT = { code: "too_short", message: "Type three letters first." };

export function practiceShots(seat: WobbleSeat): Shot[] {
  const points = seat.view.value.letter_points;
  const sheet = exampleSheet(ANSWER, points);
  return [{
    seconds: 15,
    caption: "Your turn! Guess this word.",
    note: "Someone tried ACT. The T is right, but A and C must move.",
    picture: () => (
      <>
        <Example faces={faceDown(ANSWER)} sheet={sheet}>
          <MarkedWord guess={HINT} />
          <Line sheet={sheet} text="" label="" />
        </Example>
        <OnPhone>One guess each, on your phone</OnPhone>
      </>
    ),
    practice: <Practice seat={seat} />,
    sounds: [["turn", 100]],
  }, {
    seconds: 3,
    caption: "It was CAT!",
    note: "Now for the real thing.",
    picture: () => (
      <>
        <Example faces={faceUp(ANSWER, points)} sheet={{ ...sheet, cracked: true }}>
          <MarkedWord guess={HINT} />
          <MarkedWord guess={CRACKED} fresh />
        </Example>
        <Addition word={ANSWER} points={points} />
      </>
    ),
    practice: <Practice seat={seat} over />,
    sounds: [...markSounds(CRACKED.marks)!, ["success", 700]],
  }];
}

/** A draft names the answer only once it is sent, so a reload finds it as it was left. */
function useGuess(seat: WobbleSeat) {
  const current = () => {
    const draft = seat.drafts.value[seat.me!];
    return draft?.type === "practice" ? draft : { guess: "", answer: "" };
  };
  const { guess, answer } = current();
  const preview = seat.preview.value?.preview;
  const marks = answer && preview?.type === "practice" && preview.marks;
  return {
    guess,
    sent: answer !== "",
    marked: marks ? { word: guess, marks } : null,
    edit(change: (guess: string) => string): void {
      const changed = change(current().guess).slice(0, ANSWER.length);
      seat.draft({ type: "practice", guess: changed, answer: "" });
    },
    /** Returns whether it was long enough to send. */
    send(): boolean {
      const { guess } = current();
      const full = guess.length === ANSWER.length;
      if (full) seat.draft({ type: "practice", guess, answer: ANSWER });
      return full;
    },
  };
}

function Practice({ seat, over }: { seat: WobbleSeat; over?: boolean }) {
  const points = seat.view.value.letter_points;
  const sheet = exampleSheet(ANSWER, points);
  const { guess, sent, marked, edit, send } = useGuess(seat);
  const [refusedAt, setRefusedAt] = useState<string | null>(null);
  const shown = marked ?? (over ? CRACKED : null);
  return (
    <div class="w-practice">
      <div class="w-practice-sheet">
        <Sheet sheet={sheet} name="Practice">
          <MarkedWord guess={HINT} />
          {shown
            ? <MarkedWord guess={shown} fresh />
            : <Line sheet={sheet} text={guess} label="Your guess" cursor={guess.length} />}
        </Sheet>
        <Refusal problem={!over && refusedAt === guess ? TOO_SHORT : null} />
      </div>
      <div class="w-practice-below">
        {marked && <Verdict guess={marked} />}
        {sent && !shown && <p class="soft">Marking your guess…</p>}
        {!sent && !over && (
          <Keyboard
            keys={keyStates(points, sheet)}
            enterLabel="Guess"
            onLetter={(letter) => edit((typed) => typed + letter)}
            onBackspace={() => edit((typed) => typed.slice(0, -1))}
            onEnter={() => setRefusedAt(send() ? null : guess)}
          />
        )}
      </div>
    </div>
  );
}

function Verdict({ guess }: { guess: Marked }) {
  const verdict = isAllBoxes(guess) ? "Cracked it!" : "Good try!";
  return (
    <>
      <strong>{verdict}</strong>
      <Legend marks={[...guess.word].map((letter, i) => [markName(guess.marks[i]), letter])} />
      <Announce text={`${verdict} ${spokenMarks(guess)}`} />
    </>
  );
}
