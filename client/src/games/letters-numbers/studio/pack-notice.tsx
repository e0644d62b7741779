/** What is said of the room's word pack, in a round that is made from it. */

import { Package } from "lucide";
import { Icon } from "../../../ui/kit.ts";
import type { RoundView } from "../protocol.ts";
import { packText } from "../wording.ts";
import "./pack-notice.css";

/** While the clock runs, that there is a word of the pack to find. From the reveal, which. */
export function PackNotice({ round }: { round: RoundView }) {
  return round.from_pack
    ? (
      <p class="ln-pack-notice">
        <Icon of={Package} /> {packText(round)}
      </p>
    )
    : null;
}
