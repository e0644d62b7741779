/** The quiet messages at the top of a room. They never take a tap meant for the game. */

import { KeyRound } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Visit } from "../../net/socket/visit.ts";
import { useAnnounce } from "../../ui/announce.tsx";
import { Icon } from "../../ui/art/icon.tsx";
import { useSound } from "../../ui/sound/effects.ts";
import { useCatalogue } from "../catalogue.ts";
import { nameOf, type TableSeat } from "../game.ts";
import { NetworkNotes } from "./network-notes.tsx";
import { type News, newsBetween } from "./news.ts";
import "./toasts.css";

const SHOWN_MS = 4000;
const MOST_SHOWN = 2;

export function Toasts({ seat, visit }: { seat: TableSeat; visit: Visit }) {
  const view = seat.view.value;
  const news = useNews(seat);
  return (
    <aside class="toasts" aria-label="Notices">
      <NetworkNotes visit={visit} />
      {view.claims.map(({ player }) => (
        <p class="toast" key={player}>
          <Icon of={KeyRound} />
          <span>
            <bdi>{nameOf(view, player)}</bdi> is waiting to be allowed back in
          </span>
        </p>
      ))}
      {news.map(({ topic, icon, name, text }) => (
        <p class="toast" key={topic}>
          <Icon of={icon} />
          <span>
            <bdi>{name}</bdi> {text}
          </span>
        </p>
      ))}
    </aside>
  );
}

/** What has just happened, each thing announced once. What came before the visit is old news. */
function useNews(seat: TableSeat): News[] {
  const view = seat.view.value;
  const told = useRef(view);
  const [shown, setShown] = useState<News[]>([]);
  const catalogue = useCatalogue();
  const announce = useAnnounce();
  const play = useSound();

  useEffect(() => {
    const fresh = newsBetween(told.current, view, seat.me, (game) => catalogue.title(game));
    told.current = view;
    fresh.forEach(({ name, text }) => announce(`${name} ${text}.`));
    if (fresh.some(({ kind }) => kind === "joined")) play("join");
    if (fresh.some(({ kind }) => kind === "switched")) play("turn");
    // A lobby's own list shows who has arrived and who is host.
    const news = fresh.filter(({ kind }) =>
      view.phase !== "lobby" || (kind !== "joined" && kind !== "host")
    );
    if (news.length) setShown((old) => newestByTopic([...old, ...news]).slice(-MOST_SHOWN));
  }, [view]);

  useEffect(() => {
    if (!shown.length) return;
    const timer = setTimeout(() => setShown([]), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  return shown;
}

function newestByTopic(news: readonly News[]): News[] {
  return [...new Map(news.map((each) => [each.topic, each])).values()];
}
