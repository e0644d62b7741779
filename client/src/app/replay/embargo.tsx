/** A daily's replay would spoil its puzzle, so it is private until the day is over. */

import { LockKeyhole, Play } from "lucide";
import { useEffect } from "preact/hooks";
import type { ReplayedDaily } from "../../net/protocol.ts";
import { fetchReplayedDaily } from "../../room/daily/api.ts";
import { puzzlePath } from "../../room/daily/listing.ts";
import { useDaily } from "../../room/daily/seat.ts";
import { Icon } from "../../ui/art/icon.tsx";
import { LinkButton } from "../../ui/controls/button.tsx";
import { Message } from "../../ui/frames/page.tsx";
import { useLoad } from "../../ui/loading/load.ts";
import { span } from "../../ui/wording.ts";

/** Its puzzle while the replay is private, null if it is not, and undefined until that is known. */
export function useEmbargo(replay: string | null): ReplayedDaily | null | undefined {
  return useLoad(async () => {
    const daily = replay ? await fetchReplayedDaily(replay).catch(() => null) : null;
    return daily?.opens_in ? daily : null;
  }, replay).value;
}

/** "at 06:00, in 5 hours", by this device's clock. */
function opening({ opens_in }: ReplayedDaily): string {
  // Days turn on the hour, so rounding hides the time that the answer took to come.
  const minute = new Date(Math.round((Date.now() + opens_in) / 60_000) * 60_000);
  return `at ${minute.toLocaleTimeString(undefined, { timeStyle: "short" })}, in ${span(opens_in)}`;
}

/** For its player, beside the button that shares it. */
export function EmbargoNote({ embargo }: { embargo: ReplayedDaily }) {
  return (
    <p class="replay-embargo">
      <Icon of={LockKeyhole} /> Private until the day is over. Others can watch {opening(embargo)}.
    </p>
  );
}

/** For anybody else. `onOpen` is called when the time comes. */
export function NotYet({ embargo, onOpen }: { embargo: ReplayedDaily; onOpen(): void }) {
  const { kind, title } = useDaily(embargo.kind);
  useEffect(() => {
    const timer = setTimeout(onOpen, embargo.opens_in);
    return () => clearTimeout(timer);
  }, [embargo]);
  return (
    <Message
      icon={LockKeyhole}
      title="No spoilers"
      text={`This replay would give away today’s ${title}. It opens ${opening(embargo)}.`}
    >
      <LinkButton kind="primary" size="large" icon={Play} href={puzzlePath(kind)}>
        Play it yourself
      </LinkButton>
    </Message>
  );
}
