import { ChevronRight, Mail, SendHorizontal, ThumbsUp, TriangleAlert, X } from "lucide";
import { members } from "../../../room/kit.ts";
import { Tappable } from "../../../ui/controls/tappable.tsx";
import { classes, count, Icon, PlayerName } from "../../../ui/kit.ts";
import { sheetName } from "../../crossword/places.ts";
import type { SheetView } from "../../crossword/protocol.ts";
import { readableTips } from "../play/standing.ts";
import type { TipView, View } from "../protocol.ts";
import "./tips.css";

/** What a tap on a tip does, as a screen reader is told it. */
const DEEDS = {
  guess: { verb: "Guess", icon: SendHorizontal },
  back: { verb: "Back", icon: ThumbsUp },
  unback: { verb: "Stop backing", icon: ThumbsUp },
  withdraw: { verb: "Take back", icon: X },
};

export type Deed = keyof typeof DEEDS;

export function tipsOn(view: View, sheet: { id: number } | undefined): TipView[] {
  return readableTips(view).filter((tip) => tip.sheet === sheet?.id);
}

/** How many tips a sheet has, for its tab. */
export function TipCount({ tips }: { tips: readonly TipView[] }) {
  if (tips.length === 0) return null;
  return (
    <span class="w-tip-count" role="img" aria-label={count(tips.length, "tip")}>
      <Icon of={Mail} />
      {tips.length}
    </span>
  );
}

/** The way to a sheet that has tips, whose tab may be out of sight. */
export function TipsElsewhere(
  { view, sheet, onOpen }: { view: View; sheet: SheetView; onOpen(sheet: SheetView): void },
) {
  return (
    <Tappable
      class="w-tips-elsewhere"
      means={sheet.id}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => onOpen(sheet)}
    >
      <Icon of={Mail} />
      See {count(tipsOn(view, sheet).length, "tip")} on {sheetName(view, sheet)}
      <Icon of={ChevronRight} />
    </Tappable>
  );
}

interface TipsProps {
  view: View;
  me: string | null;
  /** One sheet's, the best first. */
  tips: readonly TipView[];
  /** Whether a tap sends a tip as the team's guess, and does not back it. */
  guessing: boolean;
  onTap(tip: TipView, deed: Deed): void;
}

/** A strip of tips. Someone who is sending them has their own at its head, where they can see it. */
export function Tips({ view, me, tips, guessing, onTap }: TipsProps) {
  const leads = ({ player }: TipView) => Number(!guessing && player === me);
  const deedOf = ({ player, backers = [] }: TipView): Deed =>
    guessing ? "guess" : player === me ? "withdraw" : backers.includes(me!) ? "unback" : "back";
  return (
    <ul class="w-tips" aria-label="Tips" style={{ "--length": tips[0]?.word.length }}>
      {[...tips].sort((a, b) => leads(b) - leads(a)).map((tip, place) => (
        // The buttons are all one size and stay put. Tips move between them, which alerts the guard.
        <li key={place}>
          <Tip view={view} tip={tip} deed={deedOf(tip)} onTap={onTap} />
        </li>
      ))}
    </ul>
  );
}

function Tip(
  { view, tip, deed, onTap }: Pick<TipsProps, "view" | "onTap"> & { tip: TipView; deed: Deed },
) {
  const { word, misfit, backers = [] } = tip;
  const author = members(view).find(({ id }) => id === tip.player);
  const { verb, icon } = DEEDS[deed];
  const spoken = [
    `${verb} ${word}`,
    author && `from ${author.name}`,
    backers.length > 0 && `backed by ${backers.length}`,
    misfit && "does not fit the marks",
  ];
  return (
    <Tappable
      class={classes("w-tip", `w-tip-${deed}`, misfit && "w-tip-misfit")}
      means={`${verb} ${word}`}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => onTap(tip, deed)}
    >
      <span class="visually-hidden">{spoken.filter(Boolean).join(", ")}</span>
      <span aria-hidden="true">
        <b>{word}</b>
        <Icon of={icon} />
      </span>
      {misfit
        ? (
          <small class="w-tip-warning" aria-hidden="true">
            <Icon of={TriangleAlert} /> Doesn’t fit marks
          </small>
        )
        : (
          <small aria-hidden="true">
            {deed === "withdraw" ? <span>Yours</span> : author && <PlayerName player={author} />}
            {backers.length > 0 && <b>+{backers.length}</b>}
          </small>
        )}
    </Tappable>
  );
}
