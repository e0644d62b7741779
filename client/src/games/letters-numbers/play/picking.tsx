import { useAction, useCountdown } from "../../../room/kit.ts";
import { Avatar, Button, count, PlayerName, Refusal } from "../../../ui/kit.ts";
import { useGameKeys } from "../keys.ts";
import type { Pick } from "../protocol.ts";
import { findPicker, type RoundProps } from "../seat.ts";
import { Board } from "../studio/board.tsx";
import { Sidelines } from "../studio/sidelines.tsx";
import { pickingText } from "../wording.ts";
import "./picking.css";
import { TypedTiles } from "./typed-tiles.tsx";

interface Pile {
  kind: Pick["kind"];
  label: string;
  sample: string;
}

const LETTER_PILES: Pile[] = [
  { kind: "vowel", label: "Vowel", sample: "A E I O U" },
  { kind: "consonant", label: "Consonant", sample: "B C D F G…" },
];
const NUMBER_PILES: Pile[] = [
  { kind: "large", label: "Large", sample: "25 50 75 100" },
  { kind: "small", label: "Small", sample: "1 to 10" },
];
const WARNING_SECONDS = 10;

/** The buttons sit clear of the keys that follow, so that one tap too many presses nothing. */
export function Picking({ seat, round }: RoundProps) {
  const view = seat.view.value;
  const picker = findPicker(view);
  if (view.options.typed_tiles && picker?.id === seat.me) {
    return <TypedTiles seat={seat} round={round} />;
  }
  return (
    <>
      <div class="ln-entry">
        <Sidelines seat={seat} />
        {picker?.id === seat.me
          ? <Piles seat={seat} round={round} />
          : picker && (
            <p class="ln-picker">
              <Avatar player={picker} />
              <span>
                <PlayerName player={picker} /> {pickingText(view)}
              </span>
            </p>
          )}
      </div>
      <div class="ln-keys">
        <Board round={round} />
      </div>
    </>
  );
}

function Piles({ seat, round }: RoundProps) {
  const action = useAction(seat);
  const seconds = Math.ceil(useCountdown(seat, round.pick_deadline, 1000) / 1000);
  const piles = round.kind === "letters" ? LETTER_PILES : NUMBER_PILES;
  const counted = round.kind === "letters" ? "vowels" : "large";
  const left = round.slots - round.letters.length - round.numbers.length;
  const pick = ({ kind }: Pile) => action.send({ type: "pick", kind });
  const open = ({ kind }: Pile) => round.choices.includes(kind);

  useGameKeys(seat, (key) => {
    const pile = piles.find(({ label }) => label[0] === key);
    if (pile && open(pile)) pick(pile);
    return pile !== undefined;
  });

  return (
    <>
      <h2 class="ln-your-pick">Your pick!</h2>
      <div class="ln-piles">
        {piles.map((pile) => (
          <Button
            key={pile.kind}
            kind="primary"
            size="large"
            aria-keyshortcuts={pile.label[0]}
            disabled={!open(pile)}
            onClick={() => pick(pile)}
          >
            {pile.label} <small>{pile.sample}</small>
          </Button>
        ))}
      </div>
      <div class="ln-selections" role="group" aria-label={`All at once: how many ${counted}?`}>
        <p aria-hidden="true">
          Or all at once: <strong>how many {counted}?</strong>
        </p>
        {round.selections.map((selection) => (
          <Button
            key={selection.count}
            onClick={() => action.send({ type: "select", ...selection })}
          >
            {selection.count}
          </Button>
        ))}
      </div>
      {action.problem ? <Refusal problem={action.problem} /> : (
        <p class="ln-hint">
          {seconds <= WARNING_SECONDS
            ? `The table picks for you in ${count(seconds, "second")}`
            : `${count(left, "tile")} to go`}
        </p>
      )}
    </>
  );
}
