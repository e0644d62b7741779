import { classes, count } from "../../../ui/kit.ts";
import type { View } from "../protocol.ts";
import { KINDS } from "../wording.ts";
import "./plan.css";

const SIGNS = { letters: "Aa", numbers: "12", conundrum: "?" };
const MOST_SHOWN = 16;

/** The game's rounds as a row of discs, unlike a room code, with the one in play raised. */
export function Plan({ view }: { view: View }) {
  const current = view.round ? view.round.number - 1 : -1;
  const pips = view.plan.map((kind, index) => (
    <i
      key={index}
      class={classes(
        `ln-pip-${kind}`,
        index < current && "ln-pip-played",
        index === current && "ln-pip-current",
      )}
    >
      {SIGNS[kind]}
    </i>
  ));
  const label = `${count(view.plan.length, "round")}: ${view.plan.map((kind) => KINDS[kind])}`;
  return <span class="ln-plan" role="img" aria-label={label}>{pips.slice(-MOST_SHOWN)}</span>;
}
