/** The demonstration of Letters & Numbers: each kind of round in the plan, and how to win. */

import type { Shot } from "../../../room/kit.ts";
import type { Options } from "../protocol.ts";
import type { StudioSeat } from "../seat.ts";
import { type Rack, TURN_GAP } from "../studio/board.tsx";
import { CONUNDRUM, Example, LETTERS, NUMBERS, Points, Ticking, Totals } from "./pictures.tsx";

/** `more` is for a game that lacks letters or numbers, and so has time to spare. */
type Lesson = (options: Options, more: boolean) => Shot[];

export function shots(seat: StudioSeat): Shot[] {
  const { plan, scoring } = seat.view.value;
  const options = { ...seat.view.value.options, scoring };
  const kinds = (["letters", "numbers", "conundrum"] as const).filter((k) => plan.includes(k));
  const lessons = { letters, numbers, conundrum };
  const more = !plan.includes("letters") || !plan.includes("numbers");
  return [...kinds.flatMap((kind) => lessons[kind](options, more)), ...winning(options)];
}

function dealing(rack: Rack): Pick<Shot, "seconds" | "picture" | "sounds"> {
  return {
    seconds: 3.5,
    picture: () => <Example rack={rack} />,
    sounds: Array.from({ length: rack.slots }, (_, tile) => ["tile", tile * TURN_GAP]),
  };
}

/** An answer is put together against the clock. */
function answering(rack: Rack, answer: string[], { seconds }: Options) {
  return {
    seconds: 4.5,
    picture: (progress: number) => (
      <Example rack={rack} answer={answer.slice(0, progress * 1.4 * answer.length)}>
        <Ticking swept={progress / 2} seconds={seconds} />
      </Example>
    ),
    sounds: [["turn", 0]] as const,
  };
}

function scoring(rack: Rack, answer: string[], points: number) {
  return {
    seconds: 3.5,
    picture: () => (
      <Example rack={rack} answer={answer}>
        <Points points={points} />
      </Example>
    ),
    sounds: [["success", 100]] as const,
  };
}

const letters: Lesson = (options, more) => [
  {
    caption: "A letters round has nine letters.",
    note: "You take turns to pick vowels and consonants.",
    ...dealing(LETTERS),
  },
  {
    caption: "Make the longest word you can.",
    note: "Use each tile once, as in ANGELS.",
    ...answering(LETTERS, [..."ANGELS"], options),
  },
  {
    caption: "Score a point for each letter.",
    note: options.scoring === "best"
      ? "Only the longest word scores."
      : "Everyone scores their own word.",
    ...scoring(LETTERS, [..."ANGELS"], 6),
  },
  ...more
    ? [{
      caption: "Seen a longer one? Change it.",
      note: "You can, until time is up.",
      ...answering(LETTERS, [..."TRIANGLES"], options),
    }, {
      caption: "All nine letters score 18!",
      ...scoring(LETTERS, [..."TRIANGLES"], 18),
    }]
    : [],
];

const EXACT = "100 × 7 + 25".split(" ");
const NEAR = "100 × 7 + 5 × 4".split(" ");

const numbers: Lesson = (options, more) => [
  {
    caption: "A numbers round has a target.",
    note: "Here it is 725, with six numbers to make it from.",
    ...dealing(NUMBERS),
  },
  {
    caption: "Reach it with + − × and ÷.",
    note: "You needn’t use every tile: 100 × 7 + 25.",
    ...answering(NUMBERS, EXACT, options),
  },
  {
    caption: "Spot on scores 10.",
    note: options.scoring === "best" ? "Only the nearest scores." : "Getting close scores too.",
    ...scoring(NUMBERS, [...EXACT, "= 725"], 10),
  },
  ...more
    ? [{
      caption: "Can’t reach it? Get close.",
      note: "100 × 7 + 5 × 4 makes 720.",
      ...answering(NUMBERS, NEAR, options),
    }, {
      caption: "Within five scores 7.",
      note: "Within ten scores 5.",
      ...scoring(NUMBERS, [...NEAR, "= 720"], 7),
    }]
    : [],
];

const conundrum: Lesson = (options) => [
  {
    caption: "Last comes the conundrum.",
    note: "These nine letters hide one word.",
    ...dealing(CONUNDRUM),
  },
  {
    caption: "Spell it, and buzz!",
    note: options.tv_rules ? "You have one buzz each." : "A wrong buzz costs nothing.",
    ...answering(CONUNDRUM, [..."CHOCOLATE"], options),
    seconds: 3.5,
  },
  {
    caption: "The first to get it scores 10.",
    ...scoring(CONUNDRUM, [..."CHOCOLATE"], 10),
    seconds: 2.5,
  },
];

function winning({ seconds }: Options): Shot[] {
  return [{
    seconds: 3.5,
    caption: seconds
      ? `You have ${seconds} seconds a round.`
      : "There is no clock. Tap Done when you are.",
    note: "Everyone answers at once, on their own phone.",
    picture: (progress) => (
      <div class="ln-example-clock">
        <Ticking swept={Math.min(1, progress * 1.2)} seconds={seconds} />
      </div>
    ),
    sounds: [0, 500, 1000, 1500, 2000, 2500].map((delay) => ["tick", delay]),
  }, {
    seconds: 3.5,
    caption: "The highest total wins!",
    picture: (progress) => <Totals progress={progress} />,
    sounds: [["win", 1200]],
  }];
}
