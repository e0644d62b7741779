import { useState } from "preact/hooks";
import type { Problem } from "../../../net/protocol.ts";
import { useAction } from "../../../room/kit.ts";
import { count } from "../../../ui/kit.ts";
import { useGameKeys } from "../keys.ts";
import type { EntryDraft } from "../protocol.ts";
import { ownSeat, type RoundProps } from "../seat.ts";
import { useLastCall } from "./last-call.ts";

type Draft = Required<EntryDraft>;

const BLANK: Draft = { text: "", taps: [], order: [], changing: false };
const CLEARED = { text: "", taps: [] };

/** A player's answer in the making, and all that they can do with it. */
export interface Editor {
  draft: Draft;
  /** An answer is in and is not being changed, or the only buzz is spent. */
  settled: boolean;
  refusal: Problem | null;
  /** Why the last key or tap did not do what was meant. The next edit clears it. */
  objection: string | null;
  object(objection: string): void;
  /** Change the draft. Editing over a settled answer starts a fresh one. */
  edit(change: (draft: Draft) => Partial<Draft>): void;
  arrange(order: number[]): void;
  clear(): void;
  submit(): void;
  /** Go back to the answer that was sent, or leave it be after all. */
  setChanging(changing: boolean): void;
  setDone(done: boolean): void;
}

export function useEditor({ seat, round }: RoundProps): Editor {
  const action = useAction(seat);
  const [objection, setObjection] = useState<string | null>(null);
  const buzzing = round.kind === "conundrum";
  // Read afresh in each handler, since two taps can land before the screen is drawn again.
  const current = (): Draft => ({ ...BLANK, ...seat.drafts.value[seat.me ?? ""] });
  const update = (changes: Partial<Draft>) => seat.draft({ ...current(), ...changes });
  const isOut = () => buzzing && seat.view.value.options.tv_rules && !!ownSeat(seat)?.buzzes;
  const isSettled = () => buzzing ? isOut() : !!ownSeat(seat)?.answered && !current().changing;
  const isTooShort = (text: string) => buzzing && text.length < round.slots;
  const resume = () => ownSeat(seat)?.ready && action.send({ type: "unready" });

  const editor: Editor = {
    draft: current(),
    settled: isSettled(),
    refusal: action.problem,
    objection,
    object: setObjection,
    edit(change) {
      if (isOut()) return;
      setObjection(null);
      const before = isSettled() ? { ...current(), ...CLEARED } : current();
      const after = { ...before, ...change(before), changing: true };
      if (after.text === before.text) return;
      const most = seat.view.value.limits.answer_length;
      if (after.text.length > most) return setObjection(`There is room for ${most} characters`);
      action.clear();
      resume();
      seat.draft(after);
    },
    arrange: (order) => update({ order }),
    clear: () => editor.edit(() => CLEARED),
    async submit() {
      const { text } = current();
      if (!text.trim()) return;
      if (isTooShort(text)) return setObjection(`Use all ${count(round.slots, "letter")} to buzz`);
      const saved = await action.send({ type: buzzing ? "buzz" : "answer", text });
      if (saved && current().text === text) update(buzzing ? CLEARED : { changing: false });
    },
    setChanging(changing) {
      if (changing) resume();
      const text = seat.view.value.answer ?? "";
      const restored = text === current().text ? {} : { text, taps: tapsFor(text, round.letters) };
      update({ ...restored, changing });
    },
    setDone(done) {
      if (done && !buzzing && !ownSeat(seat)?.answered) editor.submit();
      action.send({ type: done ? "ready" : "unready" });
    },
  };

  const { text } = editor.draft;
  useLastCall({ seat, round }, isOut() || isTooShort(text) ? "" : text);

  useGameKeys(seat, (key) => {
    if (key === "Escape") editor.clear();
    else if (key !== "Enter") return false;
    else if (!isSettled()) editor.submit();
    else if (!buzzing) editor.setDone(true);
    return true;
  });

  return editor;
}

/** Tiles that spell a word, for an answer that is taken up again. */
function tapsFor(word: string, letters: string): number[] {
  const taps: number[] = [];
  for (const letter of word) {
    const free = [...letters].findIndex((tile, index) => tile === letter && !taps.includes(index));
    if (free >= 0) taps.push(free);
  }
  return taps;
}
