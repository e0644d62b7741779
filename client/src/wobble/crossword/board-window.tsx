import { ZoomIn, ZoomOut } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes, IconButton } from "../../ui/kit.ts";
import "./board-window.css";
import { Board, type BoardProps } from "./board.tsx";
import type { Square } from "./crossword.ts";

const MOST_ZOOM = 3.5;
const FINGER = 46;

interface BoardWindowProps extends BoardProps {
  /** The square to keep in sight when the board is larger than its window. */
  follow?: Square;
  /** Laid over the foot of the window. */
  children?: ComponentChildren;
}

function spread({ touches }: TouchEvent): number | null {
  const [a, b] = [touches[0], touches[1]];
  return a && b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : null;
}

/** The board in whatever room is left. A button or a pinch zooms it, and it pans by scrolling. */
export function BoardWindow({ follow, children, ...board }: BoardWindowProps) {
  const [zoom, setZoom] = useState(1);
  const pane = useRef<HTMLDivElement>(null);
  const pinch = useRef<number | null>(null);
  const squareAt = ({ row, col }: Square) =>
    pane.current?.querySelector(`[data-row="${row}"][data-col="${col}"]`);
  const middle = Math.floor(board.crossword.board.size / 2);
  const followed = follow ?? { row: middle, col: middle };

  useLayoutEffect(() => {
    const element = pane.current!;
    const centre = () => {
      const [square, frame] = [squareAt(followed)!, element].map((e) => e.getBoundingClientRect());
      element.scrollLeft += square!.x - frame!.x + (square!.width - frame!.width) / 2;
      element.scrollTop += square!.y - frame!.y + (square!.height - frame!.height) / 2;
    };
    centre();
    const observer = new ResizeObserver(centre);
    observer.observe(element);
    return () => observer.disconnect();
  }, [zoom, followed.row, followed.col]);

  const zoomToFingers = () => {
    const width = squareAt(followed)!.getBoundingClientRect().width;
    setZoom(Math.min(MOST_ZOOM, Math.max(1.5, FINGER / width)));
  };
  const onPinch = (event: TouchEvent) => {
    const [before, now] = [pinch.current, spread(event)];
    pinch.current = now;
    if (!before || !now) return;
    if (event.cancelable) event.preventDefault();
    setZoom((zoom) => Math.max(1, Math.min(MOST_ZOOM, zoom * now / before)));
  };

  return (
    <div class="w-window">
      <div
        ref={pane}
        class={classes("w-window-pane", zoom > 1 && "w-window-zoomed")}
        data-may-clip
        style={{ "--zoom": zoom }}
        {...!board.controls && { tabIndex: 0, role: "group", "aria-label": "Board" }}
        onTouchStart={(event) => pinch.current = spread(event)}
        onTouchMove={onPinch}
      >
        <Board {...board} />
      </div>
      <IconButton
        class="w-window-button"
        kind="plain"
        icon={zoom > 1 ? ZoomOut : ZoomIn}
        label={zoom > 1 ? "Zoom out" : "Zoom in"}
        onClick={() => zoom > 1 ? setZoom(1) : zoomToFingers()}
      />
      {children}
    </div>
  );
}
