import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { preference } from "../../../net/storage.ts";
import { members, MoveRefusal, useAction } from "../../../room/kit.ts";
import { useSize } from "../../../ui/frames/size.ts";
import { classes, Keyboard, Switch, useKeys } from "../../../ui/kit.ts";
import type { CrosswordSeat } from "../crossword.ts";
import { hideCracked, listedSheets, showSums, useEntry } from "../entry/entry.ts";
import { type Sender, useSending } from "../entry/sending.ts";
import { liveLines } from "../lines.ts";
import type { SheetView } from "../protocol.ts";
import { CrackStamp } from "../sheets/stamp.tsx";
import { DeskBoard } from "./desk-board.tsx";
import "./desk.css";
import { keyStates } from "./key-states.ts";
import "./layouts.css";
import { Beaten, Coach, Colleagues, Sum } from "./notes.tsx";
import { OpenSheet } from "./open-sheet.tsx";
import { SheetTabs } from "./sheet-tabs.tsx";

/** A device is coached through its first guess, and through reading marks until its second. */
const guessesMade = preference("wobble.guesses-made", 0);

interface DeskProps {
  seat: CrosswordSeat;
  /** The scores, and what to do next. */
  head: ComponentChildren;
  /** Buttons for the row under the keys. */
  tools?: ComponentChildren;
  /** Takes the lines that would otherwise be sent as guesses. */
  sender?: Sender;
  /** A row, one tap high, under the open sheet. It may `open` another. */
  tray?(sheet: SheetView | undefined, open: (sheet: SheetView) => void): ComponentChildren;
  /** Something small for a sheet's tab. */
  badge?(sheet: SheetView): ComponentChildren;
  /** A line of coaching, which comes before the desk's own. */
  advice?(sheet: SheetView): string | null;
}

/** How many rows a sheet needs above its line. */
function depth({ guesses, clues = [] }: SheetView): number {
  const keys = clues.filter(({ type }) => type === "evidence");
  return guesses.length + clues.length + keys.length;
}

/** How many such rows a short phone can show beside the board. A tray takes one, or both. */
function roomForRows(height: number, trayed: boolean): number {
  return !trayed ? 2 : height < 580 ? 0 : 1;
}

function readingTip(guesses: SheetView["guesses"]): string {
  return guesses.some(({ marks }) => /[BL]/.test(marks))
    ? "A box is in the right place; a line belongs elsewhere. Tap a mark to have it explained."
    : "Grey letters are not in the word. Type over your last guess to try another.";
}

/** A detective's whole workspace, to fill a `PhoneFrame`: board, sheets, entry and keys. */
export function Desk({ seat, head, tools, sender, tray, badge, advice }: DeskProps) {
  const view = seat.view.value;
  const entry = useEntry(seat);
  const action = useAction(seat);
  const outlet = sender ?? { ...action, label: "Guess" };
  const sending = useSending(entry, outlet, () => guessesMade.value++);
  const [spread, setSpread] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  const { height } = useSize(frame);
  const now = entry.read();
  const sheets = listedSheets(seat);
  const others = liveLines(seat).filter(({ player }) => player.id !== seat.me);
  const typing = others.filter(({ text }) => text);
  // Room is kept for the deepest sheet, so that nothing jumps when another is opened.
  const deepest = Math.max(1, ...sheets.map(depth));
  const coached = seat.live && now?.sheet.aids && !now.sheet.sealed ? guessesMade.value : Infinity;
  const advised = seat.live && now && advice?.(now.sheet);

  useLayoutEffect(sending.clear, [now?.sheet.id]);

  function open(sheet: SheetView) {
    sending.clear();
    entry.open(sheet);
  }
  function edit(change: () => void) {
    sending.clear();
    setSpread(false);
    change();
  }

  useKeys((key) => {
    const { sheet, cursor = 0 } = entry.read() ?? {};
    const index = sheets.findIndex(({ id }) => id === sheet?.id);
    if (sheets.length === 0) return false;
    if (key === "ArrowLeft") entry.moveTo(cursor - 1);
    else if (key === "ArrowRight") entry.moveTo(cursor + 1);
    else if (key === "ArrowUp") open(sheets[index - 1] ?? sheets[sheets.length - 1]!);
    else if (key === "ArrowDown") open(sheets[index + 1] ?? sheets[0]!);
    else return false;
    return true;
  });

  return (
    <div
      ref={frame}
      class={classes(
        "w-desk",
        seat.live ? deepest > roomForRows(height, !!tray) && "w-desk-deep" : "w-desk-replayed",
        tray && "w-desk-trayed",
        spread && "w-desk-spread",
      )}
      style={{ "--depth": deepest }}
    >
      <div class="w-desk-head">{head}</div>
      <DeskBoard
        seat={seat}
        sheet={now?.sheet}
        others={others}
        spread={spread}
        onSpread={setSpread}
        onOpen={open}
      />
      <SheetTabs
        town={view}
        sheets={sheets}
        open={now?.sheet}
        lines={others}
        badge={badge}
        onOpen={(sheet) => edit(() => entry.open(sheet))}
      />
      <div class={classes("w-desk-sheet", now?.text && !now.sheet.cracked && "w-desk-typing")}>
        {now
          ? (
            <OpenSheet
              {...now}
              crossword={view}
              onCursor={(index) => edit(() => entry.moveTo(index))}
            >
              {coached === 0 && depth(now.sheet) === 0 && (
                <Coach>
                  Type any {now.sheet.length}-letter word. The answer’s letters add up to{" "}
                  {now.sheet.sum}: see the points on the keys.
                </Coach>
              )}
            </OpenSheet>
          )
          : (
            <p class="w-desk-empty">
              {view.sheets.length
                ? "Every word is cracked. The next is on its way."
                : "Each word that goes down gets a clue sheet here."}
            </p>
          )}
        <CrackStamp crossword={view} />
      </div>
      <div class="w-desk-margin">
        {tray && <div class="w-desk-tray">{tray(now?.sheet, open)}</div>}
        <div class="w-desk-note">
          {sending.problem
            ? <MoveRefusal seat={seat} problem={sending.problem} />
            : entry.lost
            ? <Beaten crossword={view} sheet={entry.lost} players={members(view)} />
            : advised
            ? <Coach>{advised}</Coach>
            : typing.length > 0
            ? <Colleagues lines={typing} />
            : coached < 2 && !!now?.sheet.guesses.length && (
              <Coach>{readingTip(now.sheet.guesses)}</Coach>
            )}
        </div>
      </div>
      <Keyboard
        keys={keyStates(view.letter_points, now?.sheet)}
        enterLabel={outlet.label}
        enterMeans={now?.sheet.id}
        onLetter={(letter) => edit(() => entry.type(letter))}
        onBackspace={() => edit(entry.erase)}
        onEnter={sending.send}
      />
      <div class="w-desk-tools">
        <Switch label="Sums" value={showSums.value} onChange={(on) => showSums.value = on} />
        <span class="w-sum">
          {showSums.value && now?.text && !now.sheet.cracked && (
            <Sum seat={seat} sheet={now.sheet} />
          )}
        </span>
        {tools}
      </div>
    </div>
  );
}

/** The switch for cracked sheets, for a `PhoneFrame`'s settings. */
export function DeskSettings() {
  return (
    <Switch
      label="Hide cracked sheets"
      value={hideCracked.value}
      onChange={(on) => hideCracked.value = on}
    />
  );
}
