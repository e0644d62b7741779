import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Announce } from "../../ui/announce.tsx";
import { Awaited } from "../../ui/loading/awaited.tsx";
import { useLoad } from "../../ui/loading/load.ts";
import { useSound } from "../../ui/sound/effects.ts";
import { type TableSeat, useGame } from "../game.ts";
import "./reel.css";
import { type Shot, shotAt } from "./shots.ts";

/** Fetches the game's demonstration, and then shows what `children` makes of its shots. */
export function WithShots(
  { seat, children }: { seat: TableSeat; children(shots: Shot[]): ComponentChildren },
) {
  const game = useGame();
  const loaded = useLoad(() => game.demonstration!(), game);
  return <Awaited of={loaded}>{({ shots }) => children(shots(seat))}</Awaited>;
}

interface ReelProps {
  shots: readonly Shot[];
  /** From 0 to 1. */
  through: number;
  /** What to show of a shot in place of its picture, if anything. */
  instead?(shot: Shot): ComponentChildren;
}

/** The shot of the moment. Its words tell all that its picture does. */
export function Reel({ shots, through, instead }: ReelProps) {
  const { shot, index, progress } = shotAt(shots, through);
  const { caption, note, sounds = [] } = shot;
  const play = useSound();
  useEffect(() => sounds.forEach(([sound, delay]) => play(sound, delay)), [index]);
  return (
    <div class="reel">
      <div class="reel-progress" style={{ "--through": through }} />
      <div class="reel-words" key={caption}>
        <h2>{caption}</h2>
        {note && <p>{note}</p>}
      </div>
      {instead?.(shot) || (
        <div class="reel-frame" aria-hidden="true">
          <div class="reel-picture">{shot.picture(progress)}</div>
        </div>
      )}
      <Announce text={[caption, note].filter(Boolean).join(" ")} />
    </div>
  );
}
