import { useSignal } from "@preact/signals";
import type { Square } from "../../crossword/crossword.ts";
import type { Placing } from "./placing.ts";

/** How far a finger must travel, in pixels, before a tap becomes a drag. */
const SLOP = 8;

function squareUnder(element: Element | null): Square | null {
  const { row, col } = element?.closest<HTMLElement>("[data-row]")?.dataset ?? {};
  return row && col ? { row: Number(row), col: Number(col) } : null;
}

/** Dragging a tile from the rack or a square, to a square or back. Give `start` to their parent. */
export function useDrag(placing: Placing) {
  const dragged = useSignal<{ slot: number; x: number; y: number } | null>(null);

  function start(down: PointerEvent) {
    const target = down.target as Element;
    if (target.closest("dialog")) return;
    const from = squareUnder(target);
    const inRack = target.closest<HTMLElement>("[data-slot]")?.dataset.slot;
    const slot = inRack ? Number(inRack) : from && placing.placedOn(from)?.slot;
    if (typeof slot !== "number" || down.button !== 0 || !down.isPrimary) return;
    const frame = (down.currentTarget as Element).getBoundingClientRect();

    const follow = (event: PointerEvent) => {
      const { clientX, clientY, pointerId, type } = event;
      if (pointerId !== down.pointerId) return;
      if (type === "pointermove") {
        const far = Math.hypot(clientX - down.clientX, clientY - down.clientY) > SLOP;
        if (far || dragged.value) {
          dragged.value = { slot, x: clientX - frame.x, y: clientY - frame.y };
        }
        return;
      }
      for (const name of EVENTS) document.removeEventListener(name, follow);
      if (dragged.value && type === "pointerup") {
        const to = squareUnder(document.elementFromPoint(clientX, clientY));
        const { blank, letter } = from && placing.placedOn(from) || {};
        if (to) placing.put(slot, to, blank ? letter : undefined);
        else if (from) placing.lift(slot);
      }
      dragged.value = null;
    };
    for (const name of EVENTS) document.addEventListener(name, follow);
  }

  return { dragged, start };
}

const EVENTS = ["pointermove", "pointerup", "pointercancel"] as const;
