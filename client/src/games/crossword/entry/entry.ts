/** Typing a guess: which sheet is open, the line on it, and the cursor. */

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { preference } from "../../../net/storage.ts";
import { type CrosswordSeat, findSheet, GAP, isGuess } from "../crossword.ts";
import { useLastingDraft } from "../lasting-draft.ts";
import { startingLine, withProved } from "../lines.ts";
import type { Guess, SheetView } from "../protocol.ts";
import { useLingering } from "./lingering.ts";
import { linesSetAside, setAside } from "./set-aside.ts";

export const hideCracked = preference("wobble.hide-solved", true);
export const showSums = preference("wobble.sums", true);

/** The sheets that this phone lists. */
export function listedSheets(seat: CrosswordSeat): SheetView[] {
  return seat.view.value.sheets.filter((sheet) => !(sheet.cracked && hideCracked.value));
}

function ownDraft(seat: CrosswordSeat) {
  const draft = seat.me === null ? undefined : seat.drafts.value[seat.me];
  return isGuess(draft) ? draft : undefined;
}

/** The sheet that this player chose while it is listed, or else the first that can be guessed. */
export function openSheet(seat: CrosswordSeat): SheetView | undefined {
  const sheets = listedSheets(seat);
  return findSheet({ sheets }, ownDraft(seat)?.sheet) ??
    sheets.find((sheet) => !sheet.cracked && !sheet.sealed) ?? sheets[0];
}

/** Every action reads the seat afresh, because keys can come faster than renders. */
export function useEntry(seat: CrosswordSeat) {
  const moved = useSignal<{ sheet: number; text: string; to: number } | null>(null);
  /** The sheet that the player last chose or wrote on. Any other came up by itself. */
  const handled = useRef(openSheet(seat)?.id);
  const lingering = useLingering(seat, openSheet(seat));
  useLastingDraft(seat);

  function read() {
    const sheet = lingering.sheet() ?? openSheet(seat);
    if (!sheet) return null;
    const draft = ownDraft(seat);
    const text = draft?.sheet === sheet.id ? draft.text : linesSetAside(seat)[sheet.id] ?? "";
    const line = text ? withProved(sheet, text) : startingLine(sheet);
    // After a reload, or in a replay, only the text says how far the typing had got.
    const reached = line.includes(GAP) ? line.indexOf(GAP) : sheet.length;
    const known = moved.value?.sheet === sheet.id && moved.value.text === text;
    return { sheet, text, line, cursor: known ? moved.value!.to : text ? reached : 0 };
  }

  function write(sheet: SheetView, text: string, to: number) {
    moved.value = { sheet: sheet.id, text, to };
    seat.draft({ type: "guess", sheet: sheet.id, text });
  }

  /** The line that a key acts on, if there is one. */
  function editable() {
    const now = lingering.absorbs() ? null : read();
    if (!now?.sheet.aids || now.sheet.sealed) return null;
    handled.current = now.sheet.id;
    return now;
  }
  const put = (line: string, index: number, letter: string) =>
    line.slice(0, index) + letter + line.slice(index + 1);

  return {
    read,
    lost: lingering.lost,
    /** The guess to send, or why there is none. Null if the key has nothing to act on. */
    submit(): Guess | { message: string } | null {
      const now = lingering.absorbs() ? null : read();
      if (!now) return null;
      const { sheet, line } = now;
      if (line.includes(GAP)) return { message: `Fill all ${sheet.length} squares first.` };
      if (handled.current === sheet.id) return { type: "guess", sheet: sheet.id, word: line };
      return { message: "New sheet. Type a guess, or tap the line to keep it." };
    },
    open(sheet: SheetView) {
      const now = read();
      if (now) setAside(seat, now.sheet.id, now.text);
      lingering.release();
      handled.current = sheet.id;
      seat.draft({ type: "guess", sheet: sheet.id, text: linesSetAside(seat)[sheet.id] ?? "" });
    },
    type(letter: string) {
      const now = editable();
      if (!now || now.cursor >= now.sheet.length) return;
      write(now.sheet, put(now.line, now.cursor, letter), now.cursor + 1);
    },
    /** Rubs out the letter before the cursor or, at the start, everything that is not proved. */
    erase() {
      const now = editable();
      if (!now) return;
      const line = now.cursor === 0 ? "" : put(now.line, now.cursor - 1, GAP);
      write(now.sheet, withProved(now.sheet, line), Math.max(0, now.cursor - 1));
    },
    moveTo(index: number) {
      const now = editable();
      if (now && index >= 0 && index <= now.sheet.length) write(now.sheet, now.text, index);
    },
    /** Start again once a guess is saved, unless the player has already moved on. */
    sent({ sheet, word }: Guess) {
      const now = read();
      setAside(seat, sheet, "");
      if (now?.sheet.id === sheet && now.line === word) write(now.sheet, "", 0);
    },
  };
}

export type Entry = ReturnType<typeof useEntry>;
