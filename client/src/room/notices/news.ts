/** What the table is told, worked out from one view and the next. */

import {
  Crown,
  Dices,
  Flag,
  Gavel,
  type IconNode,
  KeyRound,
  LockOpen,
  LogOut,
  Pencil,
  Smartphone,
  ThumbsUp,
  UserPlus,
  UserX,
} from "lucide";
import type { NoticeView } from "../../net/protocol.ts";
import { mention } from "../../ui/wording.ts";
import { nameOf, type TableView } from "../game.ts";

/** Somebody's name, and the rest of a sentence about them. */
export interface News {
  kind: NoticeView["kind"] | "stood in" | "host back" | "switched" | "voted";
  /** Newer news with the same topic takes this one's place. */
  topic: string;
  icon: IconNode;
  name: string;
  text: string;
}

const NOTICES: Record<NoticeView["kind"], Pick<News, "icon" | "text">> = {
  joined: { icon: UserPlus, text: "has joined" },
  left: { icon: LogOut, text: "has left" },
  removed: { icon: UserX, text: "was removed by the host" },
  reclaimed: { icon: KeyRound, text: "is back on another device" },
  host: { icon: Crown, text: "is now the host" },
  ended: { icon: Flag, text: "ended the game" },
  renamed: { icon: Pencil, text: "has a new name" },
  moved: { icon: Smartphone, text: "has moved to another phone" },
  unlocked: { icon: LockOpen, text: "The room is unlocked, since nobody was in it" },
  appealed: { icon: Gavel, text: "has appealed to the host" },
  allowed: { icon: Gavel, text: "has allowed a word" },
};

/** All that `me` has to be told of what happened between two views. Only the host hears of votes. */
export function newsBetween(
  before: TableView,
  after: TableView,
  me: string | null,
  titleOf: (game: string) => string,
): News[] {
  const told = Math.max(-1, ...before.notices.map(({ id }) => id));
  const news: News[] = after.notices.filter(({ id }) => id > told)
    .filter(({ kind }) => kind !== "host")
    .map(({ id, kind, name }) => ({ kind, topic: `notice ${id}`, name, ...NOTICES[kind] }));

  if (before.host !== null && after.host !== null && after.host !== before.host) {
    const name = nameOf(after, after.host);
    news.push({ topic: "host", name, ...NOTICES.host, ...succession(before, after) });
  }
  if (after.game !== before.game) {
    const [name, text] = [nameOf(after, after.host), `chose ${titleOf(after.game)}`];
    news.push({ kind: "switched", topic: "game", icon: Dices, name, text });
  }
  if (me === null || me !== after.host) return news;
  for (const { player, game } of after.votes) {
    if (before.votes.some((vote) => vote.player === player && vote.game === game)) continue;
    const [name, text] = [nameOf(after, player), `votes for ${titleOf(game)}`];
    news.push({ kind: "voted", topic: "votes", icon: ThumbsUp, name, text });
  }
  return news;
}

function succession(before: TableView, after: TableView): Pick<News, "kind"> & Partial<News> {
  if (after.absent_host !== null) {
    const host = mention({ name: nameOf(after, after.absent_host) });
    return { kind: "stood in", text: `is standing in for ${host}` };
  }
  return after.host === before.absent_host
    ? { kind: "host back", text: "is back, and is the host again" }
    : { kind: "host" };
}
