/** The review of a finished game. */

import { Check, Sparkles, TriangleAlert } from "lucide";
import { fetchReview } from "../../../net/api.ts";
import type { PlayerView } from "../../../net/protocol.ts";
import { Awaited, count, Icon, PlayerName, useLoad } from "../../../ui/kit.ts";
import { Marker } from "../board/marker.tsx";
import { isAllBoxes, isMasked } from "../crossword.ts";
import type { GuessReview, Review as Reviewed, SheetView } from "../protocol.ts";
import { MarkedWord } from "../sheets/marked-word.tsx";
import "./review.css";

interface ReviewProps {
  /** The replay's id, and the seat's token if the replay is private. */
  replay: string;
  token?: string | null;
  sheets: readonly SheetView[];
  /** Whom to name as the authors of guesses. */
  players?: readonly PlayerView[];
}

export function Review({ replay, token, ...table }: ReviewProps) {
  const review = useLoad(() => fetchReview<Reviewed>(replay, token), replay);
  return <Awaited of={review}>{(value) => <ReviewedSheets {...value} {...table} />}</Awaited>;
}

function ReviewedSheets(
  { guesses: all, sheets, players = [] }: Reviewed & Pick<ReviewProps, "sheets" | "players">,
) {
  if (all.length === 0) return <p class="soft">Nobody made a guess.</p>;
  return (
    <div class="w-review">
      {sheets.map((sheet) => {
        const guesses = all.filter((guess) => guess.sheet === sheet.id);
        return guesses.length > 0 && (
          <section key={sheet.id} class="card" style={{ "--length": sheet.length }}>
            <h3>
              <Marker sheet={sheet} /> {sheet.word}
            </h3>
            {guesses.map((guess, index) => (
              <ReviewedGuess
                key={index}
                guess={guess}
                field={Math.max(...guesses.map(({ before }) => before))}
                author={players.find(({ id }) =>
                  id === guess.player
                )}
              />
            ))}
          </section>
        );
      })}
    </div>
  );
}

interface ReviewedGuessProps {
  guess: GuessReview;
  /** The most words that ever fitted the sheet, which a full bar stands for. */
  field: number;
  author: PlayerView | undefined;
}

function ReviewedGuess({ guess, field, author }: ReviewedGuessProps) {
  const { word, before, after, ignored, best } = guess;
  // Counts fall by orders of magnitude, so a linear bar would be empty after one guess.
  const share = (words: number) => `${100 * Math.log1p(words) / Math.log1p(field)}%`;
  const cracked = isAllBoxes(guess);
  const unbeaten = isMasked(word) ? guess.best_expected === guess.expected : best === word;
  return (
    <div class="w-reviewed">
      <div class="w-reviewed-head">
        <MarkedWord guess={guess} />
        {author && <PlayerName player={author} avatar />}
      </div>
      <div class="w-reviewed-bar">
        <i style={{ width: share(before) }} />
        <i style={{ width: share(cracked ? 0 : after) }} />
      </div>
      <p>
        <b>{count(before, "word")}</b>{" "}
        fitted{cracked ? ", and this was the one." : before === 1 ? "." : (
          <>
            ; this left <b>{after}</b>.
          </>
        )}
      </p>
      {!cracked && (
        <p class="soft">
          <Icon of={ignored ? TriangleAlert : Check} />{" "}
          {ignored?.text ?? "It could have been the answer."}
        </p>
      )}
      {!cracked && (
        <p class="soft">
          <Icon of={Sparkles} /> {unbeaten ? "No guess would have narrowed it more." : (
            <>
              <b>{best}</b>{" "}
              {before === 1 ? "was the only word left." : "would have narrowed it most."}
            </>
          )}
        </p>
      )}
    </div>
  );
}
