import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { RuleStep } from "../../ui/kit.ts";
import { Track } from "../crossword/chase/track.tsx";
import { GuessingRules } from "../crossword/rules.tsx";
import type { Kind } from "./listings.tsx";

/** Which puzzle's rules the ? sheet shows. */
export const KindContext = createContext<Kind>("dabble");

const SUMS =
  "Its sheet gives its length and the sum of its letters’ points, which are on the keys.";

const OWN_RULES: Record<Kind, ComponentChildren> = {
  dabble: (
    <RuleStep title="Three words, 15 guesses">
      Each word is already down, face down. {SUMS}{" "}
      Spend your guesses on any of them, in any order: where they cross, one gives a letter to
      another.
    </RuleStep>
  ),
  murder: (
    <>
      <RuleStep title="Question the witnesses">
        The culprit, the weapon and the place are <b>sealed</b>, and cannot be guessed. Three{" "}
        <b>witness</b> words cross them, and you have 14 guesses to crack those.
      </RuleStep>
      <RuleStep title="Accuse once">
        The line-up offers six words for each sealed one. You may accuse when two witnesses are
        cracked, or your guesses are gone. With all three cracked, just one of each six fits, but
        fewer guesses rank higher.
      </RuleStep>
    </>
  ),
  case: (
    <RuleStep
      title="Draw level to win"
      picture={<Track scores={{ detectives: 18, mastermind: 31 }} target={50} />}
    >
      Each round the house lays a word face down and scores it. {SUMS}{" "}
      You get two guesses a round, and a crack pays you double. Catch up before the house ends a
      round on 50. A blank tile can be any letter, and is worth nothing.
    </RuleStep>
  ),
};

export function Rules() {
  return (
    <>
      {OWN_RULES[useContext(KindContext)]}
      <GuessingRules />
      <RuleStep title="One go counts">
        Everyone gets the same puzzle, and a new one at midnight in Chicago. Your first go is ranked
        by guesses and then time; later ones are practice. You can leave and come back, but the
        clock keeps running.
      </RuleStep>
      <p class="soft">
        <small>
          The dailies come from Wobble Mysteries, by Jonathan Leistiko, who has not endorsed this
          edition. How each of the three plays is this edition’s own.
        </small>
      </p>
    </>
  );
}
