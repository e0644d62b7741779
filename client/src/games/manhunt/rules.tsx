import { RuleStep } from "../../ui/kit.ts";
import { DOWN, GuessingRules, RulesWord } from "../crossword/rules.tsx";
import { type Racer, Road } from "./race/road.tsx";

/** A made-up race, in which each squad has this score, and the Owls have guessed less. */
export function example(house: number, hounds: number, owls: number): Racer[] {
  const racer = (score: number, spent: number) =>
    ({ score, spent, status: score < house ? "thinking" : "arrested" }) as const;
  return [
    { id: "hounds", name: "Hounds", ...racer(hounds, 19) },
    { id: "owls", name: "Owls", ...racer(owls, 17) },
  ];
}

export function Rules() {
  return (
    <>
      <RuleStep
        title="One crossword, rival squads"
        picture={<RulesWord faces={Array(5).fill(DOWN)} />}
      >
        Each round the house hides a word and scores its letters. Every squad gets the same clue
        sheet, with the word’s length and its letters’ sum, and the same few guesses to share. Only
        your squad sees your marks, so whisper.
      </RuleStep>
      <GuessingRules />
      <RuleStep
        title="A crack pays double"
        picture={<Road squads={example(46, 14, 28)} house={46} />}
      >
        All boxes cracks a word, and your car gains twice what the house did. Words stay open from
        round to round. Draw level, and you make the arrest.
      </RuleStep>
      <RuleStep
        title="The fewest guesses wins"
        picture={<Road squads={example(66, 66, 66)} house={66} />}
      >
        Speed counts for nothing: after an arrest, every squad gets as many guesses to match it. A
        tie goes to the most points. If the house lasts every round, the closest squad wins.
      </RuleStep>
      <RuleStep title="Use your guesses">
        Guesses that you pass, or lose to the clock, still count as used. If you have cracked every
        word, the rest of that round’s cost you nothing.
      </RuleStep>
    </>
  );
}
