import { classes, count } from "../../../../ui/kit.ts";
import type { RoundProps } from "../../seat.ts";
import { distanceText } from "../../wording.ts";
import { total } from "./arithmetic.ts";
import { prettySum, splitSteps } from "./text.ts";

/** The server's verdict on a sum or, until it has read this very sum, just the total. */
export function Reading({ seat, round, text }: RoundProps & { text: string }) {
  const read = seat.preview.value;
  const verdict = read && prettySum(read.draft.text) === prettySum(text) ? read.preview : null;
  const { ended, open } = splitSteps(text);
  const value = verdict ? verdict.value : total(open || (ended.pop() ?? ""));
  const points = verdict?.points;
  const faulty = verdict?.problem && !verdict.unfinished;
  return (
    <p
      class={classes("ln-reading", !!points && "ln-reading-good", faulty && "ln-reading-bad")}
      aria-live="polite"
    >
      {value === null ? verdict?.problem : (
        <>
          <strong>= {value}</strong> {distanceText(Math.abs(value - (round.target ?? 0)))}
          {!!points && `, ${count(points, "point")}`}
        </>
      )}
    </p>
  );
}
