import { count } from "../../../ui/wording.ts";
import { announcement as atATable } from "../wording.ts";
import type { View } from "./protocol.ts";

/** What a reveal says of a word that has come back, or is going to. */
export function lessonText({ counted, lesson, kind }: View): string | null {
  if (!counted) return "Time ran out while you were away, so this one doesn’t count.";
  if (!lesson) return null;
  const { word, found, returned } = lesson;
  if (returned) {
    return `You missed ${word} before. ${found ? "Not this time!" : "It will be back again."}`;
  }
  if (found) return null;
  return `${kind === "letters" ? word : "This one"} will be back in a few days.`;
}

/** What a screen reader is told at each stage. */
export function announcement(view: View): string | null {
  const { round } = view;
  if (round?.stage !== "reveal") return atATable(view);
  const points = count(round.results?.[0]?.points ?? 0, "point");
  const best = round.solution?.expression ?? round.words[0]?.word ?? "no word";
  return `${points}. The best was ${best}. ${lessonText(view) ?? ""}`;
}
