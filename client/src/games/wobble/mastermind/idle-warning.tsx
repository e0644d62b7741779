import { Hourglass } from "lucide";
import { useCountdown } from "../../../room/kit.ts";
import { Announce, Icon } from "../../../ui/kit.ts";
import type { WobbleSeat } from "../seat.ts";
import "./idle-warning.css";

const NOTICE_SECONDS = 60;

/** Tells a slow mastermind that the chair is at risk. It lies over the news, and moves nothing. */
export function IdleWarning({ seat }: { seat: WobbleSeat }) {
  const { replaceable, replaceable_at } = seat.view.value.chair;
  const seconds = Math.ceil(useCountdown(seat, replaceable_at, 1000) / 1000);
  if (!replaceable && (!replaceable_at || seconds > NOTICE_SECONDS)) return null;
  return (
    <p class="w-idle">
      <Icon of={Hourglass} />
      <span>
        <b>Still plotting?</b> {seconds > 0 ? `In ${seconds}\u00a0s the` : "The"}{" "}
        detectives can give your chair to the house.
      </span>
      <Announce text="Make a move soon, or the detectives can give your chair to the house." />
    </p>
  );
}
