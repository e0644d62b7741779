import { useEffect, useRef } from "preact/hooks";
import { useCountdown } from "../../../room/kit.ts";
import { useSound } from "../../../ui/kit.ts";
import { SUSPENSE } from "../reveal/results.tsx";
import { faces, type StudioSeat } from "../seat.ts";
import { TURN_GAP } from "../studio/board.tsx";
import { LAST_SECONDS } from "../studio/clock.tsx";

/** Plays the studio's sounds as the game moves. It draws nothing. */
export function Cues({ seat }: { seat: StudioSeat }) {
  const play = useSound();
  const { round, players, phase } = seat.view.value;
  const seconds = Math.ceil(useCountdown(seat, round?.deadline, 1000) / 1000);

  useRise(round ? faces(round).length : 0, (added) => {
    for (let tile = 0; tile < added; tile++) play("tile", tile * TURN_GAP);
  });
  useRise(Number(round?.stage === "thinking"), () => play("turn", 300));
  useRise(players.filter((player) => player.answered && !player.buzzes).length, () => play("line"));
  useRise(players.reduce((sum, player) => sum + player.buzzes, 0), () => {
    if (round?.stage === "thinking") play("buzz");
  });
  useRise(-seconds, () => {
    if (seconds > 0 && seconds <= LAST_SECONDS) play("tick");
  });
  useRise(Number(round?.stage === "reveal"), () => {
    play("time");
    if (round?.results?.[0]?.points) play("success", SUSPENSE);
  });
  useRise(Number(phase === "over"), () => play("win", 600));
  return null;
}

/** Calls `react` with the gain each time that `value` rises, and not when the screen first opens. */
function useRise(value: number, react: (gain: number) => void): void {
  const before = useRef(value);
  useEffect(() => {
    if (value > before.current) react(value - before.current);
    before.current = value;
  }, [value]);
}
