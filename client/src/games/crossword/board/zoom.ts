/** Zooming and panning a board inside a pane that scrolls. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Square } from "../crossword.ts";

const MOST_ZOOM = 3.5;
/** The side of a square, in pixels, that the zoom button aims for. */
const FINGER = 46;

interface Point {
  x: number;
  y: number;
}

function centreOf({ x, y, width, height }: DOMRect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

function pinchOf({ touches }: TouchEvent): (Point & { spread: number }) | null {
  const [a, b] = [touches[0], touches[1]];
  if (!a || !b) return null;
  const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  return { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2, spread };
}

/** Scroll so that what is at `from` on the screen comes to `to`. */
function pan(pane: HTMLElement, from: Point, to: Point): void {
  // A replay draws whole phones to scale.
  const scale = pane.getBoundingClientRect().width / pane.offsetWidth || 1;
  pane.scrollLeft += (from.x - to.x) / scale;
  pane.scrollTop += (from.y - to.y) / scale;
}

/** Keeps `followed` in sight. Spread `pane` over the element that holds the board. */
export function useZoom({ row, col }: Square) {
  const [zoom, setZoom] = useState(1);
  const ref = useRef<HTMLDivElement>(null);
  const pinch = useRef<ReturnType<typeof pinchOf>>(null);
  /** Where the pinch began, as fractions of the board's side. */
  const anchor = useRef<Point | null>(null);

  const box = (selector: string) => ref.current!.querySelector(selector)!.getBoundingClientRect();
  const square = () => box(`[data-row="${row}"][data-col="${col}"]`);
  const centre = useRef(() => {});
  centre.current = () => {
    const pane = ref.current;
    if (pane) pan(pane, centreOf(square()), centreOf(pane.getBoundingClientRect()));
  };

  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => centre.current());
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, []);

  // A square that has just been tapped stays under the finger, unless it is at the very edge.
  useLayoutEffect(() => {
    const [frame, { left, right, top, bottom, width }] = [
      ref.current!.getBoundingClientRect(),
      square(),
    ];
    const room = [left - frame.left, frame.right - right, top - frame.top, frame.bottom - bottom];
    if (Math.min(...room) < width) centre.current();
  }, [row, col]);

  useLayoutEffect(() => {
    if (!pinch.current || !anchor.current) return centre.current();
    const { x, y, width } = box(".w-board");
    const held = { x: x + anchor.current.x * width, y: y + anchor.current.y * width };
    pan(ref.current!, held, pinch.current);
  }, [zoom]);

  return {
    zoom,
    toggle() {
      anchor.current = null;
      setZoom(zoom > 1 ? 1 : Math.min(MOST_ZOOM, Math.max(1.5, FINGER / square().width)));
    },
    pane: {
      ref,
      onTouchStart(event: TouchEvent) {
        const at = pinch.current = pinchOf(event);
        const { x, y, width } = box(".w-board");
        anchor.current = at && { x: (at.x - x) / width, y: (at.y - y) / width };
      },
      onTouchMove(event: TouchEvent) {
        const [before, now] = [pinch.current, pinchOf(event)];
        if (!before || !now) return;
        pinch.current = now;
        if (event.cancelable) event.preventDefault();
        setZoom((zoom) => Math.max(1, Math.min(MOST_ZOOM, zoom * now.spread / before.spread)));
      },
    },
  };
}
