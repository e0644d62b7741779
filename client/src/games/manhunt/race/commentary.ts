import { useAnnounce, useSound } from "../../../ui/kit.ts";
import { useFresh } from "../../crossword/news.ts";
import type { Bulletin, View } from "../protocol.ts";
import { tell } from "./story.ts";

const SOUNDS = {
  laid: "turn",
  guessed: "line",
  cracked: "success",
  passed: "miss",
  lapsed: "time",
  arrested: "win",
} as const satisfies Record<Bulletin["kind"], string>;

const BETWEEN_SOUNDS = 450;

/** Sound and announce each bulletin once, and never one that was old on arrival. */
export function useCommentary(view: View): void {
  const [say, play] = [useAnnounce(), useSound()];
  useFresh(view.bulletins, (fresh) => {
    fresh.forEach((bulletin, order) => {
      say(tell(view, bulletin));
      play(SOUNDS[bulletin.kind], order * BETWEEN_SOUNDS);
    });
  });
}
