import { RuleStep } from "../../ui/kit.ts";
import { EvidenceIcon } from "../crossword/art/evidence.tsx";
import type { Face } from "../crossword/board/board-tile.tsx";
import { Track } from "../crossword/chase/track.tsx";
import { DOWN, GuessingRules, RulesWord } from "../crossword/rules.tsx";
import "./rules.css";

export function Rules() {
  const clues = [..."CLUES"].map((letter): Face => ({ side: "up", letter }));
  return (
    <>
      <RuleStep
        title="The mastermind lays a word"
        picture={<RulesWord faces={clues.map(() => DOWN)} />}
      >
        It goes down face down, joined to the crossword, and scores its letters. Its clue sheet
        gives only its length, its letters’ sum and how many blanks it hides.
      </RuleStep>
      <GuessingRules />
      <RuleStep title="A crack pays double" picture={<RulesWord faces={clues} cracked />}>
        The team shares a few guesses each round, on any sheets it likes. All boxes cracks a word:
        it turns face up, and the team scores twice its points.
      </RuleStep>
      <RuleStep
        title="Draw level to win"
        picture={<Track scores={{ detectives: 18, mastermind: 31 }} target={50} />}
      >
        The detectives win the moment they catch up. The mastermind wins by ending a round on the
        target, still ahead.
      </RuleStep>
      <RuleStep title="A crowd can play">
        Four people are detectives, and the rest are <b>deputies</b>, who send <b>tips</b>{" "}
        and back each other’s. One tap makes a tip the team’s guess, and its author shares the
        credit. Seats move round after each game. With <i>Take turns</i>{" "}
        on, each guess is one detective’s go, for up to a minute, while the others send tips.
      </RuleStep>
      <RuleStep title="The Casebook">
        A run of cases against five villains, who begin with a head start. The more you crack, the
        higher your rank and the harder the next case. Nothing changes while you are on one.
      </RuleStep>
      <RuleStep title="In the mastermind’s chair">
        Your two racks take turns, NOW and NEXT. While the team guesses, lay your next word ahead
        and nobody waits. If you are stuck, Suggest puts a word on the board. With a keyboard, the
        arrows move, Space turns, letters spell and Enter lays.
      </RuleStep>
      <RuleStep
        title="With powers on"
        picture={
          <span class="w-rules-evidence">
            {(["bomb", "blackmail", "poison", "money"] as const).map((kind) => (
              <EvidenceIcon key={kind} kind={kind} />
            ))}
          </span>
        }
      >
        Everyone holds a character. Guesses earn the team charges to spend on clues, but each one
        spent goes to the mastermind, whose card may also feed on the evidence that tiles carry.
      </RuleStep>
      <RuleStep title="Advice">
        <ul class="w-rules-advice">
          <li>
            Vowels and <span translate={false}>N, R, S and T</span>{" "}
            are worth nothing, so a sum points at the other letters.
          </li>
          <li>A guess that cannot be right may still test five new letters.</li>
          <li>Crack a crossing word first, and the hard one gains a letter.</li>
          <li>As mastermind, a word that could be many others beats one that scores big.</li>
        </ul>
      </RuleStep>
      <p class="soft">
        <small>
          Wobble Mysteries is by Jonathan Leistiko, who has not endorsed this edition. Its tile set,
          map, art and most of its cards are its own.
        </small>
      </p>
    </>
  );
}
