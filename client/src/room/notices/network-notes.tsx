/** What has become of a player's moves when the network is slow, or gone. */

import { CircleAlert, Hourglass, WifiOff } from "lucide";
import { useEffect } from "preact/hooks";
import { type Miss, type Move, wordsOf } from "../../net/socket/outbox.ts";
import type { Visit } from "../../net/socket/visit.ts";
import { Icon } from "../../ui/art/icon.tsx";

const MISS_SHOWN_MS = 10_000;
const LONGEST_QUOTE = 24;

export function NetworkNotes({ visit }: { visit: Visit }) {
  const offline = visit.status.value.is === "reconnecting";
  const waiting = visit.waiting.value;
  const miss = visit.missed.value;
  const holdUp = visit.holdUp.value;

  useEffect(() => {
    if (!miss) return;
    const timer = setTimeout(() => visit.missed.value = null, MISS_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [miss]);

  return (
    <div role="status">
      {offline && (
        <p class="toast toast-trouble">
          <Icon of={WifiOff} />Reconnecting…
        </p>
      )}
      {(waiting.length > 0 || holdUp) && (
        <p class="toast">
          <Icon of={Hourglass} />
          <span>{waitingText(waiting, holdUp)}</span>
        </p>
      )}
      {miss && (
        <p class="toast toast-missed">
          <Icon of={CircleAlert} />
          <span>{missedText(miss)}</span>
        </p>
      )}
    </div>
  );
}

function waitingText(moves: readonly Move[], holdUp: string | null): string {
  if (holdUp) return `Your move is waiting. ${holdUp}`;
  if (moves.some(({ type }) => type === "leave")) return "You will leave when the network is back.";
  return `${subject(moves.filter(wordsOf).pop())} is waiting for the network.`;
}

function missedText({ move, problem, late }: Miss): string {
  return late
    ? `${subject(move)} arrived too late, and did not count.`
    : `${subject(move)} did not count. ${problem.message}`;
}

function subject(move: Move | undefined): string {
  const words = move && wordsOf(move);
  return words && words.length <= LONGEST_QUOTE ? `“${words.toUpperCase()}”` : "Your move";
}
