/** Plays a piece, keeping a little ahead of the audio clock so that a busy page is not heard. */

import { Band } from "./band.ts";
import { Conductor } from "./conductor.ts";
import type { Piece } from "./score.ts";

const POLL_MS = 100;
/** These are in seconds. */
const AHEAD = 0.5;
const LEAD_IN = 0.08;
const FADE = 0.08;
const RINGS_FOR = 2;
/** A piece that is stopped this close to its deadline was stopped by it. */
const ON_THE_BELL = 0.15;

/**
 * Play until the returned function is called, or until `left` milliseconds have passed.
 *
 * `tension` is asked as the piece goes on.
 */
export function perform(
  context: BaseAudioContext,
  piece: Piece,
  tension: () => number,
  left?: number,
): () => void {
  const deadline = left === undefined ? undefined : context.currentTime + left / 1000;
  const conductor = new Conductor(piece, tension(), context.currentTime + LEAD_IN, deadline);
  const band = new Band(context);
  let landed = false;

  function keepAhead(): void {
    const now = context.currentTime;
    conductor.tension = tension();
    const strokes = conductor.until(now + AHEAD);
    if (!landed && now + AHEAD > (deadline ?? Infinity)) {
      landed = true;
      strokes.push(...conductor.landing());
    }
    // After a stall, what was missed would all sound at once.
    for (const stroke of strokes) if (stroke.at >= now) band.play(stroke);
  }
  keepAhead();
  const poll = setInterval(keepAhead, POLL_MS);

  return () => {
    clearInterval(poll);
    const now = context.currentTime;
    const ringing = deadline !== undefined && now > deadline - ON_THE_BELL;
    const lasts = band.fade(ringing ? Math.max(now, deadline + RINGS_FOR) : now, FADE);
    setTimeout(() => band.unplug(), lasts * 1000);
  };
}
