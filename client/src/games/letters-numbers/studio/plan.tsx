import { classes, count } from "../../../ui/kit.ts";
import type { RoundView, View } from "../protocol.ts";
import { KINDS } from "../wording.ts";
import "./plan.css";

const SIGNS = { letters: "Aa", numbers: "12", conundrum: "?" };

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
  const label = `${count(view.plan.length, "round")}: ${view.plan.map((kind) => KINDS[kind])}`;
  return (
    <span class="ln-plan" role="img" aria-label={label}>
      {pips.slice(-view.limits.longest_game)}
    </span>
  );
}

export function Pip({ kind, class: more }: { kind: RoundView["kind"]; class?: string }) {
  return <i class={classes(`ln-pip-${kind}`, more)}>{SIGNS[kind]}</i>;
}
