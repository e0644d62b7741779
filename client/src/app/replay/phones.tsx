/** The players' phones in a row. Only those in or near view are drawn, so twenty cost little. */

import { useComputed } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PlayerView } from "../../net/protocol.ts";
import { members, type TableSeat, useGame } from "../../room/game.ts";
import { PlayerName, playerStyle } from "../../ui/art/avatar.tsx";
import { LiveContext } from "../../ui/live.ts";
import { useSize } from "../../ui/frames/size.ts";

/** Screens are laid out as on a small phone, and then scaled. */
const PHONE = { width: 360, height: 640 };
const GAP = 20;
const BEZEL = 5;

interface PhonesProps {
  screens: readonly { player: PlayerView; seat: TableSeat }[];
}

export function Phones({ screens }: PhonesProps) {
  const row = useRef<HTMLDivElement>(null);
  const names = useRef<HTMLElement>(null);
  const { width, height } = useSize(row);
  const [scrolled, setScrolled] = useState(0);

  const margin = 2 * BEZEL + 12;
  const scale = Math.max(
    0.1,
    Math.min((height - margin) / PHONE.height, (width - margin - GAP) / PHONE.width, 1.25),
  );
  const pitch = PHONE.width * scale + GAP;
  // With room for only one phone, each comes to rest in the middle.
  const inset = width < 2 * pitch ? (width - pitch) / 2 : 0;
  const offScreenBy = (index: number) => {
    const left = inset + index * pitch - scrolled;
    return Math.max(-left, left + pitch - width) / pitch;
  };
  const firstInView = screens.findIndex((_, index) => offScreenBy(index) < 0.5);

  useLayoutEffect(() => {
    names.current!.children[firstInView]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [firstInView]);

  return (
    <>
      <nav class="replay-names" aria-label="Players" hidden={screens.length < 2} ref={names}>
        {screens.map(({ player }, index) => (
          <button
            type="button"
            key={player.id}
            style={playerStyle(player)}
            aria-current={offScreenBy(index) < 0.5}
            onClick={() =>
              row.current!.scrollTo({ left: inset + (index + 0.5) * pitch - width / 2 })}
          >
            <PlayerName player={player} avatar />
          </button>
        ))}
      </nav>
      <div
        class="replay-row"
        role="group"
        aria-label="The players’ screens"
        tabIndex={0}
        ref={row}
        onScroll={(event) => setScrolled(event.currentTarget.scrollLeft)}
      >
        <div class="replay-phones" style={{ padding: `0 ${inset}px` }}>
          <LiveContext.Provider value={false}>
            {screens.map(({ player, seat }, index) => (
              <div
                key={player.id}
                class="replay-phone"
                role="group"
                aria-label={`${player.name}’s screen`}
                style={{
                  ...playerStyle(player),
                  "--bezel": `${BEZEL}px`,
                  width: `${PHONE.width * scale}px`,
                  height: `${PHONE.height * scale}px`,
                  margin: `0 ${GAP / 2}px`,
                }}
              >
                <div
                  class="replay-glass"
                  inert
                  style={{
                    width: `${PHONE.width}px`,
                    height: `${PHONE.height}px`,
                    transform: `scale(${scale})`,
                  }}
                >
                  {width > 0 && offScreenBy(index) < 1.5 && <Screen seat={seat} />}
                </div>
              </div>
            ))}
          </LiveContext.Provider>
        </div>
      </div>
    </>
  );
}

function Screen({ seat }: { seat: TableSeat }) {
  const game = useGame();
  const present = useComputed(() => members(seat.view.value).some(({ id }) => id === seat.me));
  return present.value ? <game.Phone seat={seat} /> : <p class="replay-absent">Not in the room</p>;
}
