/** The quiet messages at the top of a room. They never take a tap meant for the game. */

import {
  Crown,
  Flag,
  Hourglass,
  type IconNode,
  KeyRound,
  LogOut,
  UserPlus,
  UserX,
  WifiOff,
} from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import type { NoticeView } from "../../net/protocol.ts";
import type { Visit } from "../../net/visit.ts";
import { useAnnounce } from "../../ui/announce.tsx";
import { Icon } from "../../ui/art/icon.tsx";
import { useSound } from "../../ui/sound.ts";
import { nameOf, type TableSeat } from "../game.ts";
import "./toasts.css";

const SHOWN_MS = 4000;
const MOST_SHOWN = 2;

const WORDING: Record<NoticeView["kind"], { icon: IconNode; text: string }> = {
  joined: { icon: UserPlus, text: "has joined" },
  left: { icon: LogOut, text: "has left" },
  removed: { icon: UserX, text: "was removed" },
  reclaimed: { icon: KeyRound, text: "is back on another device" },
  host: { icon: Crown, text: "is now the host" },
  ended: { icon: Flag, text: "ended the game" },
};

export function Toasts({ seat, visit }: { seat: TableSeat; visit: Visit }) {
  const view = seat.view.value;
  const notices = useFreshNotices(seat);
  return (
    <aside class="toasts" aria-label="Notices">
      <div role="status">
        {visit.status.value.is === "reconnecting" && (
          <p class="toast toast-trouble">
            <Icon of={WifiOff} />Reconnecting…
          </p>
        )}
        {visit.holdUp.value && (
          <p class="toast">
            <Icon of={Hourglass} />Your move is waiting. {visit.holdUp.value}
          </p>
        )}
      </div>
      {view.claims.map(({ player }) => (
        <p class="toast" key={player}>
          <Icon of={KeyRound} />
          <span>
            <bdi>{nameOf(view, player)}</bdi> is waiting to be allowed back in
          </span>
        </p>
      ))}
      {notices.map(({ id, kind, name }) => (
        <p class="toast" key={id}>
          <Icon of={WORDING[kind].icon} />
          <span>
            <bdi>{name}</bdi> {WORDING[kind].text}
          </span>
        </p>
      ))}
    </aside>
  );
}

/** The notices that have just arrived, each announced once. Those from before the visit are old news. */
function useFreshNotices(seat: TableSeat): NoticeView[] {
  const { notices, phase } = seat.view.value;
  const newest = Math.max(-1, ...notices.map(({ id }) => id));
  const told = useRef(newest);
  const [shown, setShown] = useState<NoticeView[]>([]);
  const announce = useAnnounce();
  const play = useSound();

  useEffect(() => {
    const fresh = notices.filter(({ id }) => id > told.current);
    told.current = newest;
    fresh.forEach(({ kind, name }) => announce(`${name} ${WORDING[kind].text}.`));
    if (fresh.some(({ kind }) => kind === "joined")) play("join");
    // A lobby's own list shows who has arrived and who is host.
    const news = fresh.filter(({ kind }) =>
      phase !== "lobby" || (kind !== "joined" && kind !== "host")
    );
    if (news.length) setShown((old) => [...old, ...news].slice(-MOST_SHOWN));
  }, [newest]);

  useEffect(() => {
    if (!shown.length) return;
    const timer = setTimeout(() => setShown([]), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  return shown;
}
