import type { View } from "../protocol.ts";
import type { Villain } from "./culprit.ts";
import { Likeness } from "./likeness.tsx";
import { useRemark, useUnhurried } from "./remark.ts";
import "./speech.css";

/** A line in a bubble, under the name of whoever says it. */
export function Bubble({ speaker, line }: { speaker: string; line: string }) {
  return (
    <figure key={line} class="w-bubble">
      <figcaption>{speaker}</figcaption>
      <blockquote>{line}</blockquote>
    </figure>
  );
}

/** The villain's portrait and their running remarks, as two items for the grid that holds them. */
export function Heckler({ view, villain }: { view: View; villain: Villain }) {
  const { line, temper } = useUnhurried(useRemark(view, villain));
  return (
    <>
      <Likeness key={line} villain={villain.id} temper={temper} />
      <Bubble
        speaker={view.case ? `${villain.name} · ${view.case.title}` : villain.name}
        line={line}
      />
    </>
  );
}
