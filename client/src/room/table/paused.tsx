import { Pause, Play } from "lucide";
import type { ComponentChildren } from "preact";
import { Announce } from "../../ui/announce.tsx";
import { Icon } from "../../ui/art/icon.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { Refusal } from "../../ui/controls/refusal.tsx";
import { useAction } from "../action.ts";
import { findHost, isHost, type TableSeat } from "../game.ts";
import "./paused.css";

/** Stands in front of a paused game, so that nobody gains thinking time. */
export function Paused({ seat, children }: { seat: TableSeat; children?: ComponentChildren }) {
  const view = seat.view.value;
  const action = useAction(seat);
  const host = findHost(view);
  return (
    <section class="paused" aria-label="Paused">
      <Announce text="The game is paused." />
      <span class="emblem">
        <Icon of={Pause} />
      </span>
      <h2>Paused</h2>
      <p class="soft">
        The clock has stopped. {host && !isHost(seat) && (
          <>
            <bdi>{host.name}</bdi> will start it again.
          </>
        )}
      </p>
      {seat.live && isHost(seat) && (
        <Button
          kind="primary"
          size="large"
          icon={Play}
          onClick={() => action.send({ type: "pause", paused: false })}
        >
          Resume
        </Button>
      )}
      <Refusal problem={action.problem} />
      {children}
    </section>
  );
}
