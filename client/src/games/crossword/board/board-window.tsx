import { ZoomIn, ZoomOut } from "lucide";
import type { ComponentChildren } from "preact";
import { classes, IconButton } from "../../../ui/kit.ts";
import type { Square } from "../crossword.ts";
import "./board-window.css";
import { Board, type BoardProps } from "./board.tsx";
import { useZoom } from "./zoom.ts";

interface BoardWindowProps extends BoardProps {
  /** The square to keep in sight when the board is larger than its window. */
  follow?: Square;
  /** Laid over the window. */
  children?: ComponentChildren;
}

/** The board in whatever room is left. A button or a pinch zooms it, and it pans by scrolling. */
export function BoardWindow({ follow, children, ...board }: BoardWindowProps) {
  const middle = Math.floor(board.crossword.board.size / 2);
  const { zoom, toggle, pane } = useZoom(follow ?? { row: middle, col: middle });
  return (
    <div class="w-window">
      <div
        class={classes("w-window-pane", zoom > 1 && "w-window-zoomed")}
        data-may-clip
        style={{ "--zoom": zoom }}
        {...pane}
        {...!board.controls && { tabIndex: 0, role: "group", "aria-label": "Board" }}
      >
        <Board {...board} />
      </div>
      <IconButton
        class="w-window-button"
        kind="plain"
        icon={zoom > 1 ? ZoomOut : ZoomIn}
        label={zoom > 1 ? "Zoom out" : "Zoom in"}
        onClick={toggle}
      />
      {children}
    </div>
  );
}
