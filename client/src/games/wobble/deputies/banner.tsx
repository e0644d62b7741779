import { Award, type IconNode } from "lucide";
import { useRef } from "preact/hooks";
import { Announce, Confetti, Icon, useElapsed } from "../../../ui/kit.ts";
import { isAllBoxes } from "../../crossword/crossword.ts";
import { nameOf, type WobbleSeat } from "../seat.ts";
import "./banner.css";

const SHOWN_MS = 5000;

interface BannerProps {
  icon: IconNode;
  text: string;
  confetti?: boolean;
}

/** News for this player alone. It lies over the table's for a few seconds, and moves nothing. */
export function Banner({ icon, text, confetti }: BannerProps) {
  if (useElapsed(SHOWN_MS)) return null;
  return (
    <>
      <p class="w-banner">
        <Icon of={icon} />
        <span>{text}</span>
        <Announce text={text} />
      </p>
      {confetti && <Confetti pieces={40} />}
    </>
  );
}

/** Tells a player that their tip has just been made the team's guess. */
export function Glory({ seat }: { seat: WobbleSeat }) {
  const view = seat.view.value;
  const used = view.log.find(({ tipster }) => tipster === seat.me);
  const name = used && `${used.sheet} ${used.word}`;
  const seenOnArrival = useRef(name);
  if (!used || name === seenOnArrival.current) return null;
  const cracked = isAllBoxes(used);
  const text = cracked
    ? `Your tip cracked it: ${used.word}!`
    : `Your tip ${used.word} was used by ${nameOf(view, used.player)}`;
  return <Banner key={name} icon={Award} text={text} confetti={cracked} />;
}
