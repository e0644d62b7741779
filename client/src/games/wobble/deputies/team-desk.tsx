import type { ComponentChildren } from "preact";
import { ANY_TURN } from "../../../net/seat.ts";
import { preference } from "../../../net/storage.ts";
import { useAction } from "../../../room/kit.ts";
import { classes } from "../../../ui/kit.ts";
import { findSheet } from "../../crossword/crossword.ts";
import { Desk } from "../../crossword/desk/desk.tsx";
import { Pass } from "../../crossword/desk/pass.tsx";
import type { Guess, SheetView } from "../../crossword/protocol.ts";
import { guesses } from "../../crossword/wording.ts";
import { passWarning } from "../play/pass-warning.ts";
import { readableTips } from "../play/standing.ts";
import { Status } from "../play/status.tsx";
import { PowersButton } from "../powers/lazy.ts";
import type { TipView, View } from "../protocol.ts";
import { ownSeat, type WobbleSeat } from "../seat.ts";
import { Glory } from "./banner.tsx";
import { speaksForTeam, useGuessing, useOwnGo } from "./guessing.ts";
import "./team-desk.css";
import { type Deed, TipCount, Tips, TipsElsewhere, tipsOn } from "./tips.tsx";

/** A device is coached in each of these until it has done it once. */
const hasTipped = preference("wobble.has-tipped", false);
const hasBacked = preference("wobble.has-backed", false);
const hasUsedTip = preference("wobble.has-used-tip", false);

/** Whether anybody at this table could be sending tips. */
function hasTipsters({ deputies, options, players, tips }: View): boolean {
  const latecomers = players.some(({ waiting }) => waiting);
  return deputies.length > 0 || options.take_turns || latecomers || tips.length > 0;
}

/** Once a sheet has marks, they and the team's lines have more need of the space. */
function coaching(view: View, sheet: SheetView, guessing: boolean): string | null {
  if (sheet.guesses.length > 0 || readableTips(view).length === 0) return null;
  if (tipsOn(view, sheet).length === 0) {
    return guessing || hasTipped.value ? null : "Type a word and press Tip.";
  }
  if (guessing) return hasUsedTip.value ? null : "Tap a tip to send it as the team’s guess.";
  if (!hasTipped.value && !hasBacked.value) {
    return "Type a word and press Tip, or tap one to back it.";
  }
  return hasBacked.value ? null : "Tap a tip to back it, or your own to take it back.";
}

function emptyTray(tipping: boolean, ownGo: boolean): string {
  if (ownGo) return "It’s your go. Any tips will show here.";
  return !tipping || hasTipped.value
    ? "No tips on this sheet yet"
    : "Type a word and press Tip. A detective can send it as the team’s guess.";
}

/** The desk of a detective or a deputy, with the team's tips. `children` lie over its head. */
export function TeamDesk({ seat, children }: { seat: WobbleSeat; children?: ComponentChildren }) {
  const view = seat.view.value;
  const action = useAction(seat);
  const guessing = useGuessing(seat);
  const ownGo = useOwnGo(seat);

  async function sendTip({ sheet, word }: Guess) {
    const saved = await action.send({ type: "tip", sheet, word, ...ANY_TURN });
    if (saved) hasTipped.value = true;
    return saved;
  }

  async function tap({ sheet, word }: TipView, deed: Deed) {
    if (deed !== "guess") {
      const backed = deed === "back";
      if (await action.send({ type: "back", sheet, word, backed, ...ANY_TURN })) {
        hasBacked.value = true;
      }
    } else if (!action.busy && await action.send({ type: "guess", sheet, word })) {
      hasUsedTip.value = true;
    }
  }

  function tray(sheet: SheetView | undefined, open: (sheet: SheetView) => void) {
    const tips = tipsOn(view, sheet);
    const [best] = readableTips(view);
    const elsewhere = best && findSheet(view, best.sheet);
    return (
      <div class={classes("w-tray", ownGo && "w-tray-own-go")}>
        {tips.length > 0
          ? <Tips key={sheet?.id} {...{ view, tips, guessing }} me={seat.me} onTap={tap} />
          : elsewhere
          ? <TipsElsewhere view={view} sheet={elsewhere} onOpen={open} />
          : sheet?.aids && !sheet.sealed && (
            <p class="w-tray-empty">{emptyTray(seat.live && !guessing, ownGo)}</p>
          )}
      </div>
    );
  }

  return (
    <Desk
      seat={seat}
      head={
        <>
          <Status seat={seat} />
          {children}
          <Glory seat={seat} />
        </>
      }
      sender={guessing ? { ...action, label: "Guess" } : { ...action, label: "Tip", send: sendTip }}
      tray={hasTipsters(view) ? tray : undefined}
      badge={(sheet) => <TipCount tips={tipsOn(view, sheet)} />}
      advice={(sheet) => coaching(view, sheet, guessing)}
      tools={
        <>
          {view.powers && <PowersButton seat={seat} powers={view.powers} />}
          {ownSeat(seat) && (
            <Pass
              allowed={view.turn === "detectives" && speaksForTeam(seat)}
              warning={passWarning(view)}
              onPass={() => action.send({ type: "pass" })}
            >
              The whole team gives up {guesses(view.guesses_left)}.
            </Pass>
          )}
        </>
      }
    />
  );
}
