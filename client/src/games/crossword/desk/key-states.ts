import type { KeyState } from "../../../ui/kit.ts";
import type { SheetView } from "../protocol.ts";

/** How each letter's key looks on a sheet: its points, and whatever the table has worked out. */
export function keyStates(
  letterPoints: Readonly<Record<string, number>>,
  sheet: SheetView | undefined,
): Record<string, KeyState> {
  const aids = sheet?.aids;
  const looks: [letters: string | undefined, KeyState][] = [
    [aids?.unplaced, { look: "line", note: "in the word" }],
    [aids?.proved, { look: "box", note: "proved" }],
    [aids?.ruled_out, { look: "dim", note: "ruled out" }],
    [aids?.used_up, { look: "crossed", note: "used up" }],
    [aids?.too_dear, { look: "dim", note: "too dear" }],
  ];
  return Object.fromEntries(
    Object.entries(letterPoints).map(([letter, points]) => [
      letter,
      { points, ...looks.find(([letters]) => letters?.includes(letter))?.[1] },
    ]),
  );
}
