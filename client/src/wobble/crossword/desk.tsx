import { Check, Lightbulb, TriangleAlert } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { preference } from "../../net/storage.ts";
import {
  Icon,
  Keyboard,
  PlayerName,
  playerStyle,
  Refusal,
  Switch,
  useAction,
  useKeys,
} from "../../ui/kit.ts";
import type { SheetView } from "../protocol.ts";
import { faceAt } from "./board-tile.tsx";
import { BoardWindow } from "./board-window.tsx";
import {
  along,
  count,
  covers,
  type CrosswordSeat,
  GAP,
  sheetName,
  type Square,
  squareName,
} from "./crossword.ts";
import "./desk.css";
import { type Entry, hideSolved, listedSheets, showSums, useEntry } from "./entry.ts";
import { keyStates } from "./key-states.ts";
import { type LiveLine, liveLines, withProved } from "./lines.ts";
import { OpenSheet } from "./open-sheet.tsx";
import { SheetTabs } from "./sheet-tabs.tsx";
import { CrackStamp } from "./stamp.tsx";

const guessesMade = preference("wobble.guesses-made", 0);

interface DeskProps {
  seat: CrosswordSeat;
  /** The scores, and what to do next. */
  head: ComponentChildren;
  /** Buttons for the row under the keys. */
  tools?: ComponentChildren;
}

/** A detective's whole workspace, to fill a `PhoneFrame`: board, sheets, entry and keys. */
export function Desk({ seat, head, tools }: DeskProps) {
  const view = seat.view.value;
  const entry = useEntry(seat);
  const action = useAction(seat);
  const sending = useRef(false);
  const [unfinished, setUnfinished] = useState(false);
  const now = entry.read();
  const sheets = listedSheets(seat);
  const others = liveLines(seat).filter(({ player }) => player.id !== seat.me);

  /** Any edit takes the last refusal away. */
  const edit = <T,>(change: (value: T) => void) => (value: T) => {
    action.clear();
    setUnfinished(false);
    change(value);
  };
  const open = edit(entry.open);

  async function guess() {
    const { sheet, line } = entry.read() ?? {};
    if (!sheet || !line || sending.current) return;
    if (line.includes(GAP)) return setUnfinished(true);
    sending.current = true;
    const saved = await action.send({ type: "guess", sheet: sheet.id, word: line });
    sending.current = false;
    if (!saved) return;
    entry.sent(sheet, line);
    guessesMade.value++;
  }

  useKeys((key) => {
    const { sheet, cursor = 0 } = entry.read() ?? {};
    if (!sheet) return false;
    const turn = (by: number) =>
      open(
        sheets[
          (sheets.findIndex(({ id }) => id === sheet.id) + by + sheets.length) % sheets.length
        ]!,
      );
    if (key === "ArrowLeft") entry.moveTo(cursor - 1);
    else if (key === "ArrowRight") entry.moveTo(cursor + 1);
    else if (key === "ArrowUp") turn(-1);
    else if (key === "ArrowDown") turn(1);
    else return false;
    return true;
  });

  const problem = unfinished && now
    ? { message: `Fill all ${now.sheet.length} squares first.` }
    : action.problem;
  return (
    <div class="w-desk">
      <div class="w-desk-head">{head}</div>
      <DeskBoard seat={seat} sheet={now?.sheet} others={others} onOpen={open} />
      <SheetTabs sheets={sheets} open={now?.sheet} lines={others} onOpen={open} />
      <div class="w-desk-sheet">
        {now
          ? <OpenSheet {...now} newest={view.log[0]?.word} onCursor={entry.moveTo} />
          : <p class="w-desk-empty">No clue sheets are open. The next word is on its way.</p>}
        <CrackStamp crossword={view} />
      </div>
      <div class="w-desk-note">
        {problem
          ? <Refusal problem={problem} />
          : others.some(({ text }) => text)
          ? <Colleagues lines={others} />
          : seat.live && now && <Coach sheet={now.sheet} />}
      </div>
      <Keyboard
        keys={keyStates(view.letter_points, now?.sheet)}
        enterLabel="Guess"
        onLetter={edit(entry.type)}
        onBackspace={edit<void>(entry.erase)}
        onEnter={guess}
      />
      <div class="w-desk-tools">
        <Switch label="Sums" value={showSums.value} onChange={(on) => showSums.value = on} />
        <span class="w-sum">{showSums.value && <Sum seat={seat} entry={entry} />}</span>
        {tools}
      </div>
    </div>
  );
}

/** The switch for solved sheets, for a `PhoneFrame`'s settings. */
export function DeskSettings() {
  return (
    <Switch
      label="Hide solved sheets"
      value={hideSolved.value}
      onChange={(on) => hideSolved.value = on}
    />
  );
}

interface DeskBoardProps {
  seat: CrosswordSeat;
  sheet: SheetView | undefined;
  others: readonly LiveLine[];
  onOpen(sheet: SheetView): void;
}

/** A tap on a word opens its sheet, and a tap on a ring lists the letters ruled out. */
function DeskBoard({ seat, sheet, others, onOpen }: DeskBoardProps) {
  const view = seat.view.value;
  const [cursor, setCursor] = useState<Square | null>(null);
  const me = view.players.find(({ id }) => id === seat.me);
  const middle = sheet && along(sheet, sheet.direction, Math.floor((sheet.length - 1) / 2));
  const ring = cursor && faceAt(view, cursor)?.ring;

  useEffect(() => {
    if (cursor && !(sheet && covers(sheet, cursor))) setCursor(null);
  }, [sheet?.id]);

  function tap(square: Square) {
    setCursor(square);
    const through = listedSheets(seat).filter((each) => covers(each, square));
    const next = through[(through.findIndex(({ id }) => id === sheet?.id) + 1) % through.length];
    if (next) onOpen(next);
  }

  return (
    <BoardWindow
      crossword={view}
      spotlights={me && sheet ? [...others, { player: me, sheet }] : others}
      follow={cursor ?? middle}
      controls={{
        cursor: cursor ?? sheet ?? { row: 0, col: 0 },
        onCursor: setCursor,
        onSquare: tap,
      }}
    >
      {ring && (
        <button type="button" class="w-ring-note" onClick={() => setCursor(null)}>
          {squareName(cursor)} is not <b>{[...ring].join(" ")}</b>
        </button>
      )}
    </BoardWindow>
  );
}

/** What the rest of the team is typing. */
function Colleagues({ lines }: { lines: readonly LiveLine[] }) {
  return (
    <ul class="w-colleagues" aria-label="Your team is typing">
      {lines.filter(({ text }) => text).map(({ player, sheet, text }) => (
        <li key={player.id} style={playerStyle(player)} title={sheetName(sheet)}>
          <PlayerName player={player} />
          <b>{withProved(sheet, text).replaceAll(GAP, "·")}</b>
        </li>
      ))}
    </ul>
  );
}

/** Talks a newcomer through their first guess and its marks. */
function Coach({ sheet }: { sheet: SheetView }) {
  if (guessesMade.value > 1 || !sheet.aids || sheet.sealed) return null;
  return (
    <p class="w-coach">
      <Icon of={Lightbulb} />
      {sheet.guesses.length > 0
        ? "Box: right place. Line: elsewhere in the word. Tap a mark to have it explained."
        : `Type any ${sheet.length}-letter word and tap Guess. The answer’s letters add up to ${
          count(sheet.sum ?? 0, "point")
        }.`}
    </p>
  );
}

/** The server's sum of the line, against the sheet's. */
function Sum({ seat, entry }: { seat: CrosswordSeat; entry: Entry }) {
  const now = entry.read();
  const { draft, preview } = seat.preview.value ?? {};
  if (!now?.text || preview?.type !== "sum") return null;
  if (draft?.type !== "guess" || draft.sheet !== now.sheet.id) return null;
  return (
    <span class={preview.can_match ? "w-sum-fits" : "w-sum-off"}>
      <Icon
        of={preview.can_match ? Check : TriangleAlert}
        label={preview.can_match ? "Can add up" : "Cannot add up"}
      />{" "}
      {preview.sum} of {now.sheet.sum}
    </span>
  );
}
