/** How a go stands, for the eye and for a screen reader. */

import { classes, count, useAnnounce } from "../../../ui/kit.ts";
import { LastRound } from "../../crossword/chase/status.tsx";
import { Track } from "../../crossword/chase/track.tsx";
import { findSheet } from "../../crossword/crossword.ts";
import { openSheet } from "../../crossword/entry/entry.ts";
import { guessOf, useFresh } from "../../crossword/news.ts";
import { aSheet } from "../../crossword/places.ts";
import type { Happening } from "../../crossword/protocol.ts";
import { spokenMarks } from "../../crossword/sheets/explain.ts";
import { newsworthy } from "../../crossword/timing.ts";
import { guesses } from "../../crossword/wording.ts";
import type { View } from "../protocol.ts";
import type { DailySeat } from "../seat.ts";

const FEW = 3;

function guessesLeft(view: View): string {
  return `${guesses(view.guesses_left)} left`;
}

/** What is left to do. */
function goal(view: View): string {
  const { chase, scores } = view;
  if (chase) {
    const news = newsworthy(view.happenings)
      .filter(({ kind }) => kind === "cascade" || (kind === "laid" && chase.round > 1));
    const gap = `${count(scores.mastermind - scores.detectives, "point")} to catch up.`;
    return [...news.map((each) => tell(view, each)), gap].join(" ");
  }
  const words = view.sheets.filter(({ sealed }) => !sealed);
  const cracked = words.filter((sheet) => sheet.cracked).length;
  if (!view.lineup) return `${cracked} of ${words.length} words cracked`;
  return view.can_accuse
    ? "Accuse now, or crack the last witness to be sure"
    : `Crack ${cracked ? "one more witness" : "two witnesses"}, and you may accuse`;
}

function tell(view: View, happening: Happening): string {
  const sheets = (happening.sheets ?? []).flatMap((id) => findSheet(view, id) ?? []);
  const words = sheets.map(({ word }) => word).join(" and ");
  switch (happening.kind) {
    case "laid":
      return `The house laid ${
        sheets.length > 1 ? `${sheets.length} words` : aSheet(view, sheets[0]!)
      }.`;
    case "guessed": {
      const guess = guessOf(view, happening);
      return guess ? `${spokenMarks(guess)}.` : "";
    }
    case "cracked":
      return `Cracked ${words}!`;
    case "cascade":
      return `${words} cracked for free!`;
    default:
      return "";
  }
}

export function Status({ seat }: { seat: DailySeat }) {
  const view = seat.view.value;
  const { chase, guesses_left, guesses_allowed } = view;
  return (
    <div class="w-status">
      {chase && <Track scores={view.scores} target={chase.target} />}
      <p class={classes("d-allowance", !chase && guesses_left <= FEW && "d-allowance-low")}>
        {chase?.last_round ? <LastRound /> : chase && <span class="soft">Round {chase.round}</span>}
        <span class="d-pips" aria-hidden="true">
          {Array.from(
            { length: guesses_allowed },
            (_, index) => <i key={index} class={classes(index >= guesses_left && "d-pip-spent")} />,
          )}
        </span>
        <strong>{guessesLeft(view)}</strong>
      </p>
      <p class="w-news">
        {openSheet(seat)?.sealed ? "This word is sealed. Guess the ones that cross it" : goal(view)}
      </p>
    </div>
  );
}

export function useCommentary(view: View): void {
  const say = useAnnounce();
  useFresh(view.happenings, (fresh) => {
    const standing = view.phase === "playing" && [
      view.chase?.last_round && "Last round!",
      `${guessesLeft(view)}.`,
      view.can_accuse && "You may accuse.",
    ];
    say([...fresh.map((each) => tell(view, each)), ...standing || []].filter(Boolean).join(" "));
  });
}
