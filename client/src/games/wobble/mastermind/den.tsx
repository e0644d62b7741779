import { ArrowUpDown, Lightbulb, NotebookText } from "lucide";
import { useLayoutEffect, useState } from "preact/hooks";
import { MoveRefusal, useAction } from "../../../room/kit.ts";
import { Button, count, Dialog, IconButton, Keyboard, useKeys } from "../../../ui/kit.ts";
import { BoardWindow } from "../../crossword/board/board-window.tsx";
import { afterArrow } from "../../crossword/crossword.ts";
import { Pass } from "../../crossword/desk/pass.tsx";
import { liveLines } from "../../crossword/lines.ts";
import { CrackStamp } from "../../crossword/sheets/stamp.tsx";
import { passWarning } from "../play/pass-warning.ts";
import { Status } from "../play/status.tsx";
import { CaseNotes } from "../play/watcher.tsx";
import { PowersButton } from "../powers/lazy.ts";
import type { RacksView } from "../protocol.ts";
import type { WobbleSeat } from "../seat.ts";
import { useShownBusy } from "./busy.ts";
import "./den.css";
import { useDrag } from "./drag.ts";
import { IdleWarning } from "./idle-warning.tsx";
import { type Placing, rackInHand, samePlay, usePlacing } from "./placing.ts";
import { Rack, RackTile } from "./rack.tsx";
import { ScoreCard } from "./score-card.tsx";
import { useSuggesting } from "./suggesting.ts";

/** The mastermind's phone: the board with every tile showing, both racks, and a live score. */
export function Den({ seat, racks }: { seat: WobbleSeat; racks: RacksView }) {
  const view = seat.view.value;
  const action = useAction(seat);
  const [spying, setSpying] = useState(false);
  const placing = usePlacing(seat, action.clear);
  const drag = useDrag(placing);
  const suggesting = useSuggesting(seat, placing);
  const problem = action.problem ?? suggesting.problem;
  const hand = rackInHand(seat);
  const tiles = placing.tiles();
  const staged = !!view.staged && samePlay(view.staged.tiles, tiles);
  const middle = Math.floor(view.board.size / 2);
  const cursor = () => placing.cursor() ?? { row: middle, col: middle };

  useShownBusy(seat, tiles.length > 0);
  useLayoutEffect(() => {
    placing.rest();
    setSpying(false);
  }, [view.sheets.length, view.turn === "mastermind" && view.round]);

  // What goes down must be what is on the screen, so any change withdraws a word laid ahead.
  const outdated = !!view.staged && !staged;
  useLayoutEffect(() => {
    if (outdated) action.send({ type: "lay", ahead: true, tiles: [] });
  }, [outdated]);

  function lay() {
    const tiles = placing.tiles();
    if (tiles.length > 0 && !(hand === "now" && action.busy)) {
      action.send({ type: "lay", tiles, ahead: hand === "next" });
    }
  }

  useKeys((key) => {
    if (!hand) return false;
    const next = afterArrow(cursor(), key, view.board.size);
    if (next) placing.aimAt(next);
    else if (key === " ") placing.tapSquare(cursor());
    else if (/^[A-Z]$/.test(key)) placing.type(key);
    else if (key === "Backspace") placing.undo();
    else if (key === "Escape") placing.clear();
    else if (key === "Enter") lay();
    else return false;
    return true;
  });

  const handling = {
    placed: tiles.map(({ slot }) => slot),
    chosen: [placing.held.value],
    onSlot: placing.tapSlot,
  };
  const dragged = drag.dragged.value;
  const inHand = dragged && placing.rack()[dragged.slot];
  return (
    <div class="w-den" onPointerDown={drag.start}>
      <Status seat={seat} />
      <IdleWarning seat={seat} />
      <BoardWindow
        crossword={view}
        spotlights={liveLines(seat)}
        placed={tiles.map(({ row, col, letter, blank, slot }) => ({
          row,
          col,
          face: { ...placing.rack()[slot!], side: "placed", letter, blank },
        }))}
        follow={placing.cursor() ?? tiles[0]}
        controls={{ cursor: cursor(), onCursor: placing.aimAt, onSquare: placing.tapSquare }}
      >
        <CrackStamp crossword={view} />
      </BoardWindow>
      <CaseNotes seat={seat} />
      <div class="w-den-score">
        {problem
          ? <MoveRefusal seat={seat} problem={problem} />
          : <ScoreCard seat={seat} tiles={tiles} staged={staged} />}
        <Button
          class="w-den-suggest"
          icon={Lightbulb}
          means="suggest"
          disabled={!hand}
          onClick={suggesting.suggest}
        >
          {suggesting.showing ? "Another" : "Suggest"}
        </Button>
        {view.can_switch_racks && (
          <IconButton
            kind="plain"
            icon={ArrowUpDown}
            label="Play the other rack"
            onClick={() => action.send({ type: "switch_racks" })}
          />
        )}
        <IconButton
          class="w-den-spy"
          icon={NotebookText}
          label="See the detectives’ notes"
          onClick={() => setSpying(true)}
        />
      </div>
      <div class="w-den-racks">
        <Rack name="Now" tiles={racks.now} {...hand === "now" && handling} />
        <Rack name="Next" tiles={racks.next} {...hand === "next" && handling} />
      </div>
      <div class="w-den-actions">
        <Pass
          allowed={hand === "now"}
          warning={passWarning(view)}
          onPass={() => action.send({ type: "pass" }).then(placing.clear)}
        >
          You give up {count(view.words_left, "word")}, and the detectives go.
        </Pass>
        {view.powers && <PowersButton seat={seat} powers={view.powers} />}
        <Button size="small" disabled={tiles.length === 0} onClick={placing.clear}>Clear</Button>
        <Button kind="primary" disabled={tiles.length === 0 || staged} onClick={lay}>
          {staged ? "Laid ahead" : hand === "next" ? "Lay ahead" : "Lay word"}
        </Button>
      </div>
      {inHand && (
        <div class="w-dragged" style={{ left: `${dragged.x}px`, top: `${dragged.y}px` }}>
          <RackTile tile={inHand} chosen />
        </div>
      )}
      <BlankNamer placing={placing} />
      {spying && (
        <Dialog title="The detectives’ notes" onClose={() => setSpying(false)}>
          <CaseNotes seat={seat} />
        </Dialog>
      )}
    </div>
  );
}

function BlankNamer({ placing }: { placing: Placing }) {
  const blank = placing.naming.value;
  if (!blank) return null;
  const close = () => placing.naming.value = null;
  return (
    <Dialog title="Which letter is the blank?" onClose={close}>
      <Keyboard
        onLetter={(letter) => {
          close();
          placing.put(blank.slot, blank.square, letter);
        }}
      />
    </Dialog>
  );
}
