import { Lightbulb } from "lucide";
import type { PlayerView } from "../../../net/protocol.ts";
import { classes, Icon, PlayerName } from "../../../ui/kit.ts";
import { type Crossword, findSheet } from "../crossword.ts";
import { sheetName } from "../places.ts";
import "./guess-log.css";
import { MarkedWord } from "./marked-word.tsx";

interface GuessLogProps {
  crossword: Crossword;
  players: readonly PlayerView[];
  most: number;
}

/** The latest guesses, newest on top, each with its author, any tipster, and its marks. */
export function GuessLog({ crossword, players, most }: GuessLogProps) {
  const shown = crossword.log.slice(0, most);
  const made = crossword.sheets.reduce((sum, { guesses }) => sum + guesses.length, 0);
  return (
    <ol
      class={classes("w-log", shown.some(({ tipster }) => tipster) && "w-log-tipped")}
      aria-label="Latest guesses"
    >
      {shown.map((guess, index) => {
        const author = players.find(({ id }) => id === guess.player);
        const tipster = players.find(({ id }) => id === guess.tipster);
        const sheet = findSheet(crossword, guess.sheet);
        return (
          <li key={made - index} style={{ "--length": guess.word.length }}>
            <span class="w-log-author">
              {author && <PlayerName player={author} avatar />}
              {tipster && (
                <span class="w-log-tipster">
                  <Icon of={Lightbulb} label="on a tip from" />
                  <PlayerName player={tipster} />
                </span>
              )}
            </span>
            <MarkedWord guess={guess} fresh={index === 0} />
            <small>{sheet && sheetName(crossword, sheet)}</small>
          </li>
        );
      })}
    </ol>
  );
}
