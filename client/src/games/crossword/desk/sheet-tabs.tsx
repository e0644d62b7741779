import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Avatar, classes } from "../../../ui/kit.ts";
import { Marker } from "../board/marker.tsx";
import { GAP } from "../crossword.ts";
import type { LiveLine } from "../lines.ts";
import { sheetName, type Town } from "../places.ts";
import type { SheetView } from "../protocol.ts";
import { sheetFacts } from "../sheets/sheet.tsx";
import "./sheet-tabs.css";

interface SheetTabsProps {
  town: Town;
  sheets: readonly SheetView[];
  open: SheetView | undefined;
  /** Other detectives' lines, which show on the tabs of their sheets. */
  lines: readonly LiveLine[];
  badge?(sheet: SheetView): ComponentChildren;
  onOpen(sheet: SheetView): void;
}

/** A strip of every sheet in miniature, from which to open one. */
export function SheetTabs({ town, sheets, open, lines, badge, onOpen }: SheetTabsProps) {
  const strip = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = strip.current!;
    const tab = element.querySelector<HTMLElement>(".w-tab-open");
    if (!tab) return;
    element.scrollLeft = tab.offsetLeft - (element.clientWidth - tab.offsetWidth) / 2;
    element.scrollTop = tab.offsetTop - (element.clientHeight - tab.offsetHeight) / 2;
  }, [open?.id]);

  return (
    <div ref={strip} class="w-tabs" role="group" aria-label="Clue sheets">
      {sheets.map((sheet) => {
        const typing = lines.filter((line) => line.sheet.id === sheet.id);
        const known = sheet.word ?? sheet.aids?.proved ?? GAP.repeat(sheet.length);
        return (
          <button
            key={sheet.id}
            type="button"
            class={classes("w-tab", sheet.id === open?.id && "w-tab-open")}
            aria-pressed={sheet.id === open?.id}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onOpen(sheet)}
          >
            <span class="visually-hidden">
              {sheetName(town, sheet)}: {sheet.word ?? sheetFacts(sheet)}
            </span>
            <Marker sheet={sheet} />
            <span aria-hidden="true">
              <small>{sheetName(town, sheet)}</small>
              <span class="w-tab-squares">
                {[...known].map((letter, i) => <i key={i}>{letter === GAP ? "" : letter}</i>)}
              </span>
            </span>
            {badge?.(sheet)}
            {typing.map(({ player }) => <Avatar key={player.id} player={player} />)}
          </button>
        );
      })}
    </div>
  );
}
