import { classes, count } from "../../../ui/kit.ts";
import type { RoundView, View } from "../protocol.ts";
import { KINDS } from "../wording.ts";
import "./plan.css";

const SIGNS = { letters: "Aa", numbers: "12", conundrum: "?" };
/** More would run into the clock, so a longer game shows those around the round in play. */
const MOST_IN_PLAY = 15;
const MOST_BEHIND = 7;

/** The game's rounds as a row of discs, unlike a room code, with the one in play raised. */
export function Plan({ view }: { view: View }) {
  const current = view.round ? view.round.number - 1 : -1;
  const pips = view.plan.map((kind, index) => (
    <Pip
      key={index}
      kind={kind}
      class={classes(index < current && "ln-pip-played", index === current && "ln-pip-current")}
    />
  ));
  const first = Math.max(0, Math.min(current - MOST_BEHIND, pips.length - MOST_IN_PLAY));
  const label = `${count(view.plan.length, "round")}: ${view.plan.map((kind) => KINDS[kind])}`;
  return (
    <span class="ln-plan" role="img" aria-label={label}>
      {view.round ? pips.slice(first, first + MOST_IN_PLAY) : pips}
    </span>
  );
}

export function Pip({ kind, class: more }: { kind: RoundView["kind"]; class?: string }) {
  return <i class={classes(`ln-pip-${kind}`, more)} aria-hidden="true">{SIGNS[kind]}</i>;
}
